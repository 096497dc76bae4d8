// Turns events into sounds, particles, numbers, banners and shakes, as the cues in content say.
#pragma once

#include <deque>

#include "games/siege/view/landscape.hpp"
#include "ui/floaters.hpp"

namespace siege {

class Feedback {
 public:
  Feedback(const Setting& setting, const Landscape& land, gfx::Particles& particles,
           gfx::FollowCamera& camera)
      : setting_(setting), land_(land), particles_(particles), camera_(camera) {}

  void witness(const State& state, const Event& event);
  void advance(float seconds);
  // Whether the picture should hold still for the weight of a blow.
  bool holding() const { return hold_ > 0; }

  void draw(gfx::Scene& scene) const;
  // What lies under the HUD: numbers, and the red edge of a wound.
  void draw_overlay(const gfx::Viewpoint& viewpoint) const;
  void draw_banner(float top) const;

 private:
  // The bright trace of a sweep, or with no arc, of a thrust or a bolt that leaps.
  struct Slash {
    Vec2 from;
    Vec2 direction;
    float reach;
    float arc;
    Color color;
    float age = 0;
  };
  struct Banner {
    std::string text;
    std::string detail;
    Color color;
    float age = 0;
  };

  void play(const Cue& cue, const Event& event, const ui::Fillers& fillers, Vec2 listener,
            ui::Floaters::Tally tally);
  void add_weight(const Event& event);
  void add_slash(const Event& event);

  const Setting& setting_;
  const Landscape& land_;
  gfx::Particles& particles_;
  gfx::FollowCamera& camera_;
  ui::Floaters floaters_;
  std::vector<Slash> slashes_;
  std::deque<Banner> banners_;
  float hold_ = 0;
  float since_hold_ = 1;
  float pain_ = 0;
};

}  // namespace siege
