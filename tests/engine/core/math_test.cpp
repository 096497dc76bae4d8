#include "core/math.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <numeric>

#include "core/random.hpp"

namespace {

TEST(Math, AgreesWithTheCLibrary) {
  core::Random random = core::Random::from(1);
  for (int trial = 0; trial < 20'000; ++trial) {
    const float x = random.range(-20, 20);
    const float y = random.range(-20, 20);
    ASSERT_NEAR(core::sine(x), std::sin(x), 1e-5);
    ASSERT_NEAR(core::cosine(x), std::cos(x), 1e-5);
    ASSERT_NEAR(core::angle_of({x, y}), std::atan2(y, x), 1e-5);
    ASSERT_NEAR(core::exponential(x) / std::exp(x), 1, 1e-5);
    ASSERT_NEAR(core::logarithm(std::exp(x)), x, 1e-5);
    ASSERT_NEAR(core::power(std::abs(x), y / 10) / std::pow(std::abs(x), y / 10), 1, 1e-4);
  }
}

TEST(Math, FloorToIntClampsWhatAnIntCannotHold) {
  EXPECT_EQ(core::floor_to_int(-0.5F), -1);
  EXPECT_EQ(core::floor_to_int(2.9F), 2);
  EXPECT_EQ(core::ceil_to_int(2.1F), 3);
  EXPECT_EQ(core::floor_to_int(1e20F), 1'000'000'000);
  EXPECT_EQ(core::floor_to_int(-std::numeric_limits<float>::infinity()), -1'000'000'000);
  EXPECT_EQ(core::floor_to_int(std::numeric_limits<float>::quiet_NaN()), 0);
}

TEST(Random, DrawsEveryValueOfARangeEvenly) {
  core::Random random = core::Random::from(2);
  std::array<int, 6> counts{};
  for (int trial = 0; trial < 60'000; ++trial) ++counts.at(random.between(1, 6) - 1);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Random, WeightedNeverPicksAWeightOfZero) {
  core::Random random = core::Random::from(3);
  const std::array weights{0.0F, 1.0F, 3.0F, 0.0F};
  std::array<int, 4> counts{};
  for (int trial = 0; trial < 40'000; ++trial)
    ++counts.at(random.weighted(4, [&](int at) { return weights[at]; }));
  EXPECT_EQ(counts[0] + counts[3], 0);
  EXPECT_NEAR(counts[2], 30'000, 500);
  EXPECT_EQ(random.weighted(3, [](int /*at*/) { return 0.0F; }), -1);
}

TEST(Random, ShuffleKeepsEveryItem) {
  std::vector<int> sorted(50);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::vector<int> shuffled = sorted;
  core::Random::from(4).shuffle(shuffled);
  EXPECT_NE(shuffled, sorted);
  EXPECT_TRUE(std::ranges::is_permutation(shuffled, sorted));
}

}  // namespace
