#include "core/audit.hpp"
#include "core/encode.hpp"
#include "dash/duel/rig.hpp"
#include "games/dash/bot/duel/tactician.hpp"
#include "games/dash/rules/dash.hpp"
#include "games/dash/rules/duel/menu.hpp"
#include "support/folders.hpp"
#include "support/random_fields.hpp"

namespace dash {
namespace {

// A duel between cards that are drawn at random from the shipped ones.
struct Brawl {
  const Content& content;
  core::Random random;
  Sides sides;
  Duel duel;
  Events events;  // of the last tick

  Brawl(const Content& cards, core::Seed seed) : content(cards), random(core::Random::from(seed)) {
    std::vector<Ref<Unit>> units = content.unit.refs();
    random.shuffle(units);
    sides = muster(content, {units.begin(), units.begin() + 3}, {units.begin() + 3, units.begin() + 6});
    std::vector<Ref<Enemy>> enemies(random.between(1, 3));
    for (Ref<Enemy>& enemy : enemies) enemy = core::Table<Enemy>::ref(random.below(content.enemy.size()));
    face(content, sides, enemies, random.between(100, 250));
    sides.rings = random.below(120);
    sides.red_rings = random.below(3);
    sides.fleeing = random.chance(0.25F);
    duel = start_duel(content, sides, seed);
  }

  // Skips the ticks on which nothing happens.
  void step(Skill skill = {.slips = 1}) {
    std::optional<Order> order;
    if (duel.beat == Beat::choosing) order = choose_order(content, duel, sides, skill, random);
    duel.age = std::max(duel.age, (duel.age < impact_tick(duel) ? impact_tick(duel) : duel.length) - 1);
    events.clear();
    step_duel(content, duel, sides, order, events);
  }

