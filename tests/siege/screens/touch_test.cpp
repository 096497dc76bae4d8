// Siege on a phone, played with fingers alone.
#include "siege/screens/common.hpp"

namespace siege {
namespace {

constexpr Vec2 right_thumb{670, 300};  // in pixels, on the attack stick

struct Handset : Playtest {
  explicit Handset(const State& state) : Playtest(support::phone("siege")) { resume(*this, state); }

  Hero hero() { return state_on_screen(*this).heroes[0]; }
  void tap(std::string_view action) {
    touch({{0, zone_of(action)}}, 2);
    touch({}, 2);
  }
  // A tab, or the last button with that text.
  void tap_label(std::string_view text) {
    const auto widgets = app().ui.widgets() | std::views::reverse;
    const auto found = std::ranges::find_if(
        widgets, [&](const ui::Widget& widget) { return !widget.interactive && widget.text == text; });
    ASSERT_NE(found, widgets.end()) << text;
    click(found->rect.centre());
    wait(2);
  }
  void inspect() {
    for (const std::string& fault : layout_faults()) faults.insert(fault);
  }

  std::set<std::string> faults;
};

// With a spare weapon, every ability button, and enemies on the way.
State late_state() {
  const Content& content = shipped_rules().content;
  State state = Siege::start(content, {.players = 3, .round = 12}, 1);
  Hero& hero = state.heroes[0];
  hero.items = rich_state().heroes[0].items;
  hero.abilities[1].ability = content.ability.ref(3);
  hero.abilities[2].ability = content.ability.ref(4);
  hero.skill_points = 2;
  return state;
}

// A hero in the field with two enemies: a near one to the west, and a farther one to the east.
State beset_state() {
  State state = Siege::start(shipped_rules().content, {.horde = 2}, 1);
  const Vec2 here{0, 16};
  state.heroes[0].body.position = here;
  state.village.turrets.clear();
  state.enemies.resize(2, state.enemies.front());
  state.enemies[1].id = ++state.last_id;
  state.enemies[0].body.position = here + Vec2(-5, 0);
  state.enemies[1].body.position = here + Vec2(8, 3);
  return state;
}

TEST(Touch, SiegeWalksRollsAndUsesItsButtons) {
  const State state = late_state();
  const Hero& before = state.heroes[0];
  Handset player(state);
  player.touch({{0, {150, 250}}});
  player.touch({{0, {200, 250}}}, 15);
  player.touch({});
  EXPECT_GT(player.hero().body.position.x, before.body.position.x + 0.5F);
  player.tap("swap");
  EXPECT_NE(player.hero().in_hand().id, before.in_hand().id);
  for (std::size_t place = 0; place < ability_buttons.size(); ++place) {
    player.tap(core::name_of(ability_buttons[place]));
    EXPECT_GT(player.hero().abilities[place].wait, 0) << place;
  }
  player.tap("dodge");
  EXPECT_EQ(player.hero().body.doing, Doing::roll);
  player.tap("next_potion");
  const Hero chosen = player.hero();
  EXPECT_NE(chosen.potion, before.potion);
  player.wait(30);
  player.tap("potion");
  const Ref<Item> potion = shipped_rules().content.potion[chosen.potion].item;
  EXPECT_LT(count_of(player.hero(), potion), count_of(chosen, potion));
  player.tap("ready");
  EXPECT_TRUE(player.hero().ready || state_on_screen(player).phase == Phase::wave);
}

TEST(Touch, SiegeAttacksTheNearestUntilTheStickPointsAtAnother) {
  Handset player(beset_state());
  const auto alignment = [&](int enemy) {
    const State state = state_on_screen(player);
    const Body& body = state.heroes[0].body;
    return glm::dot(body.facing, core::unit(state.enemies[enemy].body.position - body.position));
  };
  player.touch({{0, right_thumb}}, 2);
  EXPECT_FALSE(player.hero().body.at_ease());
  EXPECT_GT(alignment(0), 0.99F);
  player.touch({{0, right_thumb + Vec2(40, 0)}}, 2);
  EXPECT_GT(alignment(1), 0.99F);
}

TEST(Touch, SiegeHarvestsByButtonAndByTheAttackStickWithAnyWeapon) {
  const Content& content = shipped_rules().content;
  for (const auto hero_class : content.class_.refs()) {
    State state = Siege::start(content, {.class_ = hero_class}, 1);
    const Node node = state.world.nodes.front();
    state.heroes[0].body.position = node.position + Vec2(content.resource[node.kind].radius + 0.6F, 0);
    Handset player(state);
    const auto left = [&] { return state_on_screen(player).world.nodes.front().left; };
    for (const Vec2 thumb : {player.zone_of("gather"), right_thumb}) {
      const int before = left();
      for (int step = 0; step < 10 && left() == before; ++step) player.touch({{0, thumb}}, 10);
      EXPECT_LT(left(), before) << content.class_.id(hero_class);
      player.touch({});
    }
  }
}

TEST(Touch, SiegePlacesMovesAndSellsADefence) {
  State state = rich_state();
  state.heroes[0].body.position = {0, 3};
  Handset player(state);
  const auto turrets = [&] { return state_on_screen(player).village.turrets; };
  player.tap("build");
  player.choose(shipped_rules().content.turret.entries.front().name);
  player.inspect();
  player.tap_label("Set up");
  player.inspect();
  player.drag({500, 150}, {470, 150});
  player.tap("gather");
  ASSERT_EQ(turrets().size(), 1);
  const Vec2 placed = turrets().front().body.position;
  EXPECT_LT(placed.x, -0.5F);

  player.touch({{0, {150, 250}}});
  player.touch({{0, Vec2(150, 250) + core::unit(placed - Vec2(0, 3)) * 40.0F}}, 16);
  player.touch({});
  player.tap("gather");
  player.choose("Move");
  player.inspect();
  player.tap_label("Move");
  player.tap("build");
  EXPECT_THAT(player.text(), Not(HasSubstr("Cancel")));
  player.tap("gather");
  player.choose("Sell");
  player.choose("Sell");
  EXPECT_EQ(turrets().size(), 1);
  player.tap_label("Sell");
  EXPECT_THAT(turrets(), IsEmpty());
  EXPECT_THAT(player.faults, IsEmpty());
}

TEST(Touch, SiegeBuysOnlyByTheButton) {
  const Service& upgrade = first_service(Work::upgrade);
  State state = rich_state();
  stand_at(state, upgrade.trade);
  Handset player(state);
  player.tap("gather");
  player.choose(upgrade.name);
  player.tap_label("Choose a piece");
  ASSERT_EQ(player.screen(), "station_pieces");
  player.choose(player.focused());
  player.inspect();
  EXPECT_EQ(player.hero().in_hand().upgrades, 0);
  player.tap_label("Buy");
  EXPECT_EQ(player.hero().in_hand().upgrades, 1);
  player.tap_label("Back");
  player.tap_label("Leave");
  EXPECT_EQ(player.screen(), "play");
  EXPECT_THAT(player.faults, IsEmpty());
}

TEST(Touch, SiegePansTheWebAndLearnsATappedSkill) {
  const Content& content = shipped_rules().content;
  State state = rich_state();
  state.heroes[0].skill_points = 1;
  const Skill& first = content.skill[state.heroes[0].skills.front().skill];
  const Ref<Skill> next = first.links.front();
  Handset player(state);
  player.tap("bag");
  player.wait(20);
  const Vec2 home = selected_skill_spot(player);
  player.drag({200, 200}, {230, 200});
  player.wait(2);
  EXPECT_GT(selected_skill_spot(player).x, home.x + 30);
  player.click(selected_skill_spot(player) + (content.skill[next].position - first.position) * 42.0F);
  EXPECT_EQ(player.hero().skill_points, 1);
  player.tap_label("Learn");
  EXPECT_TRUE(knows(player.hero(), next));
}

TEST(Touch, SiegeFitsEveryWorkshop) {
  const Content& content = shipped_rules().content;
  for (const auto trade : content.trade.refs()) {
    State state = rich_state();
    stand_at(state, trade);
    Handset player(state);
    player.inspect();
    player.tap("gather");
    player.choose("About this workshop");
    player.inspect();
    EXPECT_THAT(player.text(), HasSubstr("Time in safety"));
    for (const Offer& offer : offers_at(content, state, 0, trade)) {
      player.choose(content.service[offer.service].name);
      player.inspect();
    }
    EXPECT_THAT(player.faults, IsEmpty());
  }
}

TEST(Touch, SiegeFitsTheBagAndTheHud) {
  State state = late_state();
  add_piece(state, {.weapon = shipped_rules().content.weapon.find("hammer")});
  state.wave = waves_per_round;
  Handset player(state);
  player.inspect();
  player.tap("bag");
  for (const char* tab : {"Skills", "Supplies", "Hero", "Foes", "Gear"}) {
    player.tap_label(tab);
    player.inspect();
  }
  player.drag({200, 280}, {200, 100});
  player.inspect();
  player.tap_label("Close");
  player.tap("ready");
  player.wait(30);
  player.inspect();
  EXPECT_THAT(player.faults, IsEmpty());
}

TEST(Touch, SiegeFitsTheClassesAndAFirstNight) {
  Playtest player(support::phone("siege"));
  player.choose("Siege");
  player.wait(15);
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.choose("Knight");
  player.wait(15);
  EXPECT_THAT(player.text(), HasSubstr("Drag on the left"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.touch({{0, player.zone_of("ready")}});
  player.touch({}, 40);
  EXPECT_EQ(state_on_screen(player).phase, Phase::wave);
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

}  // namespace
}  // namespace siege
