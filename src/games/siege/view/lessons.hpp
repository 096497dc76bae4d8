// Short prompts that teach the game, one at a time, each at the moment that it matters.
#pragma once

#include "games/siege/view/hud.hpp"
#include "ui/tutor.hpp"

namespace siege {

class Lessons {
 public:
  Lessons(const Setting& setting, const Landscape& land)
      : setting_(setting), land_(land), tutor_(setting.stage, setting.stage.ui.phone() ? 108 : 144) {}

  void witness(const Event& event);
  void learn(std::string_view lesson) { tutor_.learn(lesson); }
  // Returns the id of the lesson that it shows, if any.
  std::string_view update(const State& state, const gfx::Viewpoint& viewpoint, float seconds);

 private:
  struct Lesson {
    std::string_view id;
    std::vector<ui::Control> controls;
    std::optional<Vec3> place;
  };

  bool knows(std::string_view lesson) const { return tutor_.knows(lesson); }
  std::optional<Lesson> in_a_wave(const State& state) const;
  std::optional<Lesson> in_a_break(const State& state) const;
  std::optional<Vec3> nearest_node(const State& state) const;
  std::optional<Vec3> threatened_gate(const State& state) const;
  std::optional<Vec3> station_for(Work work) const;

  const Setting& setting_;
  const Landscape& land_;
  ui::Tutor tutor_;
  float walked_ = 0;
};

}  // namespace siege