  core::Problems problems(const core::Catalog& catalog) const {
    core::Problems found;
    core::audit(sides, "sides", catalog, found);
    core::audit(duel, "duel", catalog, found);
    if (found.empty()) validate(content, sides, found);
    if (found.empty()) validate(content, sides, duel, found);
    return found;
  }
};

void expect_sound_health(const Brawl& brawl, const Sides& before) {
  for (const Who who : everyone(before)) {
    EXPECT_LE(brawl.sides[who].hp, most_hp(brawl.content, brawl.sides, who));
    const auto hurt = [&](const Event& event) {
      return event.who == who && (event.kind == EventKind::struck || event.kind == EventKind::wounded);
    };
    EXPECT_TRUE(brawl.sides[who].stands() || !before[who].stands() ||
                std::ranges::any_of(brawl.events, hurt));
  }
}

TEST(RandomDuels, TheyEndAndEveryStateOnTheWayIsSound) {
  const core::Catalog catalog = core::catalog_of(shipped());
  for (core::Seed seed = 0; seed < 60; ++seed) {
    for (Brawl brawl(shipped(), seed); brawl.duel.beat != Beat::over;) {
      const Sides before = brawl.sides;
      brawl.step();
      ASSERT_EQ(to_string(brawl.problems(catalog)), "") << seed;
      ASSERT_LE(brawl.sides.red_rings, before.red_rings);
      expect_sound_health(brawl, before);
      for (const Event& event : brawl.events)
        ASSERT_EQ(std::ranges::count(brawl.events, event.subject, &Event::subject), 1);
    }
  }
}

int total(const Events& events, Who who, std::initializer_list<EventKind> kinds) {
  int sum = 0;
  for (const Event& event : events) sum += event.who == who && has(kinds, event.kind) ? event.amount : 0;
  return sum;
}

bool is_a_gamble(const Ability& ability) {
  return std::ranges::any_of(ability.effects, [](const Effect& effect) {
    return effect.chance < 100 || effect.on == Whom::random_foe;
  });
}

// What the menu or the intent told, while there is an action still to land.
std::optional<std::vector<Forecast>> told_of_action(const Brawl& brawl) {
  const Duel& duel = brawl.duel;
  if (duel.beat != Beat::acting || duel.age > 0) return std::nullopt;
  const Ability& ability = brawl.content.ability[*duel.action.ability];
  if (is_a_gamble(ability)) return std::nullopt;
  Sides unpaid = brawl.sides;
  if (duel.actor.side == Side::heroes) {
    unpaid.rings += ring_price(brawl.content, unpaid, duel.actor, ability);
    unpaid.red_rings += ability.red_rings;
  }
  return forecast(brawl.content, unpaid, duel.actor, duel.action);
}

TEST(RandomDuels, AForecastComesTrueWhenNothingIsDodgedOrCritical) {
  const auto is_luck = [](const Event& event) { return event.critical || event.kind == EventKind::dodged; };
  int compared = 0;
  for (core::Seed seed = 100; seed < 160; ++seed) {
    for (Brawl brawl(shipped(), seed); brawl.duel.beat != Beat::over;) {
      const auto told = told_of_action(brawl);
      const Group present = everyone(brawl.sides);
      brawl.step();
      if (!told || std::ranges::any_of(brawl.events, is_luck)) continue;
      ++compared;
      for (const Who who : present) {
        const auto found = std::ranges::find(*told, who, &Forecast::who);
        const Forecast expected = found == told->end() ? Forecast{} : *found;
        EXPECT_EQ(total(brawl.events, who, {EventKind::struck, EventKind::wounded}), expected.damage);
        EXPECT_EQ(total(brawl.events, who, {EventKind::healed, EventKind::revived}), expected.healing);
        EXPECT_EQ(total(brawl.events, who, {EventKind::shielded}), expected.shield);
      }
    }
  }
  EXPECT_GT(compared, 300);
}

template <class T>
void spoil_part(T& part, core::Random& random, const core::Catalog& catalog) {
  core::Value saved = core::encode(part, catalog);
  support::spoil(saved, random);
  core::Decoder(catalog, core::Decoder::Source::saved).read(saved, part);
}

TEST(RandomDuels, ASpoiledStateThatPassesValidationStaysSound) {
  const core::Catalog catalog = core::catalog_of(shipped());
  int played = 0;
  for (core::Seed seed = 0; seed < 300; ++seed) {
    Brawl brawl(shipped(), seed);
    for (int steps = brawl.random.below(30); steps > 0; --steps) brawl.step();
    spoil_part(brawl.duel, brawl.random, catalog);
    if (seed % 2 == 0) spoil_part(brawl.sides, brawl.random, catalog);
    if (!brawl.problems(catalog).empty()) continue;
    ++played;
    for (int steps = 0; steps < 15; ++steps) brawl.step();
    ASSERT_EQ(to_string(brawl.problems(catalog)), "") << seed;
  }
  EXPECT_GT(played, 30);
}

TEST(RandomDuels, TheTacticianNeverLooksAtTheDice) {
  for (core::Seed seed = 0; seed < 10; ++seed) {
    Brawl brawl(shipped(), seed);
    while (brawl.duel.beat != Beat::choosing && brawl.duel.beat != Beat::over) brawl.step();
    if (brawl.duel.beat == Beat::over) continue;
    Brawl twin = brawl;
    twin.duel.random = core::Random::from(seed + 99);
    EXPECT_EQ(choose_order(shipped(), brawl.duel, brawl.sides, {}, brawl.random),
              choose_order(shipped(), twin.duel, twin.sides, {}, twin.random));
  }
}

TEST(MakersPage, ItsExampleLoadsAndPlays) {
  const std::string page = platform::read_file(support::source_folder() / "docs/dash-units.md", 100'000);
  constexpr std::string_view fence = "```toml\n";
  const std::size_t start = page.find(fence) + fence.size();
  content::Library library = support::built_in_library();
  core::Problems problems = library.add(
      {"example", {{"dash/rules/lamplighter.toml", page.substr(start, page.find("```", start) - start)}}});
  const Content content = Dash::load(library, problems);
  ASSERT_EQ(to_string(problems), "");

  Brawl brawl(content, 1);
  brawl.sides = muster(content, {content.unit.find("lamplighter").value()}, {});
  face(content, brawl.sides, {content.enemy.find("snuffer").value()}, 100);
  brawl.sides.rings = 40;
  brawl.duel = start_duel(content, brawl.sides, 1);
  while (brawl.duel.beat != Beat::over) brawl.step({});
  EXPECT_EQ(brawl.duel.result, DuelResult::won);
  EXPECT_EQ(brawl.sides[hero()].form, 1);
}

TEST(MakersPage, ItNamesEveryChoice) {
  const std::string page = platform::read_file(support::source_folder() / "docs/dash-units.md", 100'000);
  const auto expect_all = [&](const auto& names) {
    for (const std::string_view name : names)
      EXPECT_NE(page.find("`" + std::string(name) + "`"), page.npos) << name;
  };
  expect_all(core::enum_names<Deed>);
  expect_all(core::enum_names<Trigger>);
  expect_all(core::enum_names<Measure>);
  expect_all(core::enum_names<Whom>);
  expect_all(core::enum_names<Stat>);
  expect_all(core::enum_names<Aim>);
}

}  // namespace
}  // namespace dash
