// Picks the lesson that matters now, and notices when the player has learnt one.
#pragma once

#include "games/quest/view/hud/pane.hpp"
#include "ui/tutor.hpp"

namespace quest::hud {

class Coach {
 public:
  explicit Coach(const ui::Stage& stage) : tutor_(std::make_unique<ui::Tutor>(stage, height_)) {}

  void witness(const Pane& pane, const Event& event);
  void notice(const Command& command);
  // `stuck` is whether the hero has been in one unsolved room for a long time. `y` is that of a lesson's
  // middle. Returns whether one is on show.
  bool teach(const Pane& pane, float y, bool first_person, bool stuck);
  // The first action of the lesson that `teach` showed last.
  std::string_view taught() const { return taught_; }

 private:
  bool teach_company(const Pane& pane, bool stuck);
  bool teach_looking(const Pane& pane);
  bool teach_travel(const Pane& pane);
  bool show(const Pane& pane, std::string_view lesson, std::initializer_list<std::string_view> actions = {});

  float height_ = 0;  // which a tutor is made with
  std::unique_ptr<ui::Tutor> tutor_;
  std::string_view taught_;
  float walked_ = 0;  // seconds
  float looked_ = 0;
  int goals_at_switch_ = 0;
  bool needs_the_other_ = false;
};

}  // namespace quest::hud
