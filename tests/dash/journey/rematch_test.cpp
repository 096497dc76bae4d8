#include "dash/journey/played.hpp"

namespace dash {
namespace {

TEST(Rematch, FightsALostDuelAgainAsItBegan) {
  Played game;
  game.play_to_a_duel();
  const Sides arrived = game.level().sides;
  const int metres = game.level().metres();
  for (int again = 0; again < 2; ++again) {
    game.level().sides.rings -= 5;
    game.level().sides.foes.front().hp /= 2;
    game.lose_the_duel();
    EXPECT_NEAR(game.state.now<Reckoning>()->headway.value(), 50, 10);
    EXPECT_EQ(game.command({Verb::rematch}), "");
    ASSERT_NE(game.level().duel(), nullptr);
    EXPECT_EQ(core::hash_of(game.level().sides), core::hash_of(arrived));
    EXPECT_EQ(game.level().metres(), metres);
  }
  EXPECT_TRUE(game.play_to<Reckoning>().first_win);
  EXPECT_EQ(game.state.progress.distance, metres);
}

TEST(Rematch, BanksTheTracksRingsOnlyOnce) {
  Played game;
  game.play_to_a_duel();
  game.lose_the_duel();
  const Progress once = game.state.progress;
  ASSERT_GT(once.bank, 0);
  game.command({Verb::rematch});
  game.lose_the_duel();
  EXPECT_EQ(game.state.progress.bank, once.bank);
  EXPECT_EQ(game.state.progress.rings, once.rings);
}

TEST(Rematch, IsNotForALostRunOrAnEndlessMode) {
  Played game;
  game.command({Verb::skip});
  while (game.state.now<Level>() != nullptr) game.step();
  EXPECT_THAT(game.state.now<Reckoning>()->headway, testing::Optional(testing::Gt(0)));
  EXPECT_EQ(game.command({Verb::rematch}), "refusal.not_now");
  game.command({Verb::next});
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::dash_and_duel}});
  game.play_to_a_duel();
  game.lose_the_duel();
  EXPECT_EQ(game.command({Verb::rematch}), "refusal.not_now");
}

TEST(Rematch, OneAgainstNobodyIsRefusedInASave) {
  Played game;
  game.play_to_a_duel();
  game.lose_the_duel();
  EXPECT_THAT(Dash::validate(game.content, game.state), testing::IsEmpty());
  std::get<Reckoning>(game.state.activity).rematch->foes.clear();
  EXPECT_THAT(core::to_string(Dash::validate(game.content, game.state)), testing::HasSubstr("rematch"));
}

}  // namespace
}  // namespace dash
