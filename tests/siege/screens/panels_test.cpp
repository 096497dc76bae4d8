// Gear, skills, workshops and fixtures, reached through the real screens.
#include "siege/screens/common.hpp"

namespace siege {
namespace {

TEST(SkillTree, TheKeysReachEverySkillAndEachDescriptionFits) {
  State state = rich_state();
  state.heroes[0].skill_points = 1;
  Playtest player;
  resume(player, state);
  player.hold("Tab");
  ASSERT_EQ(player.screen(), "skills");
  std::set<std::string> unseen;
  for (const Skill& skill : shipped_rules().content.skill) unseen.insert(skill.name);
  std::set<std::string> faults;
  core::Random random;
  for (int press = 0; press < 20'000 && !unseen.empty(); ++press) {
    player.hold(random.pick(std::array{"Up", "Down", "Left", "Right"}));
    if (unseen.erase(player.focused()) > 0) add_layout_faults(player, faults);
  }
  EXPECT_THAT(unseen, IsEmpty());
  EXPECT_THAT(faults, IsEmpty());
}

TEST(SkillTree, ThePointerPansAndZoomsTheWeb) {
  State state = rich_state();
  state.heroes[0].skill_points = 1;
  Playtest player;
  resume(player, state);
  player.hold("Tab");
  player.wait(60);
  const core::Vec2 home = selected_skill_spot(player);
  const core::Vec2 empty_corner{48, 188};
  player.send(platform::PointerMoved{empty_corner});
  player.send(platform::ControlMoved{{ui::Control::first_mouse}, 1});
  player.send(platform::PointerMoved{empty_corner + core::Vec2(100, 0)});
  player.wait(2);
  player.send(platform::ControlMoved{{ui::Control::first_mouse}, 0});
  EXPECT_NEAR(selected_skill_spot(player).x - home.x, 100, 1);
  player.send(platform::WheelTurned{-1});
  EXPECT_GT(core::distance(selected_skill_spot(player), home), 110);
}

TEST(SkillTree, APadLearnsTheFirstStepTowardsTheChosenSkill) {
  State state = rich_state();
  state.heroes[0].skill_points = 1;
  Playtest player({.hands = ui::Device::pad});
  resume(player, state);
  for (const char* button : {"pad:back", "pad:dpup", "pad:dpup", "pad:a", "pad:a"}) player.hold(button, 2);
  const Hero hero = state_on_screen(player).heroes[0];
  EXPECT_EQ(hero.skills.size(), state.heroes[0].skills.size() + 1);
  EXPECT_EQ(hero.skill_points, 0);
}

TEST(Dismantling, StartsInTheBagAndEndsFiveSecondsLater) {
  State state = rich_state();
  const Id spare = add_piece(state, {.weapon = shipped_rules().content.weapon.find("hammer")});
  Playtest player;
  resume(player, state);
  player.hold("Tab");
  player.hold("Up");
  ASSERT_THAT(player.focused(), testing::HasSubstr("Hammer"));
  player.hold("X");
  player.wait(4 * core::ticks_per_second);
  EXPECT_THAT(player.text(), testing::HasSubstr("Dismantling"));
  player.wait(core::ticks_per_second + 2);
  EXPECT_EQ(state_on_screen(player).heroes[0].piece(spare), nullptr);
}

TEST(WeaponFamilies, EveryWeaponIsDescribedAndCanBeTakenInHand) {
  const Content& content = shipped_rules().content;
  std::set<std::string> faults;
  for (const auto weapon : content.weapon.refs()) {
    State state = rich_state();
    const Id piece =
        add_piece(state, {.weapon = weapon,
                          .tier = content.weapon_tier.refs().back(),
                          .modifier = content.modifier.ref(weapon.index % content.modifier.size()),
                          .upgrades = 10});
    Playtest player;
    resume(player, state);
    player.hold("Tab");
    player.hold("Up");
    add_layout_faults(player, faults);
    player.hold("Return", 2);
    EXPECT_EQ(state_on_screen(player).heroes[0].in_hand().id, piece) << content.weapon.id(weapon);
  }
  EXPECT_THAT(faults, IsEmpty());
}

TEST(Upgrades, AreBoughtForAChosenPiece) {
  const Service& upgrade = first_service(Work::upgrade);
  State state = rich_state();
  stand_at(state, upgrade.trade);
  Playtest player;
  resume(player, state);
  player.hold("E");
  player.choose(upgrade.name);
  ASSERT_EQ(player.screen(), "station_pieces");
  player.hold("Return", 2);
  EXPECT_EQ(state_on_screen(player).heroes[0].in_hand().upgrades, 1);
}

TEST(SupplyChain, OnePressBuysWhatTheKeeperMustSendFor) {
  const Content& content = shipped_rules().content;
  const Service& ballista = content.service[*content.service.find("ballista_kit")];
  State state = rich_state();
  std::erase_if(state.heroes[0].items,
                [&](const Stack& stack) { return recipe_for(content, stack.item).has_value(); });
  stand_at(state, ballista.trade);
  Playtest player;
  resume(player, state);
  player.hold("E");
  player.reach(ballista.name);
  EXPECT_THAT(player.text(), HasSubstr("They send out for Planks, Iron bars"));
  player.hold("Return", 2);
  EXPECT_EQ(count_of(state_on_screen(player).heroes[0], ballista.makes->item), 1);
}

TEST(Hud, TheBagGivesEachAbilitysWaitAndEachFoesStrength) {
  Playtest player;
  resume(player, rich_state());
  for (const char* key : {"Tab", "Q"}) player.hold(key, 2);
  EXPECT_THAT(player.text(), HasSubstr("Its hardest blow takes"));
  player.hold("Q", 2);
  EXPECT_THAT(player.text(), HasSubstr("Special · recharges in 7 s"));
}

TEST(Happiness, ThePanelShowsEachCauseAndEveryonesWordsFit) {
  const Content& content = shipped_rules().content;
  std::set<std::string> faults;
  for (const auto who : content.folk.refs()) {
    State state = rich_state();
    Station& station = state.village.stations[who.index % state.village.stations.size()];
    station.keeper->who = who;
    stand_at(state, station.trade);
    Playtest player;
    resume(player, state);
    player.hold("E");
    player.reach("About this workshop");
    add_layout_faults(player, faults);
    for (const std::string& shown :
         {content.folk[who].about, content.folk[who].remarks.calm, std::string("Furniture"),
          std::string("Sound walls"), std::string("Time in safety")}) {
      EXPECT_THAT(player.text(), testing::HasSubstr(shown));
    }
  }
  EXPECT_THAT(faults, IsEmpty());
}

TEST(Defences, OneIsPlacedImprovedMovedAndSoldWithTheKeys) {
  const Content& content = shipped_rules().content;
  State state = rich_state();
  state.heroes[0].body.position = {0, 3};
  Playtest player;
  resume(player, state);
  player.hold("B");
  player.choose(content.turret.entries.front().name);
  player.hold("J", 2);
  const auto turrets = [&] { return state_on_screen(player).village.turrets; };
  ASSERT_EQ(turrets().size(), 1);
  const Turret placed = turrets().front();

  player.hold("S", 4);
  player.hold("E");
  player.choose("Improve");
  player.wait(2);
  EXPECT_NE(turrets().front().kind, placed.kind);

  player.choose("Move");
  player.hold("D", 4);
  player.hold("J", 2);
  EXPECT_GT(turrets().front().body.position.x, placed.body.position.x + 1);

  player.hold("D", 4);
  player.hold("E");
  player.choose("Sell");
  player.wait(2);
  EXPECT_THAT(turrets(), IsEmpty());
  EXPECT_EQ(player.screen(), "play");
}

TEST(MorePlayers, TheClassScreenFillsTheOtherSeatsWithBots) {
  Playtest player;
  player.choose("Siege");
  for (int press = 0; press < 4; ++press) player.choose("Company");
  player.choose("Knight");
  const State first = state_on_screen(player);
  ASSERT_EQ(first.heroes.size(), 3);
  player.wait(120);
  const State later = state_on_screen(player);
  EXPECT_EQ(later.heroes[0].body.position, first.heroes[0].body.position);
  EXPECT_NE(later.heroes[1].body.position, first.heroes[1].body.position);
}

}  // namespace
}  // namespace siege
