#include "games/party/rules/board/plan.hpp"

#include <fmt/format.h>

#include "games/party/rules/board/keepers.hpp"
#include "games/party/rules/board/linking.hpp"

namespace party {
namespace {

void check_point(const std::optional<Vec2>& point, core::Check& that) {
  if (point && (std::abs(point->x) > farthest || std::abs(point->y) > farthest)) {
    that.holds(point, false, fmt::format("is more than {} m from the origin", farthest));
  }
}

}  // namespace

void check(const PlacePlan& place, core::Check& that) {
  that.holds(place.at, place.at.has_value(), "a place needs its position, as in [4.5, -2]");
  check_point(place.at, that);
  check_point(place.keeper, that);
}

void check(const GearPlan& gear, core::Check& that) {
  that.not_empty(gear.id);
  that.all_within(gear.centre, -farthest, farthest);
  that.within(gear.radius, smallest_gear, largest_gear);
  that.not_empty(gear.day_exit);
  that.not_empty(gear.night_exit);
}

void check(const BoardDraft& draft, core::Check& that) {
  std::size_t places = 0;
  for (const PathPlan& path : draft.path) places += path.places.size();
  that.not_empty(draft.name);
  check_point(draft.tower, that);
  check_point(draft.clock, that);
  that.holds(draft.gear, draft.gear.size() <= most_gears, fmt::format("more than {} gears", most_gears));
  that.not_empty(draft.path);
  that.holds(draft.path, places <= most_places, fmt::format("more than {} places", most_places));
  that.holds(draft.path, std::ssize(draft.path) <= std::ptrdiff_t{most_places} * most_branches,
             "too many paths");
}

void decode_custom(const core::Value& value, BoardPlan& plan, core::Decoder& decoder) {
  const std::size_t problems_before = decoder.problems.size();
  BoardDraft& draft = plan;
  decoder.read(value, draft);
  // The decoder stops listing problems when there are very many, so its count alone does not vouch for sizes.
  core::Check sizes;
  check(draft, sizes);
  if (decoder.problems.size() > problems_before || !sizes.faults().empty()) return;
  for (const Mistake& mistake : mistakes_in(draft)) {
    const core::Value* written = value.at(mistake.pointer);
    decoder.fail(written != nullptr ? *written : value, mistake.cause);
  }
}

Board lay_out(const BoardPlan& plan, std::string_view id) {
  Board board = link_up(plan).board;
  board.id = id;
  place_keepers(board);
  return board;
}

void decode_custom(const core::Value& value, BoardChoice& choice, core::Decoder& decoder) {
  if (value.get<core::Value::Object>() == nullptr) {
    core::Link<BoardPlan> known;
    decoder.read(value, known);
    choice = {known.id};
    return;
  }
  if (const core::Value* id = value.find("id")) decoder.read(*id, choice.id);
  if (const core::Value* own = value.find("own")) decoder.read(*own, choice.own);
}

Board chosen_board(const core::Table<BoardPlan>& boards, const BoardChoice& choice) {
  if (choice.own) return lay_out(*choice.own, choice.id);
  const auto ref = boards.find(choice.id).value_or(Ref<BoardPlan>{});
  return lay_out(boards[ref], boards.id(ref));
}

}  // namespace party
