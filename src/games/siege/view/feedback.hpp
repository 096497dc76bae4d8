// Finds the cue for each event, and adds what only a fight has: slashes, held blows and pain.
#pragma once

#include "games/siege/view/landscape.hpp"

namespace siege {

class Feedback {
 public:
  Feedback(const Setting& setting, const Landscape& land, gfx::Particles& particles)
      : setting_(setting), land_(land), cues_(setting.stage, particles) {}

  void witness(const State& state, const Event& event);
  void advance(float seconds);
  // Whether the picture should hold still for the weight of a blow.
  bool holding() const { return hold_ > 0; }

  void draw(gfx::Scene& scene) const;
  // What lies under the HUD: numbers, and the red edge of a wound or of low health.
  void draw_overlay(const State& state, const gfx::Viewpoint& viewpoint);
  const ui::Cues& cues() const { return cues_; }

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

  std::string detail_of_the_hour(const State& state, const Event& event);
  float height_in_haul(std::uint16_t item);
  void add_weight(const Event& event);
  void add_slash(const Event& event);

  const Setting& setting_;
  const Landscape& land_;
  ui::Cues cues_;
  std::vector<Slash> slashes_;
  float hold_ = 0;
  float since_hold_ = 1;
  float pain_ = 0;
  std::vector<std::uint16_t> haul_;  // the items of a run of pickups
  float since_haul_ = 0;
  std::optional<int> kills_at_dusk_;  // unknown in a night that was resumed or joined
};

}  // namespace siege
