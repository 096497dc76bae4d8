// What match/game.hpp asks of a game, beyond what the compiler can check.
#include "app/conformance/subjects.hpp"
#include "match/paranoia.hpp"
#include "match/playback.hpp"
#include "match/recorder.hpp"
#include "match/rollback.hpp"
#include "support/random_fields.hpp"

namespace conformance {
namespace {

template <class Package>
using Conformance = Subject<Package>;
TYPED_TEST_SUITE(Conformance, Subjects, SubjectName);

TYPED_TEST(Conformance, AnotherSeedIsAnotherMatch) {
  EXPECT_EQ(this->start().hash(), this->start().hash());
  EXPECT_NE(this->start().hash(), typename TestFixture::Match(this->rules(), {}, this->seed + 1).hash());
}

TYPED_TEST(Conformance, SavingReloadingAndRollingBackChangeNothing) {
  auto played = this->start();
  match::Paranoia<typename TestFixture::Rules> paranoia(played, 1, 60);
  for (const auto& inputs : this->play().log) {
    played.step(inputs);
    ASSERT_NO_THROW(paranoia.follow(played, inputs));
  }
}

TYPED_TEST(Conformance, AReplayPassesThroughEveryRecordedState) {
  using G = typename TestFixture::Rules;
  const auto original = this->play();
  auto played = this->start();
  core::Bytes file;
  match::Recorder<G> recorder(match::sink_into(file));
  recorder.begin({this->rules().stamp}, played);
  for (const auto& inputs : original.log) recorder.step(played, inputs);
  recorder.flush(played);

  match::Playback<G> playback(this->rules(), match::Replay(file));
  for (const core::Hash hash : original.hashes) {
    ASSERT_EQ(playback.match().hash(), hash) << "tick " << playback.match().tick();
    playback.step();
  }
  EXPECT_TRUE(playback.finished());
  EXPECT_FALSE(playback.approximate());
}

// The guest joins from a snapshot, hears of each tick 1 to 9 ticks late, and is often wrong about its own
// seat.
TYPED_TEST(Conformance, AGuestWhoJoinsLateAndGuessesWronglyStaysWithTheHost) {
  using G = typename TestFixture::Rules;
  const auto original = this->play();
  auto host = this->start();
  const auto joining = static_cast<core::Tick>(original.log.size() * 2 / 3);
  while (host.tick() < joining) host.step(original.log[host.tick()]);

  match::Rollback<G> guest(match::restore(this->rules(), match::snapshot(host)), 0);
  core::Random random;
  int ticks_run_again = 0;
  const auto confirm_until = [&](int lead) {
    while (guest.lead() > lead) guest.confirm(original.log[guest.confirmed().tick()]);
    ticks_run_again += guest.correct();
  };
  for (core::Tick tick = joining; tick < std::ssize(original.log); ++tick) {
    typename G::Input own = original.log[tick][0];
    if (random.chance(0.1F)) support::randomise(own, random, this->rules().catalog);
    guest.advance(own);
    confirm_until(random.between(1, 9));
    ASSERT_EQ(guest.confirmed().hash(), original.hashes[guest.confirmed().tick()]);
  }
  confirm_until(0);
  EXPECT_EQ(guest.predicted().hash(), original.hashes.back());
  EXPECT_GT(ticks_run_again, 100);
}

TYPED_TEST(Conformance, RandomInputsKeepTheStateValidAndReplay) {
  using G = typename TestFixture::Rules;
  for (core::Seed each = 1; each <= 3; ++each) {
    typename TestFixture::Match played(this->rules(), {}, each);
    core::Random random = core::Random::from(each);
    core::Bytes file;
    match::Recorder<G> recorder(match::sink_into(file));
    recorder.begin({this->rules().stamp}, played);
    for (typename TestFixture::Inputs inputs; played.tick() < 4000;) {
      inputs.resize(played.seats());
      for (auto& input : inputs) {
        if (random.chance(0.2F)) support::randomise(input, random, this->rules().catalog);
      }
      recorder.step(played, inputs);
      if (played.tick() % 50 != 0) continue;
      ASSERT_EQ(core::to_string(G::validate(played.content(), played.state())), "")
          << "tick " << played.tick();
    }
    recorder.flush(played);
    match::Playback<G> playback(this->rules(), match::Replay(file));
    while (!playback.finished()) playback.step();
    EXPECT_EQ(playback.match().hash(), played.hash());
  }
}

TYPED_TEST(Conformance, ARefusedCommandIsIgnored) {
  using G = typename TestFixture::Rules;
  auto played = this->start();
  core::Random random;
  int refused = 0;
  for (const auto& inputs : this->play().log) {
    auto with = inputs;
    support::randomise(with[0].command.emplace(), random, this->rules().catalog);
    const bool tried = !inputs[0].command && random.chance(0.1F) &&
                       G::refusal(played.content(), played.state(), 0, *with[0].command);
    std::optional<typename TestFixture::Match> twin;
    if (tried) twin.emplace(played).step(with);
    played.step(inputs);
    if (!tried) continue;
    ASSERT_EQ(twin->hash(), played.hash()) << "tick " << played.tick();
    ++refused;
  }
  EXPECT_GT(refused, 20);
}

TYPED_TEST(Conformance, AGuessHoldsNoCommandAndRepeatsItself) {
  using G = typename TestFixture::Rules;
  core::Random random;
  for (int left = 100; left > 0; --left) {
    typename G::Input input;
    support::randomise(input, random, this->rules().catalog);
    EXPECT_FALSE(G::held(input).command);
    EXPECT_TRUE(G::held(G::held(input)) == G::held(input));
  }
}

// It takes the sanitizers to see most of what this could find.
TYPED_TEST(Conformance, AStateThatPassesValidationIsSafeToPlay) {
  const auto original = this->play();
  auto played = this->start();
  core::Random random;
  int accepted = 0;
  int refused = 0;
  for (const auto& inputs : original.log) {
    played.step(inputs);
    if (random.below(static_cast<int>(original.log.size())) >= 300) continue;
    core::Value saved = match::save_state(played);
    support::spoil(saved, random);
    try {
      auto loaded = match::load_state(this->rules(), saved, 0,
                                      random.chance(0.5F) ? this->rules().stamp : match::Stamp{})
                        .match;
      typename TestFixture::Bots bots(core::BotLevel::regular, 1);
      while (loaded.tick() < 20) loaded.step(bots.play(loaded));
      ++accepted;
    } catch (const core::Error&) {
      ++refused;
    }
  }
  EXPECT_GT(accepted, 20);
  EXPECT_GT(refused, 20);
}

}  // namespace
}  // namespace conformance
