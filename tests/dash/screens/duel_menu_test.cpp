#include "dash/screens/first_choice.hpp"
#include "dash/screens/table.hpp"

namespace dash {
namespace {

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

TEST(Abilities, EachCardShowsItsDamageWithoutBeingRaised) {
  const State state = first_choice({"tansy"}, {"pip_soldier"}, 99);
  const Level& level = *state.now<Level>();
  const Option toss = options(rulebook().content, *level.duel(), level.sides).at(3);
  const int damage =
      forecast(rulebook().content, level.sides, {}, {toss.order.ability, Who{Side::foes, 0}}).front().damage;
  Table table(state);
  table.wait_for_page("duel_orders");
  EXPECT_THAT(table.text(), HasSubstr(std::to_string(damage) + " damage\nSpanner Toss"));
}

TEST(Abilities, RaisingGuardShowsWhatTheHeroWouldThenTake) {
  const State state = first_choice({"pell"}, {"pip_soldier"});
  Level level = *state.now<Level>();
  const auto blow = [&] {
    return forecast(rulebook().content, level.sides, {Side::foes}, level.duel()->intents[0]).at(0).damage;
  };
  const int whole = blow();
  level.sides.heroes[0].guarding = true;
  Table table(state);
  table.wait_for_page("duel_orders");
  EXPECT_THAT(table.text(), HasSubstr("Saves " + std::to_string(whole - blow())));
  table.reach("Guard");
  table.wait(3);
  EXPECT_THAT(table.text(), HasSubstr("Takes " + std::to_string(blow())));
}

TEST(Abilities, ScatteredHitsAreToldOneByOneAndGuardSaysWhatItMightSave) {
  const Content& content = rulebook().content;
  State state = first_choice({"pell", "tansy"}, {"pip_soldier"});
  Level& level = std::get<Level>(state.activity);
  level.sides.foes[0].might = 100;
  const Intent crows{content.ability.find("murder_of_crows"), std::nullopt};
  std::get<Duel>(level.section).intents[0] = crows;
  Sides guarded = level.sides;
  guarded.heroes[0].guarding = true;
  const int whole = forecast(content, level.sides, {Side::foes}, crows).at(0).damage;
  const int halved = forecast(content, guarded, {Side::foes}, crows).at(0).damage;
  Table table(state);
  table.wait_for_page("duel_orders");
  EXPECT_THAT(table.text(), HasSubstr("4×" + std::to_string(whole / 4)));
  EXPECT_THAT(table.text(), HasSubstr("Saves 0–" + std::to_string(whole - halved) + " HP"));
  EXPECT_THAT(table.layout_faults(), IsEmpty());
}

TEST(Abilities, ACardWithNoFigureNamesItsStatusOrSaysThatItWouldBeWasted) {
  Table table(first_choice({"skye"}, {"pip_soldier"}, 99));
  table.wait_for_page("duel_orders");
  EXPECT_THAT(table.text(), HasSubstr("Nimble\nTailwind"));
  EXPECT_THAT(table.text(), HasSubstr("Heals 0\nCare Parcel"));
}

TEST(Criticals, TheOddsLeaveOutADodgeThatCannotHappen) {
  Table table(first_choice({"tansy"}, {"old_thatch"}));
  table.wait_for_page("duel_orders");
  EXPECT_THAT(table.text(), testing::AllOf(HasSubstr("chance of a critical"), Not(HasSubstr("of a dodge"))));
}

TEST(DuelOrder, TheNextHerosAimStartsOnTheSameFoe) {
  Table table(first_choice());
  table.wait_for_page("duel_orders");
  table.choose("Attack");
  table.wait_for_page("duel_target");
  table.choose("Club Brute");
  table.wait_for_page("duel");
  table.wait_for_page("duel_orders");
  table.choose("Attack");
  table.wait_for_page("duel_target");
  EXPECT_EQ(table.focused(), "Club Brute");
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
