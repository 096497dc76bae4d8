#include <gtest/gtest.h>

#include "games/party/rules/board/keepers.hpp"
#include "games/party/view/town/gearworks.hpp"
#include "games/party/view/town/scenery.hpp"
#include "games/party/view/town/waymarks.hpp"
#include "support/folders.hpp"

namespace party::townscape {
namespace {

struct Shipped {
  core::Problems problems;
  Content content = Party::load(support::built_in_library(), problems);
  ui::Assets assets{support::built_in_library(), Party::id, problems};
  TownLook look = assets.read<TownLook>(*assets.look.view.find("town"), problems);
};

const Shipped& shipped() {
  static const Shipped loaded;
  if (!loaded.problems.empty()) throw core::Error(loaded.problems);
  return loaded;
}

std::vector<Board> built_in_boards() {
  std::vector<Board> boards;
  const core::Table<BoardPlan>& plans = shipped().content.board;
  for (const auto ref : plans.refs()) boards.push_back(party::lay_out(plans[ref], plans.id(ref)));
  return boards;
}

// A wobbly ring with short cuts, as an imported board may be.
Board random_board(core::Seed seed, float radius) {
  constexpr int count = 40;
  constexpr std::array kinds{Kind::blue, Kind::blue, Kind::blue, Kind::red,   Kind::red,
                             Kind::item, Kind::shop, Kind::bank, Kind::ghost, Kind::waypoint};
  core::Random random = core::Random::from(seed);
  Board board{.id = "random_" + std::to_string(seed)};
  const float squash = random.range(0.4F, 1);
  for (Place place = 0; place < count; ++place) {
    const Vec2 way = core::direction(core::tau * core::to_float(place) / count);
    const Vec2 at = way * Vec2(1, squash) * (radius * random.range(0.8F, 1));
    board.places.push_back({.kind = random.pick(kinds),
                            .at = at,
                            .keeper = at,
                            .next = {(place + 1) % count},
                            .star_site = place % 9 == 0});
    if (place % 13 == 0) board.places.back().next.push_back((place + random.between(5, 25)) % count);
  }
  place_keepers(board);
  return board;
}

struct Built {
  explicit Built(Board played) : board(std::move(played)) {}

