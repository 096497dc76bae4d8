#include "games/party/rules/board/board.hpp"

#include "games/party/rules/board/survey.hpp"

namespace party {
namespace {

bool is_in_town(Vec2 point) {
  return std::abs(point.x) <= 2 * farthest && std::abs(point.y) <= 2 * farthest;
}

bool is_sound(const Board& board, const Node& node) {
  const bool on_gear = node.gear >= 0 && node.gear < std::ssize(board.gears);
  return is_in_town(node.at) && is_in_town(node.keeper) && std::ssize(node.next) <= most_branches &&
         std::ranges::all_of(node.next, [&](Place to) { return board.has(to); }) &&
         (on_gear || (node.gear == no_gear && node.kind != Kind::gear_turn)) &&
         (node.kind != Kind::coach || board.has(board.drop_off));
}

bool is_sound(const Board& board, const Gear& gear) {
  return is_in_town(gear.centre) && gear.radius >= smallest_gear && gear.radius <= largest_gear &&
         std::ranges::all_of(gear.exits, [&](Place exit) { return board.has(exit); });
}

bool is_sound(const Board& /*board*/, const Landmark& landmark) {
  return is_in_town(landmark.at);
}

}  // namespace

void check(const Board& board, core::Check& that) {
  const std::size_t faults_before = that.faults().size();
  const auto all_sound = [&](const auto& parts, std::size_t most) {
    that.holds(parts, parts.size() <= most, "too many");
    that.holds(parts, std::ranges::all_of(parts, [&](const auto& part) { return is_sound(board, part); }),
               "one is out of range, or refers to something that the board lacks");
  };
  all_sound(board.places, most_places);
  all_sound(board.gears, most_gears);
  all_sound(board.landmarks, core::enum_values<Sight>.size());
  that.within(board.start, 0, board.size() - 1);
  that.within(board.drop_off, nowhere, board.size() - 1);
  that.holds(board.places, std::ranges::any_of(board.places, &Node::star_site), "none is a star site");
  if (that.faults().size() > faults_before) return;
  that.holds(board.places, hazards(board).empty(), "a move could meet a dead end, or a loop without a space");
}

}  // namespace party
