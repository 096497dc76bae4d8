#include "games/party/view/town/guests.hpp"

namespace party {

Vec2 guest_spot(const Board& board, Place place, bool keeper_present) {
  constexpr float distance = 2.6F;
  const Node& node = board[place];
  if (node.keeper != node.at && node.keeper.y < node.at.y + 1 && !keeper_present) {
    return node.at + core::unit(node.keeper - node.at) * distance;
  }
  const auto awkwardness = [](Vec2 way) { return std::abs(way.y + 0.3F); };
  std::optional<Vec2> best;
  for (Place other = 0; other < board.size(); ++other) {
    if (std::ranges::count(node.next, other) + std::ranges::count(board[other].next, place) == 0) continue;
    const Vec2 way = core::unit(board[other].at - node.at, {1, 0});
    if (way.y < 0.5F && (!best || awkwardness(way) < awkwardness(*best))) best = way;
  }
  return node.at + best.value_or(Vec2(1, 0)) * distance;
}

}  // namespace party
