// One world's map in three dimensions, with Pip on it and a camera that follows.
#pragma once

#include "games/trails/view/map/countryside.hpp"
#include "games/trails/view/map/waymarks.hpp"

namespace trails {

class Overworld {
 public:
  // `look` must outlive this. What has been gained since `before` is revealed.
  Overworld(const Setting& setting, const MapLook& look, const Progress& before, const State& state);
  Overworld(const Overworld&) = delete;
  Overworld& operator=(const Overworld&) = delete;

  const MapChart& chart() const { return chart_; }
  // The part of the screen that no panel covers.
  void frame(const Rect& window) { window_ = window; }
  // Where a tile is on the screen.
  Rect rect_of(const MapChart::Spot& spot) const;
  // Moves the map with a finger, by that much of the screen, until Pip next walks.
  void pan(Vec2 drag);
  void cheer() { cheering_ = 1.6F; }

  void advance(const State& state, float seconds);
  void draw(const State& state, gfx::Scene& scene, std::optional<Ref<Stage>> pointed_at);

 private:
  void move_pip(const State& state, float seconds);
  Vec3 pip_feet() const { return MapChart::along(*from_, *to_, std::min(walked_, 1.0F)); }
  Vec2 home() const;
  Vec3 focus() const;
  gfx::Camera camera() const;
  Vec2 metres_a_unit() const;
  gfx::Viewpoint viewpoint() const;

  Setting setting_;
  const MapLook& look_;
  MapChart chart_;
  Countryside countryside_;
  Waymarks waymarks_;
  gfx::Particles particles_;
  gfx::Lighting light_;
  std::string_view landmarks_clip_;
  gfx::FollowCamera camera_;
  Rect window_;
  std::optional<Vec2> panned_to_;
  float clock_ = 0;

  const MapChart::Spot* from_;
  const MapChart::Spot* to_;
  float walked_ = 10;  // strides since setting out
  float turn_ = 0;
  float cheering_ = 0;  // seconds left
  const gfx::Model* pip_;
  gfx::Animator motion_;
};

}  // namespace trails
