#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/random.hpp"
#include "sim/crowd.hpp"
#include "sim/flow_field.hpp"
#include "sim/lanes.hpp"

namespace sim {
namespace {

std::vector<Circle> scattered(core::Seed seed, int count, float spread) {
  core::Random random = core::Random::from(seed);
  std::vector<Circle> circles(count);
  for (Circle& circle : circles) {
    circle.centre = random.in_disc(spread);
    circle.radius = random.chance(0.05F) ? 1.6F : random.range(0.3F, 0.8F);
  }
  return circles;
}

float deepest_overlap(const std::vector<Circle>& circles) {
  float deepest = 0;
  for (std::size_t one = 0; one < circles.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const float gap = core::distance(circles[one].centre, circles[other].centre);
      deepest = std::max(deepest, circles[one].radius + circles[other].radius - gap);
    }
  }
  return deepest;
}

TEST(Shapes, AConeCoversWhatGrazesItsEdgeButNotWhatIsBehindIt) {
  const auto covers = [](Vec2 centre) {
    return overlaps_cone({centre, 0.5F}, {{0, 0}, 4}, {1, 0}, core::pi / 4);
  };
  EXPECT_TRUE(covers({4.4F, 0}));
  EXPECT_FALSE(covers({4.6F, 0}));
  EXPECT_TRUE(covers({2, -2.6F}));
  EXPECT_FALSE(covers({2, -2.8F}));
  EXPECT_FALSE(covers({-1, 0}));
}

TEST(Shapes, ALaneRunsOneWayFromItsStart) {
  const auto covers = [](Vec2 centre) { return overlaps_lane({centre, 0.5F}, {1, 1}, {0, 1}, 5, 2); };
  EXPECT_TRUE(covers({2.4F, 5}));
  EXPECT_FALSE(covers({2.6F, 5}));
  EXPECT_FALSE(covers({1, 0.4F}));
  EXPECT_FALSE(covers({1, 6.6F}));
}

RC_GTEST_PROP(Shapes, APushedBodyIsClear, (core::Seed seed)) {
  const Circle body = scattered(seed, 1, 4).front();
  const Box box{{0.5F, 0}, {2, 1}};
  const Circle post{{0, 1}, 1.5F};
  RC_ASSERT(!overlaps({pushed_out(body, box), body.radius - 0.001F}, box));
  RC_ASSERT(!overlaps({pushed_out(body, post), body.radius - 0.001F}, post));
}

TEST(Grid, APointOutsideFallsInTheNearestCell) {
  const Grid<int> grid(4, 0);
  EXPECT_EQ(grid.cell_at({-0.5F, 0.5F}), Cell(3, 4));
  EXPECT_EQ(grid.cell_at({-1e20F, 1e20F}), Cell(0, 7));
  EXPECT_EQ(grid.centre_of({3, 4}), Vec2(-0.5F, 0.5F));
}

RC_GTEST_PROP(SpatialGrid, FindsExactlyWhatASearchOfEverythingFinds, (core::Seed seed)) {
  const auto circles = scattered(seed, *rc::gen::inRange(0, 300), core::to_float(*rc::gen::inRange(0, 60)));
  const Circle area{scattered(seed + 1, 1, 30).front().centre, core::to_float(*rc::gen::inRange(0, 12))};
  SpatialGrid grid;
  grid.build(circles, 0.8F);

  std::vector<int> found;
  std::vector<int> expected;
  grid.for_overlapping(area, [&](int index) { found.push_back(index); });
  for (int index = 0; index < std::ssize(circles); ++index) {
    if (overlaps(area, circles[index])) expected.push_back(index);
  }
  std::ranges::sort(found);
  RC_ASSERT(found == expected);
}

TEST(Crowd, BodiesOnOneSpotSpreadOut) {
  Crowd crowd{.bodies = scattered(1, 150, 0)};
  for (int tick = 0; tick < 400; ++tick) {
    crowd.separate(0.8F, 0.12F);
    for (std::size_t index = 0; index < crowd.bodies.size(); ++index)
      crowd.bodies[index].centre += crowd.shoves[index];
  }
  EXPECT_LT(deepest_overlap(crowd.bodies), 0.05F);
}

TEST(Crowd, TheLargerBodyGivesWayLessAndOneOfNoRadiusNotAtAll) {
  Crowd crowd{.bodies = {{{0, 0}, 0.4F}, {{1.8F, 0}, 1.6F}, {{0.1F, 0}, 0}}};
  crowd.separate(0.8F, 1);
  EXPECT_GT(crowd.shoves[1].x, 0);
  EXPECT_NEAR(crowd.shoves[0].x, -16 * crowd.shoves[1].x, 1e-4F);
  EXPECT_EQ(crowd.shoves[2], Vec2(0, 0));
}

// One pair at a time, with no grid and no vectors.
RC_GTEST_PROP(Crowd, ShovesAsASumOverEveryPairDoes, (core::Seed seed)) {
  Crowd crowd{.bodies = scattered(seed, *rc::gen::inRange(1, 120), core::to_float(*rc::gen::inRange(5, 40)))};
  crowd.separate(0.8F, 100);
  for (std::size_t index = 0; index < crowd.bodies.size(); ++index) {
    const Circle& body = crowd.bodies[index];
    Vec2 shove{};
    float squeeze = 0;
    float nearest = 1;
    for (const Circle& other : crowd.bodies) {
      if (&other == &body || !overlaps(body, other)) continue;
      const float gap = core::distance(body.centre, other.centre);
      const float share =
          core::square(other.radius) / (core::square(body.radius) + core::square(other.radius));
      const float depth = (body.radius + other.radius - gap) * share;
      shove += core::unit(body.centre - other.centre) * (0.7F * depth);
      squeeze += depth;
      nearest = std::min(nearest, gap);
    }
    RC_ASSERT(std::abs(crowd.squeezes[index] - squeeze) < 0.01F);
    RC_ASSERT(core::distance(crowd.shoves[index], shove) < 0.01F / nearest);
  }
}

RC_GTEST_PROP(Lanes, GiveTheSameBitsAsLoneFloats, (core::Seed seed)) {
  core::Random random = core::Random::from(seed);
  std::array<float, lane_count> numbers{};
  for (float& number : numbers) number = core::exponential(random.range(-20, 20));
  const Floats lanes = load_lanes(numbers.data());
  const Floats together = (lanes * lanes + 3) / square_roots(lanes);
  for (int lane = 0; lane < lane_count; ++lane) {
    const volatile float alone = numbers[lane];
    RC_ASSERT(float{together[lane]} == (alone * alone + 3) / std::sqrt(alone));
  }
}

RC_GTEST_PROP(FlowField, SpreadOnlyAsFarAsNeededItAgreesWithACompleteOne, (core::Seed seed)) {
  core::Random random = core::Random::from(seed);
  Costs costs(8, 1);
  costs.for_cells({0, 0}, 8, [&](Cell cell) { costs[cell] = static_cast<std::uint8_t>(random.below(6)); });
  FlowField partial;
  for (int quarry = 0; quarry < 3; ++quarry) {
    const Cell goal = costs.cell_at(random.in_disc(8));
    costs[goal] = 1;
    const FlowField complete(costs, {&goal, 1});
    partial.aim(costs, {&goal, 1});
    for (int walker = 0; walker < 10; ++walker) {
      const Vec2 place = random.in_disc(8);
      partial.spread_to(costs, place);
      RC_ASSERT(partial.direction(place) == complete.direction(place));
    }
  }
}

TEST(FlowField, LeadsThroughTheOnlyGap) {
  Grid<std::uint8_t> costs(8, 1);
  for (int y = 1; y < costs.side(); ++y) costs[{8, y}] = FlowField::blocked;
  const Cell goal{14, 14};
  const FlowField field(costs, {&goal, 1});

  Vec2 walker = costs.centre_of({1, 14});
  for (int step = 0; step < 400; ++step) {
    walker += field.direction(walker) * 0.2F;
    ASSERT_NE(costs.at(walker), FlowField::blocked);
  }
  EXPECT_EQ(costs.cell_at(walker), goal);
}

TEST(FlowField, DoesNotReachWhatIsWalledOff) {
  Grid<std::uint8_t> costs(4, 1);
  for (int at = 0; at < costs.side(); ++at) costs[{at, at}] = FlowField::blocked;
  const Cell goal{7, 0};
  const FlowField field(costs, {&goal, 1});
  EXPECT_TRUE(field.reaches(costs.centre_of({1, 0})));
  EXPECT_FALSE(field.reaches(costs.centre_of({0, 1})));
}

}  // namespace
}  // namespace sim
