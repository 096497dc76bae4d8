#include "games/party/rules/board/keepers.hpp"

namespace party {
namespace {

constexpr float stall_reach = 3;    // from its place
constexpr float host_reach = 2.2F;  // for someone who needs no stall
constexpr float landmark_radius = 3.5F;
constexpr float stall_radius = 1.2F;

// A thick line, or a disc if its ends are one.
struct Obstacle {
  Vec2 from;
  Vec2 to;
  float radius = 0;

  float gap(Vec2 point) const {
    return core::distance(point, core::nearest_on_segment(point, from, to)) - radius;
  }
};

bool has_stall(const Node& node) {
  return node.kind == Kind::shop || node.kind == Kind::bank || node.kind == Kind::ghost ||
         node.kind == Kind::cart || node.kind == Kind::coach;
}

bool is_plain(const Node& node) {
  return node.kind == Kind::blue || node.kind == Kind::red || node.kind == Kind::waypoint ||
         node.kind == Kind::plate;
}

std::vector<Obstacle> obstacles_on(const Board& board) {
  std::vector<Obstacle> all;
  for (const Node& node : board.places) {
    for (const Place to : node.next) all.push_back({node.at, board[to].alley ? node.at : board[to].at});
    if (node.keeper != node.at) all.push_back({node.keeper, node.keeper, stall_radius});
  }
  for (const Landmark& landmark : board.landmarks) all.push_back({landmark.at, landmark.at, landmark_radius});
  for (const Gear& gear : board.gears) all.push_back({gear.centre, gear.centre, gear.radius});
  return all;
}

// The spot with most room. It leans away from the camera, where a stall hides no path.
Vec2 free_spot(const Node& node, std::vector<Obstacle> obstacles) {
  constexpr int directions = 16;
  const float pull_to_the_back = has_stall(node) ? 0.8F : 0.25F;
  const float reach = has_stall(node) ? stall_reach : host_reach;
  std::erase_if(obstacles, [&](const Obstacle& obstacle) { return obstacle.gap(node.at) > 2 * reach; });
  Vec2 best = node.at;
  float best_score = -farthest;
  for (int turn = 0; turn < directions; ++turn) {
    const Vec2 way = core::direction(core::to_float(turn) * core::tau / directions);
    const Vec2 spot = node.at + way * reach;
    float room = reach;
    for (const Obstacle& obstacle : obstacles) room = std::min(room, obstacle.gap(spot));
    if (const float score = room - pull_to_the_back * way.y; score > best_score) {
      best = spot;
      best_score = score;
    }
  }
  return best;
}

}  // namespace

void place_keepers(Board& board) {
  std::vector<Obstacle> obstacles = obstacles_on(board);
  // Those who stay choose first, and keep their spot.
  for (Node& node : board.places) {
    if (node.keeper != node.at || !(node.star_site || has_stall(node))) continue;
    node.keeper = free_spot(node, obstacles);
    obstacles.push_back({node.keeper, node.keeper, stall_radius});
  }
  for (Node& node : board.places) {
    if (node.keeper == node.at && !is_plain(node)) node.keeper = free_spot(node, obstacles);
  }
}

}  // namespace party
