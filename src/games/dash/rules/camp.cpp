#include "games/dash/rules/camp.hpp"

namespace dash {

std::vector<Ref<Stage>> stages_on(const Content& content, Shelf shelf) {
  std::vector<Ref<Stage>> stages = content.stage.refs();
  std::erase_if(stages, [&](Ref<Stage> stage) { return content.stage[stage].shelf != shelf; });
  return stages;
}

const Cleared* cleared(const Progress& progress, Ref<Stage> stage) {
  return core::find_by(progress.cleared, stage, &Cleared::stage);
}

std::optional<Ref<Stage>> next_in_story(const Content& content, const Progress& progress) {
  for (const Ref<Stage> stage : stages_on(content, Shelf::story)) {
    if (cleared(progress, stage) == nullptr) return stage;
  }
  return std::nullopt;
}

std::optional<Ref<Stage>> locked_by(const Content& content, const Progress& progress, Ref<Stage> stage) {
  if (cleared(progress, stage) != nullptr) return std::nullopt;
  const Stage& wanted = content.stage[stage];
  const auto key = wanted.shelf == Shelf::story ? next_in_story(content, progress) : wanted.after;
  return key && key != stage && cleared(progress, *key) == nullptr ? key : std::nullopt;
}

std::optional<Ref<Stage>> freed_by(const Content& content, Ref<Unit> unit) {
  for (const Ref<Stage> stage : content.stage.refs()) {
    if (has(content.stage[stage].frees, unit)) return stage;
  }
  return std::nullopt;
}

void take_cards(Progress& progress, const std::vector<Ref<Unit>>& units) {
  for (const Ref<Unit> unit : units) {
    if (!owns(progress, unit)) progress.owned.push_back({unit});
  }
}

Refused recruit_refusal(const Content& content, const Progress& progress, Ref<Unit> unit) {
  const Unit& wanted = content.unit[unit];
  if (owns(progress, unit)) return core::Refusal{.reason = "refusal.owned", .subject = wanted.name};
  if (wanted.price == 0) return core::Refusal{.reason = "refusal.not_for_hire", .subject = wanted.name};
  if (progress.bank < wanted.price) return core::Refusal{"refusal.bank_short", wanted.price - progress.bank};
  return std::nullopt;
}

Refused outing_refusal(const Content& content, const Progress& progress, const Outing& outing) {
  constexpr std::array<std::string_view, 3> lacking{"refusal.needs_speed", "refusal.needs_fly",
                                                    "refusal.needs_power"};
  if (outing.stage.has_value() == outing.rush.has_value()) return core::Refusal{"refusal.no_such_thing"};
  if (outing.rush) return std::nullopt;
  if (outing.stage->index >= content.stage.size()) return core::Refusal{"refusal.no_such_thing"};
  if (const auto key = locked_by(content, progress, *outing.stage))
    return core::Refusal{.reason = "refusal.locked", .subject = content.stage[*key].name};
  const Types at_hand = types_of(content, progress.grids().main);
  for (const Type type : needs_of(content, content.stage[*outing.stage].course)) {
    if (!has(at_hand, type)) return core::Refusal{lacking[static_cast<int>(type)]};
  }
  return std::nullopt;
}

}  // namespace dash
