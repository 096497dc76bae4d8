#include "dash/screens/table.hpp"

namespace dash {
namespace {

// Tansy is to act, against a soldier of paper and a brute, with rings to spend.
State first_choice(std::initializer_list<std::string_view> grid = {"tansy", "pell", "skye"},
                   std::initializer_list<std::string_view> foes = {"pip_soldier", "club_brute"},
                   int rings = 14) {
  Played game;
  game.clear_story(0);
  game.state.progress.owned = game.cards(grid);
  game.command({.verb = Verb::save_team, .grids = {game.cards(grid)}});
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_duel}});
  std::vector<Ref<Enemy>> enemies;
  enemies.reserve(foes.size());
  for (const std::string_view id : foes) enemies.push_back(game.content.enemy.find(id).value());
  Level& level = game.level();
  face(game.content, level.sides, enemies, 300);
  level.sides.rings = rings;
  level.section = start_duel(game.content, level.sides, 1);
  while (level.duel()->beat != Beat::choosing) game.step();
  return game.state;
}

TEST(DuelOrder, EachDeviceChoosesAnAbilityAndThenItsTarget) {
  for (const ui::Device hands : {ui::Device::keyboard, ui::Device::mouse, ui::Device::pad}) {
    Table table(first_choice(), hands);
    table.wait_for_page("duel_orders");
    table.choose("Attack");
    table.wait_for_page("duel_target");
    table.choose("Club Brute");
    table.wait(2);
    const State state = table.now();
    const Duel& duel = *state.now<Level>()->duel();
    EXPECT_EQ(duel.action.ability, rulebook().content.duel.attack);
    EXPECT_EQ(duel.action.target, (Who{Side::foes, 1}));
  }
}

TEST(DuelOrder, TheFoesShowWhatTheyIntend) {
  const State state = first_choice();
  Table table(state);
  table.wait_for_page("duel_orders");
  for (const Intent& intent : state.now<Level>()->duel()->intents)
    EXPECT_THAT(table.text(), HasSubstr(rulebook().content.ability[intent.ability.value()].name));
}

TEST(Criticals, TheMenuPreviewsTheDamageWithAndWithoutOne) {
  const State state = first_choice();
  const Content& content = rulebook().content;
  const Forecast blow =
      forecast(content, state.now<Level>()->sides, {}, {content.duel.attack, Who{Side::foes, 0}}).front();
  Table table(state);
  table.wait_for_page("duel_orders");
  table.choose("Attack");
  table.wait(30);
  EXPECT_THAT(table.text(), HasSubstr(std::to_string(blow.damage) + " damage (winning sign"));
  EXPECT_THAT(table.text(), HasSubstr("critical for " + std::to_string(blow.critical_damage)));
  table.back();
  table.wait_for_page("duel_orders");
}

TEST(Abilities, OneThatCannotBePaidForSaysWhyAndDoesNothing) {
  const State state = first_choice({"tansy"}, {"pip_soldier"}, 0);
  const Level& level = *state.now<Level>();
  const Option dear = options(rulebook().content, *level.duel(), level.sides).at(2);
  Table table(state);
  table.wait_for_page("duel_orders");
  table.reach(rulebook().content.ability[*dear.order.ability].name);
  table.press(ui::MenuKey::accept);
  table.wait(10);
  EXPECT_EQ(table.screen(), "duel_orders");
  EXPECT_THAT(table.text(), HasSubstr(table.app().ui.tr(dear.refusal.value())));
}

TEST(DuelOrder, EveryoneIsNamedAndAShieldDoesNotHideAnIntentsForce) {
  State state = first_choice({"pell"}, {"pip_soldier"});
  Level& level = std::get<Level>(state.activity);
  const int force =
      forecast(rulebook().content, level.sides, {Side::foes}, level.duel()->intents[0]).at(0).damage;
  const std::string takes = "Takes " + std::to_string(force);
  for (const int shield : {0, 500}) {
    level.sides.heroes[0].shield = shield;
    Table table(state);
    table.wait_for_page("duel_orders");
    EXPECT_THAT(table.text(), testing::AllOf(HasSubstr("Pip Soldier"), HasSubstr(std::to_string(force))));
    EXPECT_EQ(table.shows(takes), shield == 0);
  }
}

TEST(Transformable, TheMenuSaysHowNearTheConditionIs) {
  for (const auto& [unit, card, reason] : {std::tuple{"silk", "Become", "Guards: 0 of 2"},
                                           {"lupin", "Become", "100, which must fall to 60"},
                                           {"reed_rush", "Exchange", "Hits landed: 0 of 1"}}) {
    Table table(first_choice({unit}));
    table.wait_for_page("duel_orders");
    table.reach(card);
    table.wait(4);
    EXPECT_THAT(table.text(), HasSubstr(reason));
  }
  for (const Measure measure : core::enum_values<Measure>) {
    const std::string key = "measure." + std::string(core::name_of(measure));
    EXPECT_NE(support::collection().game("dash")->assets().texts(key, {}), key);
  }
}

TEST(DuelStats, TheDossierListsThemForEveryFighter) {
  Table table(first_choice());
  table.wait_for_page("duel_orders");
  table.press(ui::MenuKey::extra);
  table.wait_for_page("duel_dossier");
  for (const std::string_view name : {"Pip Soldier", "Club Brute", "Tansy", "Sir Pell", "Skye"}) {
    EXPECT_THAT(table.text(), testing::AllOf(HasSubstr(name), HasSubstr("EVA"), HasSubstr("ATT")));
    EXPECT_THAT(table.layout_faults(), IsEmpty());
    table.press(ui::MenuKey::next_tab);
    table.wait(20);
  }
}

TEST(AnyScreen, EveryUnitsMenuFits) {
  const Content& content = rulebook().content;
  for (const Ref<Unit> unit : content.unit.refs()) {
    const State state =
        first_choice({content.unit.id(unit)}, {"old_thatch", "straw_imp", "diamond_archer", "joker"}, 99);
    Table table(state, ui::Device::keyboard, unit.index % 2 == 0 ? Vec2(640, 360) : Vec2(3440, 1440));
    table.wait_for_page("duel_orders");
    for (int step = 0; step < 8; ++step) {
      EXPECT_THAT(table.layout_faults(), IsEmpty()) << content.unit.id(unit);
      table.press(ui::MenuKey::right);
      table.wait(6);
    }
  }
}

}  // namespace
}  // namespace dash
