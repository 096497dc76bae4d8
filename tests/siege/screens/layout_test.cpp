// Every screen and panel, at every size.
#include "siege/screens/common.hpp"

namespace siege {
namespace {

// Opens the panel that a control opens, and looks at each of its tabs.
void look_at_panel(Playtest& player, std::string_view control, const std::function<void()>& look) {
  player.hold(control);
  for (int tab = 0; tab < 5 && player.screen() != "play"; ++tab) {
    for (int row = 0; row < 12 && player.screen() != "play"; ++row) {
      look();
      player.hold("pad:dpdown");
    }
    player.hold("pad:rightshoulder");
  }
  if (player.screen() != "play") player.hold("pad:b");
}

TEST(Hud, AndThePanelsFitEveryScreenThroughPlay) {
  Playtest player;
  player.start_match({"round=5"});
  const std::array<core::Vec2, 5> sizes{{{640, 360}, {1280, 720}, {1024, 768}, {3840, 1080}, {3840, 2160}}};
  std::set<std::string> faults;
  std::set<std::string> seen;
  const auto look = [&] {
    seen.insert(player.screen());
    add_layout_faults(player, faults);
  };
  for (int moment = 0; moment < 30 && state_on_screen(player).heroes[0].alive(); ++moment) {
    player.driver().platform().size = sizes[moment % sizes.size()];
    look();
    if (moment % 16 == 0) look_at_panel(player, "pad:back", look);
    look_at_panel(player, "pad:a", look);
    player.let_a_bot_play(480);
  }
  EXPECT_THAT(faults, IsEmpty());
  EXPECT_GE(seen.size(), 3);
}

TEST(Hud, EveryStationsPanelFits) {
  const Content& content = shipped_rules().content;
  const siege::Setup setup{.round = 5};
  std::set<std::string> faults;
  for (const Trade& trade : content.trade) {
    State state = Siege::start(content, setup, 1);
    state.heroes[0].body.position = trade.position;
    Playtest player;
    continue_from(player, Played(shipped_rules(), state, 0));
    player.wait(10);
    bool opened = false;
    look_at_panel(player, "pad:a", [&] {
      opened = true;
      add_layout_faults(player, faults);
    });
    EXPECT_TRUE(opened) << trade.name;
  }
  EXPECT_THAT(faults, IsEmpty());
}

// Late in a run with two companions: a full bag, millions of everything, and a boss on the way.
State crowded_state() {
  const Content& content = shipped_rules().content;
  State state = Siege::start(content, {.players = 3, .round = 40}, 1);
  state.break_ticks = rich_state().break_ticks;
  state.wave = waves_per_round;
  const auto boss = std::ranges::find(content.enemy, true, &EnemyKind::boss) - content.enemy.begin();
  state.plan.arrivals.insert(state.plan.arrivals.begin(), {content.enemy.ref(static_cast<int>(boss)), 1});
  Hero& hero = state.heroes[0];
  hero.items.clear();
  // With no refined goods, each workshop has to send for its parts.
  for (const auto item : content.item.refs()) {
    if (!recipe_for(content, item) || design_of(content, item)) hero.items.push_back({item, 123'456'789});
  }
  hero.skill_points = 99;
  for (int index = 0; bag_count(hero) < content.gear.bag_size; ++index) {
    add_piece(state, {.weapon = content.weapon.ref(content.weapon.size() - 1 - index),
                      .tier = content.weapon_tier.refs().back(),
                      .modifier = content.modifier.ref(index),
                      .upgrades = 99});
  }
  return state;
}

// The keys work at any size, and only the phone's own controls need a finger: see touch_test.cpp.
class Layout : public testing::TestWithParam<support::Desk> {
 protected:
  void look(int rows = 1) {
    for (; rows > 0; --rows) {
      player->wait(1);
      seen.insert(player->screen());
      for (const std::string& fault : player->layout_faults()) faults.insert(fault);
      if (rows > 1) player->hold("Down");
    }
  }
  void go_to(const State& state) {
    player = std::make_unique<Playtest>(GetParam());
    resume(*player, state);
  }

  std::unique_ptr<Playtest> player = std::make_unique<Playtest>(GetParam());
  std::set<std::string> seen;
  std::set<std::string> faults;
};

TEST_P(Layout, TheClassesTheHudTheBagAndTheResultsFit) {
  player->choose("Siege");
  player->wait(15);
  look();
  State state = crowded_state();
  state.heroes[0].health = 1;
  state.village.health = 0;
  go_to(state);
  look();
  player->hold("Tab");
  for (int tab = 0; tab < 5; ++tab) {
    look(12);
    player->hold("E");
  }
  player->hold("Escape");
  player->hold("B");
  look(8);
  player->hold("Return");
  look();
  player->hold("Escape");
  player->hold("R");
  player->wait(30);
  look();
  player->lose();
  look();
  EXPECT_THAT(faults, IsEmpty());
  EXPECT_THAT(seen, testing::IsSupersetOf({"new_game", "play", "gear", "supplies", "skills", "hero", "foes",
                                           "kits", "results"}));
}

TEST_P(Layout, EveryWorkshopAndADefenceFit) {
  const Content& content = shipped_rules().content;
  State state = crowded_state();
  for (Station& station : state.village.stations) station.experience = content.rank.entries.back().experience;
  state.heroes[0].piece(state.heroes[0].id_in(Slot::hand))->upgrades = 0;
  int presses = 0;
  for (const auto trade : content.trade.refs()) {
    stand_at(state, trade);
    go_to(state);
    player->hold("E");
    look(static_cast<int>(offers_at(content, state, 0, trade).size()) + 1);
    if (trade != first_service(Work::upgrade).trade) continue;
    while (player->focused() != first_service(Work::upgrade).name && ++presses < 40) player->hold("Down");
    player->hold("Return");
    look(4);
  }
  state.heroes[0].body.position = {0, 4};
  state.village.turrets.at(0).body.position = {0, 5.2F};
  go_to(state);
  player->hold("E");
  look(4);
  EXPECT_THAT(faults, IsEmpty());
  EXPECT_THAT(seen, testing::IsSupersetOf({"station", "station_pieces", "fixture"}));
}

INSTANTIATE_TEST_SUITE_P(Siege, Layout,
                         testing::Values(support::Desk{.screen = {640, 360}}, support::Desk{},
                                         support::Desk{.screen = {3440, 1440}}, support::phone("siege")),
                         [](const auto& desk) {
                           return "Width" + std::to_string(core::round_to_int(desk.param.screen.x));
                         });

}  // namespace
}  // namespace siege
