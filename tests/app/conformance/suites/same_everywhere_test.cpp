#include "app/conformance/subjects.hpp"
#include "store/sitting.hpp"

namespace conformance {
namespace {

template <class Package>
using SameEverywhere = Subject<Package>;
TYPED_TEST_SUITE(SameEverywhere, Subjects, SubjectName);

TYPED_TEST(SameEverywhere, OneSeedGivesOneLogAndOneHash) {
  const auto first = this->play();
  const auto second = this->play();
  EXPECT_TRUE(first.log == second.log);
  EXPECT_EQ(first.hashes, second.hashes);
  EXPECT_NE(first.hashes.front(), first.hashes.back());
}

// A frame runs some ticks, then copies and reads the state to draw it.
TYPED_TEST(SameEverywhere, HoweverManyTicksEachFrameRuns) {
  const auto original = this->play();
  for (const int most_per_frame : {1, 4, 30}) {
    auto played = this->start();
    core::Random random;
    while (played.tick() < std::ssize(original.log)) {
      for (int left = random.between(0, most_per_frame); left > 0 && played.tick() < std::ssize(original.log);
           --left) {
        played.step(original.log[played.tick()]);
      }
      auto drawn = played;
      EXPECT_EQ(drawn.status().score, played.status().score);
      if (random.chance(0.05F)) played = std::move(drawn);
    }
    EXPECT_EQ(played.hash(), original.hashes.back());
  }
}

TYPED_TEST(SameEverywhere, WithAQuitAndContinueAtAnyTick) {
  using Sitting = store::Sitting<typename TestFixture::Rules>;
  const auto original = this->play();
  const store::Place place{store::DataFolder::scratch(), 0};
  store::Notices notices;
  core::Random random;
  auto sitting = Sitting::start(this->rules(), place, {}, this->seed, {}, notices);
  for (const auto& inputs : original.log) {
    if (random.below(static_cast<int>(original.log.size())) < 20) {
      sitting.reset();
      sitting = Sitting::resume(this->rules(), place, notices);
      ASSERT_TRUE(sitting) << notices.at(0).arguments.at("cause");
    }
    sitting->step(inputs);
  }
  EXPECT_EQ(sitting->match().hash(), original.hashes.back());
  EXPECT_THAT(notices, testing::IsEmpty());
}

}  // namespace
}  // namespace conformance
