#include "match/saving.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "match/paranoia.hpp"
#include "support/example.hpp"

namespace {

TEST(Snapshots, OneFromOtherContentIsRefused) {
  const auto rules = support::example_rules();
  const core::Bytes snapshot = match::snapshot(support::ExampleMatch(rules, {}, 1));
  EXPECT_THROW(match::restore(support::example_rules("night.reach = 2"), snapshot), core::Error);
}

RC_GTEST_PROP(Snapshots, AChangedOneIsRefusedOrSafeToStep,
              (std::uint16_t place, std::uint8_t byte, bool inside)) {
  static const auto rules = support::example_rules();
  core::Bytes bytes = match::snapshot(support::ExampleMatch(rules, {}, 1));
  if (inside) bytes = match::inflate(bytes);
  bytes[place % bytes.size()] = byte;
  if (inside) bytes = match::deflate(bytes);
  try {
    support::ExampleMatch restored = match::restore(rules, bytes);
    restored.step(std::array<fireflies::Input, 2>{});
    RC_ASSERT(support::Example::validate(rules.content, restored.state()).empty());
  } catch (const core::Error& error) {
    RC_ASSERT(*error.what() != 0);
  }
}

// The example, with a counter that steers play but is missing from the field list.
struct LeakyState {
  fireflies::State listed;
  int unlisted = 0;
};
DW_FIELDS(LeakyState, listed)

struct Leaky : support::Example {
  using State = LeakyState;
  static State start(const Content& content, const Setup& setup, core::Seed seed) {
    return {Fireflies::start(content, setup, seed)};
  }
  static void step(const Content& /*content*/, State& state, std::span<const Input> /*inputs*/,
                   core::Events<Event>& /*events*/) {
    state.listed.caught += ++state.unlisted;
  }
  static std::optional<core::Refusal> refusal(const Content&, const State&, core::Seat, const Command&) {
    return {};
  }
  static core::Status<Summary> status(const State& /*state*/) { return {}; }
  static int seats(const State& /*state*/) { return 0; }
  static core::Problems validate(const Content& /*content*/, const State& /*state*/) { return {}; }
  static void adapt(const Content& /*content*/, State& /*state*/) {}
};

TEST(Paranoia, CatchesAFieldThatIsLeftOutOfTheList) {
  const match::Rulebook<Leaky> rules(support::example_rules().content);
  match::Match<Leaky> played(rules, {}, 1);
  match::Paranoia<Leaky> paranoia(played, 1, 10);
  const auto play = [&] {
    while (played.tick() < 200) {
      played.step({});
      paranoia.follow(played, {});
    }
  };
  EXPECT_THAT(play, testing::ThrowsMessage<core::Error>(testing::HasSubstr("the state differs")));
}

}  // namespace
