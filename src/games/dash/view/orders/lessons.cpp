#include "games/dash/view/orders/lessons.hpp"

#include "games/dash/view/orders/hand.hpp"

namespace dash {
namespace {

// The lesson that playing it proves.
std::string_view lesson_of(const Content& content, const Option& option) {
  if (option.order.kind == OrderKind::exchange) return "duel_exchange";
  if (option.order.kind == OrderKind::transform) return "duel_transform";
  if (option.order.ability == content.duel.guard) return "duel_guard";
  if (is_limit(option)) return "duel_limit";
  return option.rings > 0 ? "duel_ability" : "duel_attack";
}

bool signs_matter(const Content& content, const Sides& sides, Who actor) {
  return std::ranges::any_of(sides.foes, [&](const Fighter& foe) {
    return foe.stands() && sign_of(content, foe) != sign_of(content, sides[actor]);
  });
}

}  // namespace

void DuelLessons::witness(const Event& event) {
  if (event.kind == EventKind::turn_began) showing_ = {};
}

// A lesson that stood through a whole turn has been read, whatever was played.
void DuelLessons::witness(const Option& option) {
  tutor_.learn(lesson_of(setting_.content, option));
  tutor_.learn(std::exchange(showing_, {}));
}

std::optional<ui::Lesson> DuelLessons::pick(const Level& level, const std::vector<Option>& all,
                                            const Rect& row) const {
  const Content& content = setting_.content;
  const Who actor = level.duel()->actor;
  const auto due = [&](std::string_view id) {
    return !tutor_.knows(id) && (showing_.empty() || showing_ == id);
  };
  const auto card = [&](std::string_view id) -> std::optional<ui::Lesson> {
    for (int index = 0; index < std::ssize(all) && due(id); ++index) {
      if (all[index].refusal || lesson_of(content, all[index]) != id) continue;
      return ui::Lesson{
          id, {}, Vec2(place_in_hand(row, index, static_cast<int>(all.size())).centre().x, row.y - 4)};
    }
    return std::nullopt;
  };
  if (auto lesson = card("duel_attack")) return lesson;
  if (level.sides.fleeing && due("duel_fleeing")) return ui::Lesson{"duel_fleeing"};
  for (const std::string_view id : {"duel_ability", "duel_transform", "duel_exchange"}) {
    if (auto lesson = card(id)) return lesson;
  }
  if (signs_matter(content, level.sides, actor) && due("duel_signs")) return ui::Lesson{"duel_signs"};
  if (auto lesson = card("duel_limit")) return lesson;
  if (auto lesson = card("duel_guard");
      lesson && has(level.duel()->intents | std::views::transform(&Intent::target), actor))
    return lesson;
  if (due("duel_details")) return ui::Lesson{"duel_details", {setting_.ui().keys.shown(ui::MenuKey::extra)}};
  return std::nullopt;
}

bool DuelLessons::show(const Level& level, const std::vector<Option>& all, const Rect& row) {
  const std::optional<ui::Lesson> lesson = pick(level, all, row);
  if (!lesson) return false;
  showing_ = lesson->id;
  return tutor_.show(*lesson);
}

}  // namespace dash
