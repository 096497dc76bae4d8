#include "games/party/rules/board/import/sketch.hpp"

namespace party {
namespace {

constexpr float usual_step = 2.6F;
constexpr float space_gap = 2.2F;  // between the centres of two spaces
constexpr float other_gap = 1.6F;  // between any other two places

// The median length of the links, of those between two spaces if there are any. 0 if none has a length.
float typical_link(const Board& board) {
  std::vector<float> all;
  std::vector<float> between_spaces;
  for (const Node& node : board.places) {
    for (const Place to : node.next) {
      const float length = core::distance(node.at, board[to].at);
      if (length < 1e-3F) continue;
      all.push_back(length);
      if (is_space(node.kind) && is_space(board[to].kind)) between_spaces.push_back(length);
    }
  }
  std::vector<float>& lengths = between_spaces.empty() ? all : between_spaces;
  std::ranges::stable_sort(lengths);
  return lengths.empty() ? 0 : lengths[lengths.size() / 2];
}

// Returns whether they overlapped. `spare` is the way to part two that coincide.
bool push_apart(Node& a, Node& b, float spare) {
  const float gap = is_space(a.kind) && is_space(b.kind) ? space_gap : other_gap;
  if (std::abs(a.at.x - b.at.x) > gap || !core::within(a.at, b.at, gap - 0.05F)) return false;
  const Vec2 push =
      core::unit(b.at - a.at, core::direction(spare)) * (gap - core::distance(a.at, b.at)) * 0.5F;
  a.at -= push;
  b.at += push;
  return true;
}

}  // namespace

void scale_to_town(Sketch& sketch) {
  constexpr float widest = 1.8F * farthest;
  Board& board = sketch.board;
  Vec2 low = board[board.start].at;
  Vec2 high = low;
  for (const Node& node : board.places) {
    low = {std::min(low.x, node.at.x), std::min(low.y, node.at.y)};
    high = {std::max(high.x, node.at.x), std::max(high.y, node.at.y)};
  }
  const float link = typical_link(board);
  const float extent = std::max(high.x - low.x, high.y - low.y);
  float scale = link > 0 ? usual_step / link : 1;
  if (extent * scale > widest) {
    scale = widest / extent;
    sketch.lose("the board was shrunk to fit, which may crowd its spaces");
  }
  for (Node& node : board.places) node.at = (node.at - (low + high) * 0.5F) * scale;
}

void spread_out(Board& board) {
  constexpr int most_rounds = 60;
  bool crowded = true;
  for (int round = 0; round < most_rounds && crowded; ++round) {
    crowded = false;
    for (Place a = 0; a < board.size(); ++a) {
      for (Place b = 0; b < a; ++b) {
        // A gate and its twin share a spot.
        if (board[a].kind == Kind::gate && board[b].kind == Kind::gate) continue;
        crowded |= push_apart(board.places[a], board.places[b], core::to_float(a + b));
      }
    }
  }
  for (Node& node : board.places) {
    node.at = {std::clamp(node.at.x, -farthest, farthest), std::clamp(node.at.y, -farthest, farthest)};
  }
}

}  // namespace party
