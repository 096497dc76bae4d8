// Every screen of a match, in windows of each shape and on a phone. The lobby's are in
// screens/lobby_test.cpp.
#include "party/view/table.hpp"

namespace party {
namespace {

constexpr std::array both_hands{ui::Device::keyboard, ui::Device::touch};

// Big numbers, full bags and every mark, with the star a step behind the mover, who is going backwards.
State crowded(State state, int coins = 888) {
  for (Player& player : state.players) {
    player.coins = coins;
    player.stars = 28;
    player.minigame_coins = player.peak_coins = 1888;
    player.happenings = 28;
    player.bag = {item("backspring"), item("triple_dice"), item("star_lantern")};
    player.order = Order{item("twin_dice"), 1};
    player.leaden = true;
    player.tint = Tint::red;
  }
  state.players[state.go.seat].reversed = true;
  state.star = ways_on(state.board, state.clock.hour, {state.mover().place, Gait::backward}).front().place;
  return state;
}

class Layouts : public testing::Test {
 protected:
  // A phone has its own size. A window is also tried at its smallest, with the largest interface, and at its
  // widest.
  void inspect(Table& table) {
    const auto look = [&](Vec2 size, float scale) {
      table.driver().platform().size = size;
      table.app().data.settings.picture.interface_scale = scale;
      table.app().frame(0);
      for (const std::string& fault : table.layout_faults())
        faults.insert(std::to_string(core::round_to_int(size.x)) + " " + fault);
    };
    if (table.app().ui.phone()) {
      look(support::phone_screen, 1);
    } else {
      look({640, 360}, app::PictureSettings::largest_scale);
      for (const Vec2 size : {Vec2(3440, 1440), Vec2(3840, 1080), Vec2(1280, 720)}) look(size, 1);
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
  for (const ui::Device hands : both_hands) {
    for (const auto& [topic, state] : questions()) {
      // The poor are given more reasons and warnings.
      const bool poor = topic == Topic::turn || topic == Topic::favour || topic == Topic::path;
      Table table(crowded(state, poor ? 3 : 888), hands);
      table.wait(60);
      EXPECT_EQ(table.screen(), core::name_of(topic));
      const auto rows = std::ranges::count(table.app().ui.widgets(), true, &ui::Widget::interactive);
      for (int row = 0; row < rows; ++row) {
        table.app().ui.set_focus(row);
        inspect(table);
      }
      table.choose("Map", ui::MenuKey::extra);
      table.wait(30);
      EXPECT_EQ(table.screen(), "survey");
      inspect(table);
    }
  }
  EXPECT_THAT(faults, IsEmpty());
}

TEST_F(Layouts, EveryTargetOfAnItemFits) {
  for (const ui::Device hands : both_hands) {
    Table table(crowded(first_question(Topic::turn)), hands);
    table.wait(30);
    table.choose("Backspring");
    if (hands == ui::Device::touch) table.choose("Backspring");
    table.wait(20);
    EXPECT_EQ(table.screen(), "rival");
    for (const Seat row : all_seats) {
      table.app().ui.set_focus(row);
      inspect(table);
    }
  }
  EXPECT_THAT(faults, IsEmpty());
}

TEST_F(Layouts, EveryKindOfMomentFitsWhenCrowded) {
  // A chore is never seen.
  const auto moments = firsts<std::size_t>(std::variant_size_v<Moment> - 1, [](const State& state) {
    const bool under_way = !state.agenda.empty() && state.age >= std::min(state.length / 2, 60);
    return under_way ? std::optional(state.agenda.front().index()) : std::nullopt;
  });
  for (const ui::Device hands : both_hands) {
    for (const auto& [kind, state] : moments) {
      // A payout that reached 100 coins would earn a trophy, whose notice covers whatever is under it.
      Table table(crowded(state, state.now<Payout>() != nullptr ? 68 : 888), hands);
      table.wait(state.now<Ceremony>() != nullptr ? 200 : 28);
      inspect(table);
    }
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
