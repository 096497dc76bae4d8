// Picks the lesson that matters now, and notices when the player has learnt one.
#pragma once

#include "games/quest/view/hud/pane.hpp"
#include "ui/tutor.hpp"

namespace quest::hud {

class Coach {
 public:
  // `height` is that of a lesson's middle above the bottom of the screen.
  Coach(const ui::Stage& stage, float height) : tutor_(stage, height) {}

  void witness(const Pane& pane, const Event& event);
  void notice(const Command& command);
  // `stuck` is whether the hero has been in one unsolved room for a long time. Returns whether a lesson is on
  // show.
  bool teach(const Pane& pane, bool first_person, bool stuck);

 private:
  bool teach_company(const Pane& pane, bool stuck);
  bool teach_looking(const Pane& pane);
  bool teach_travel(const Pane& pane);
  bool show(const Pane& pane, std::string_view lesson, std::initializer_list<std::string_view> actions = {});

  ui::Tutor tutor_;
  float walked_ = 0;  // seconds
  float looked_ = 0;
  int goals_at_switch_ = 0;
  bool needs_the_other_ = false;
};

}  // namespace quest::hud
