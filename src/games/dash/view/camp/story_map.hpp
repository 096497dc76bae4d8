// The kingdom with the story on it: pins, bosses, and the leader who walks between them.
#pragma once

#include "games/dash/view/camp/campsite.hpp"
#include "games/dash/view/camp/kingdom.hpp"

namespace dash {

class StoryMap {
 public:
  // The leader sets off from `last`, and goes on to the next stage if that was the latest win.
  StoryMap(const Campsite& site, const Outing& last);

  const std::vector<Ref<Stage>>& stages() const { return stages_; }
  int chosen() const { return chosen_; }
  void choose(int index);

  void advance(float seconds);
  // Each stage's number and stars, where they lie within `room`. Returns the one that is clicked.
  std::optional<int> lay_out_tags(const Rect& room) const;
  void draw(gfx::Scene& scene) const;

 private:
  // The farthest stage that is open.
  int frontier() const;
  gfx::Viewpoint viewpoint() const;
  void draw_stop(gfx::Scene& scene, int index) const;

  const Campsite& site_;
  std::vector<Ref<Stage>> stages_;
  Kingdom kingdom_;
  Troupe leader_;
  int chosen_ = 0;
  float walked_ = 0;  // along the road, in stages
  float viewed_ = 0;  // likewise
  float yaw_ = 0;
  float clock_ = 0;
};

}  // namespace dash
