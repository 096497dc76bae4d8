#include "games/party/view/lessons.hpp"

namespace party {

// The most pressing first.
std::vector<ui::Lesson> Lessons::due(const State& state, const Question& question) const {
  const ui::Seating& seating = setting_.stage.seating;
  const Player& player = state.players[question.seat];
  std::vector<ui::Lesson> lessons;
  const auto lesson = [&](std::string_view id, bool matters,
                          std::initializer_list<std::string_view> actions = {}) {
    if (matters)
      lessons.push_back({.id = id, .controls = seating.shown(question.seat, actions), .insists = true});
  };
  lesson("junction", question.topic == Topic::path, {"move_up", "move_left", "move_down", "move_right"});
  lesson("endings", question.topic == Topic::path);
  if (question.topic != Topic::turn) return lessons;
  lesson("goal", true);
  lesson("backwards", player.reversed);
  lesson("night", state.clock.hour == Hour::night);
  lesson("item", open_command(setting_.content, state, question.seat, Verb::use).has_value());
  lesson("survey", true, {"survey"});
  lesson("dusk", state.clock.hour == Hour::day && turns_until_change(state.clock) == 1);
  lesson("sides", true);
  lesson("bonus", true, {"survey"});
  return lessons;
}

void Lessons::teach(const State& state, const Question& question) {
  showing_ = {};
  // A phone's menu reaches the middle of the screen, so the lesson goes under the cards, to its left.
  ui::Ui& ui = setting_.stage.ui;
  std::optional<Reframed> corner;
  if (ui.phone()) corner.emplace(ui, Vec2(ui.screen().w - 352, cards_bottom(ui) + 68));
  for (const ui::Lesson& lesson : due(state, question)) {
    if (!tutor_.show(lesson)) continue;
    showing_ = lesson.id;
    return;
  }
}

}  // namespace party
