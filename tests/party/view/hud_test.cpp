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

class Layouts : public testing::Test {
 protected:
  // At the smallest and the widest window, and at the largest interface.
  void inspect(Table& table) {
    for (const auto& [size, scale] : {std::pair{Vec2(640, 360), app::PictureSettings::largest_scale},
                                      {Vec2(3840, 1080), 1.0F},
                                      {Vec2(1280, 720), 1.0F}}) {
      table.driver().platform().size = size;
      table.app().data.settings.picture.interface_scale = scale;
      table.app().frame(0);
      for (const std::string& fault : table.layout_faults()) faults.insert(fault);
    }
    for (const ui::Widget& widget : table.app().ui.widgets()) {
      const std::string& text = widget.text;
      const bool raw_key =
          text.find('.') < text.size() - 1 && text.find_first_of(" 0123456789") == std::string::npos;
      if (raw_key || text.find('{') != std::string::npos) faults.insert("no text for " + text);
    }
    for (const std::string& id : table.app().audio.missing()) faults.insert("no sound " + id);
  }

  std::set<std::string> faults;
};

TEST_F(Layouts, EveryQuestionFitsWithTheMapOverIt) {
  for (const Topic topic : core::enum_values<Topic>) {
    State state = first_state([&](const State& each) {
      return each.now<Question>() != nullptr && each.now<Question>()->topic == topic;
    });
    for (const Seat seat : all_seats) state.players[seat].person = seat == state.now<Question>()->seat;
    Table table(state);
    table.wait(100);
    EXPECT_EQ(table.screen(), core::name_of(topic));
    for (int row = 0; row < 12; ++row) {
      inspect(table);
      table.press(ui::MenuKey::down);
    }
    table.hold("Q");
    table.wait(60);
    EXPECT_EQ(table.screen(), "survey");
    inspect(table);
  }
  EXPECT_THAT(faults, IsEmpty());
}

TEST_F(Layouts, EveryMinigameFitsFromItsCardToItsPayout) {
  Table table;
  for (const std::string& id : rulebook().content.minigame.ids) {
    table.start_match({"minigame=" + id, "night=true"});
    table.wait(30);
    EXPECT_EQ(table.screen(), "rules_card");
    inspect(table);
    for (int look = 0; look < 80 && table.screen() != "results"; ++look) {
      table.let_a_bot_play(100);
      if (table.screen() != "minigame" || look == 1) inspect(table);
      table.app().compose(gfx::Preset::low);
    }
    EXPECT_EQ(table.screen(), "results") << id;
  }
  for (const std::string& id : table.app().audio.missing()) faults.insert("no sound " + id);
  EXPECT_THAT(faults, IsEmpty());
}

TEST_F(Layouts, EveryKindOfMomentInAMatchFitsAndDraws) {
  Table table;
  table.start_match({"turns=10", "humans=0"});
  std::set<std::string> seen;
  while (table.screen() != "results") {
    table.ask({{"hold", core::Value::Array{"F"}}, {"ticks", 6}});
    const core::Value agenda = table.state("/agenda");
    const auto& moments = *agenda.get<core::Value::Array>();
    if (moments.empty() || !seen.insert(moments.front().get<core::Value::Object>()->front().key).second)
      continue;
    inspect(table);
    EXPECT_FALSE(table.app().compose(gfx::Preset::low).batches().empty());
  }
  EXPECT_THAT(seen, testing::IsSupersetOf(
                        {"RollOff", "Notice", "Stride", "Transfer", "Playing", "Bonus", "Ceremony"}));
  EXPECT_THAT(faults, IsEmpty());
}

}  // namespace
}  // namespace party
