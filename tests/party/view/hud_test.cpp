#include <fmt/format.h>

#include "party/view/table.hpp"

namespace party {
namespace {

std::string expected_hour(const Clock& clock) {
  const int left = clock.length - clock.turn + 1;
  return fmt::format("{} {}\n", clock.hour == Hour::day ? "Day · night" : "Night · day",
                     left == 1 ? "next turn" : fmt::format("in {} turns", left));
}

TEST(ClockHud, StartsWithThreeTurnsOfDay) {
  Table table;
  table.start_match({"turns=12"});
  EXPECT_THAT(table.text(), HasSubstr("Turn 1 of 12\nDay · night in 3 turns\n"));
}

TEST(ClockHud, IsRightThroughAMinigameADuelAndAStarsMove) {
  const auto plays_for = [](Purpose purpose) {
    return [=](const State& state) {
      return state.now<Playing>() != nullptr && state.now<Playing>()->purpose == purpose && state.turn > 4;
    };
  };
  const auto star_moves = [](const State& state) {
    return state.turn > 1 && state.now<Notice>() != nullptr && state.now<Notice>()->news == News::star_moves;
  };
  for (const State& start : {first_state(plays_for(Purpose::turn)), first_state(plays_for(Purpose::duel)),
                             first_state(star_moves)}) {
    Table table(start);
    int after = 0;
    for (int look = 0; look < 100 && after < 3; ++look) {
      const State state = table.now();
      ASSERT_THAT(table.text(), HasSubstr(expected_hour(state.clock))) << table.screen();
      if (state.now<Playing>() == nullptr) ++after;
      table.let_a_bot_play(90);
    }
    EXPECT_EQ(after, 3);
  }
}

TEST(ClockHud, ChangesAsASolsticeIsWished) {
  State state = first_question(Topic::wish);
  state.clock = {.hour = Hour::night, .turn = 3};
  Table table(state);
  EXPECT_THAT(table.text(), HasSubstr("Night · day next turn\n"));
  table.choose("Make the wish");
  table.wait(2);
  EXPECT_THAT(table.text(), HasSubstr("Night · day in 2 turns\n"));
}

TEST(Hud, ShowsTheSideOfThoseWhoHaveLandedOnAColour) {
  State state = first_question(Topic::turn);
  for (Player& player : state.players) player.tint = Tint::none;
  state.players[1].tint = Tint::red;
  Table table(state);
  EXPECT_TRUE(table.shows("\nRed\n"));
  EXPECT_FALSE(table.shows("\nBlue\n"));
}

TEST(Hud, ShowsEachPlayersRankStarsAndCoins) {
  State state = first_question(Topic::turn);
  for (const Seat seat : all_seats) {
    state.players[seat].stars = seat / 2;
    state.players[seat].coins = 50 - seat;
  }
  Table table(state);
  for (const char* card : {"3rd\nP1\nSir Pell\n0\n50\n", "4th\nCPU\nOld Orrin\n0\n49\n",
                           "1st\nCPU\nWren\n1\n48\n", "2nd\nCPU\nTansy\n1\n47\n"}) {
    EXPECT_THAT(table.text(), HasSubstr(card));
  }
}

}  // namespace
}  // namespace party