  Board board;
  Kit kit{shipped().assets.models};
  Site site{board, shipped().look.theme_of(board)};
};

using Line = std::pair<Vec2, Vec2>;

float clearance(const std::vector<Line>& lines, Vec2 point) {
  float nearest = farthest;
  for (const auto& [from, to] : lines) {
    nearest = std::min(nearest, core::distance(point, core::nearest_on_segment(point, from, to)));
  }
  return nearest;
}

// The middles of the open paths, and the keepers, that are within a piece's reach.
std::vector<Line> lines_near(const Site& site, const Piece& piece) {
  std::vector<Line> lines;
  for (const Link& link : site.links) {
    if (!link.covered) lines.emplace_back(link.start, link.end);
  }
  for (const Node& node : site.board.places) {
    if (has_keeper(node)) lines.emplace_back(node.keeper, node.keeper);
  }
  const float reach = piece.prop->lit.mesh->radius() * piece.where[1].y + piece.height() + 1;
  std::erase_if(lines, [&](const Line& line) {
    return !core::within(piece.at(), core::nearest_on_segment(piece.at(), line.first, line.second), reach);
  });
  return lines;
}

// Goes by the models' own corners, where the planner goes by grids.
void expect_clear_view(const Board& board) {
  Built town(board);
  const Layout layout = lay_out(town.site, town.kit, shipped().look.sow);
  EXPECT_GT(layout.scenery.size(), 100U) << board.id;
  for (const Piece& piece : layout.scenery) {
    const gfx::Model& model = piece.prop->lit;
    const std::vector<Line> lines = lines_near(town.site, piece);
    if (lines.empty()) continue;
    std::set<std::array<float, 3>> seen;
    for (const gfx::Vertex& vertex : model.mesh->vertices) {
      const Vec3 corner = gfx::apply(piece.where, vertex.position);
      if (corner.y < 0 || !seen.insert({corner.x, corner.y, corner.z}).second) continue;
      ASSERT_GT(clearance(lines, {corner.x, corner.z}), 0.55F)
          << model.id << " is in the way on " << board.id;
      // The camera looks down at 45 degrees.
      ASSERT_GT(clearance(lines, {corner.x, corner.z - corner.y}), 0.45F)
          << model.id << " hides the way on " << board.id;
    }
  }
}

TEST(GeneratedScenery, LeavesTheBuiltInBoardsInSight) {
  for (const Board& board : built_in_boards()) expect_clear_view(board);
}

TEST(GeneratedScenery, LeavesRandomBoardsInSight) {
  for (int seed = 0; seed < 5; ++seed) expect_clear_view(random_board(seed, core::to_float(14 + seed * 6)));
}

TEST(GeneratedScenery, GivesEachBuiltInKeeperAStall) {
  const std::map<Kind, std::string> stalls{{Kind::shop, "town_shop"},
                                           {Kind::bank, "town_bank"},
                                           {Kind::ghost, "town_haunt"},
                                           {Kind::cart, "town_cart_stop"},
                                           {Kind::coach, "town_coach_stop"}};
  for (const Board& board : built_in_boards()) {
    Built town(board);
    const Layout layout = lay_out(town.site, town.kit, {});
    for (const Node& node : board.places) {
      if (!stalls.contains(node.kind)) continue;
      const auto serves = [&](const Piece& piece) {
        return piece.prop->lit.id == stalls.at(node.kind) && core::within(piece.at(), node.at, 8);
      };
      EXPECT_TRUE(std::ranges::any_of(layout.scenery, serves)) << stalls.at(node.kind) << " on " << board.id;
    }
  }
}

TEST(GeneratedScenery, FollowsFromTheBoardsId) {
  const auto places = [](const std::string& id) {
    Board board = random_board(1, 20);
    board.id = id;
    Built town(board);
    std::vector<Vec2> all;
    for (const Piece& piece : lay_out(town.site, town.kit, {}).scenery) all.push_back(piece.at());
    return all;
  };
  EXPECT_TRUE(places("one") == places("one"));
  EXPECT_FALSE(places("one") == places("another"));
}

// On the `low` preset by night, when there is most to draw.
std::size_t triangles_seen(Built& town, const Scenery& scenery, const gfx::Camera& camera) {
  gfx::Scene scene;
  scene.preset = gfx::Preset::low;
  scene.begin({camera, {16, 9}}, {.lamps = 1, .fog_depth = shipped().look.fog_depth}, 0);
  scenery.draw(scene, 1);
  Gearworks(town.site, town.kit, shipped().look, Hour::night).draw(scene);
  Waymarks(town.site, town.kit).draw(scene, 1);
  std::size_t corners = scene.marks.triangles().size() + scene.sparks.triangles().size();
  for (const gfx::Batch& batch : scene.batches())
    corners += batch.mesh->indices.size() * batch.instances.size();
  return corners / 3;
}

TEST(GeneratedScenery, KeepsToItsTriangles) {
  for (const Board& board : built_in_boards()) {
    Built town(board);
    const Scenery scenery(town.site, town.kit, shipped().look, {});
    for (Place place = 0; place < board.size(); place += 4) {
      EXPECT_LT(triangles_seen(town, scenery, {.target = lifted(board[place].at), .distance = 30}), 45'000U);
    }
    const Rect& bounds = town.site.outline.bounds();
    EXPECT_LT(triangles_seen(town, scenery, {.target = lifted(bounds.centre()), .distance = bounds.h * 1.9F}),
              90'000U);
  }
}

TEST(GeneratedScenery, CopesWithTheSmallestAndLargestBoards) {
  for (const float radius : {0.0F, farthest - 5}) {
    Built town(random_board(2, radius));
    const Scenery scenery(town.site, town.kit, shipped().look, {});
    const std::size_t seen = triangles_seen(town, scenery, {.distance = 30 + radius * 4});
    EXPECT_GT(seen, 1000U);
    EXPECT_LT(seen, 400'000U);
  }
}

// Positive if walkers go round the gear clockwise, as seen from above.
float walking_direction(const Board& board, int gear, Hour hour) {
  float sum = 0;
  for (Place place = 0; place < board.size(); ++place) {
    if (board[place].gear != gear) continue;
    sum +=
        glm::dot(facing(board, hour, place), core::perpendicular(board[place].at - board.gears[gear].centre));
  }
  return sum;
}

void run(Gearworks& gears, const State& state, float seconds) {
  for (int frame = 0; frame < core::round_to_int(seconds * 30); ++frame) gears.update(state, 1.0F / 30);
}

TEST(ShiftingGears, WheelsTurnTheWayThatTheirPathsRun) {
  for (const Board& board : built_in_boards()) {
    Built town(board);
    State state{.board = board};
    Gearworks gears(town.site, town.kit, shipped().look, Hour::day);
    for (const Hour hour : {Hour::day, Hour::night, Hour::day}) {
      state.clock.hour = hour;
      run(gears, state, shipped().look.dusk_seconds + 0.1F);
      for (int gear = 0; gear < std::ssize(board.gears); ++gear) {
        EXPECT_FLOAT_EQ(gears.speed(gear),
                        std::copysign(shipped().look.gear_speed, walking_direction(board, gear, hour)));
      }
    }
  }
}

TEST(TurningGear, OnlyTheMoversWheelSpins) {
  Built town(chosen_board(shipped().content.board, {"clockwork_square"}));
  State state{.board = town.board, .agenda = {Journey{Means::gear}}};
  const auto rider = std::ranges::find(town.board.places, 1, &Node::gear);
  state.players[state.go.seat].place = static_cast<Place>(rider - town.board.places.begin());
  Gearworks gears(town.site, town.kit, shipped().look, Hour::day);
  run(gears, state, 1);
  EXPECT_FLOAT_EQ(std::abs(gears.speed(1)), shipped().look.spinning_gear_speed);
  EXPECT_FLOAT_EQ(std::abs(gears.speed(0)), shipped().look.gear_speed);
  EXPECT_EQ(gears.haste(), 1);
  state.agenda.clear();
  run(gears, state, 1);
  EXPECT_EQ(gears.haste(), 0);
}

TEST(Gates, SwingOpenForAStrideAndCloseAfterIt) {
  Built town(chosen_board(shipped().content.board, {"clockwork_square"}));
  const auto gate = std::ranges::find(town.board.places, Kind::gate, &Node::kind);
  Waymarks marks(town.site, town.kit);
  const auto pose_after = [&](std::vector<Moment> agenda) {
    marks.update({.board = town.board, .agenda = std::move(agenda)}, 1);
    gfx::Scene scene;
    scene.begin({{.target = lifted(gate->at)}, {16, 9}}, {}, 0);
    marks.draw(scene, 0);
    return scene.joint_rows();
  };
  const auto shut = pose_after({});
  EXPECT_FALSE(
      pose_after({Stride{static_cast<Place>(gate - town.board.places.begin()), gate->next.front()}}) == shut);
  EXPECT_TRUE(pose_after({}) == shut);
}

TEST(DayNightCycle, TheDialsHandGoesRoundOnce) {
  float before = 0;
  for (const Clock clock :
       {Clock{Hour::day, 1, 4}, Clock{Hour::day, 4, 4}, Clock{Hour::night, 1, 2}, Clock{Hour::night, 2, 2}}) {
    const float turns = dial_turns(clock);
    EXPECT_GT(turns, before);
    EXPECT_EQ(turns > 0.5F, clock.hour == Hour::night);
    before = turns;
  }
  EXPECT_LT(before, 1);
}

}  // namespace
}  // namespace party::townscape
