// Ways to begin late: at a later round, in the middle of a horde, or as a guest who has missed rounds.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// What a hero who had played that far would have, for each unit of the round's logarithm.
constexpr float levels_gained = 13;
constexpr float upgrades_gained = 2.2F;
constexpr float coins_saved = 80;
constexpr float potions_saved = 1;
constexpr float tiers_built = 1.3F;
constexpr float braces_built = 1;
constexpr float turrets_built = 3;
constexpr float traps_built = 2;
constexpr float fixture_tiers = 0.6F;
constexpr float experience_earned = 120;
// Of the levels and upgrades, for a guest who was away. Staying must always be the better deal.
constexpr float missed_share = 0.7F;

int gained(const State& state, float rate) {
  return core::round_to_int(round_gain(state, rate) - 1);
}

// The first tier of each turret or trap.
std::vector<Design> designs_of(const Content& content, FixtureSort sort) {
  std::vector<Design> designs;
  for (const Ref<Item> kit : content.item.refs()) {
    const std::optional<Design> design = design_of(content, kit);
    if (design && design->sort == sort) designs.push_back(*design);
  }
  return designs;
}

// Beside each gate in turn, then on its other side, then farther along: turrets within the walls and traps
// without.
void post_defences(Turn& turn, FixtureSort sort, int count, int tier) {
  const std::vector<Design> designs = designs_of(turn.content, sort);
  const int limit = designs.empty() ? 0 : allowance_of(turn.content, turn.state.village, sort).limit;
  for (int index = 0; index < std::min(count, limit); ++index) {
    Design design = designs[(index + index / 4) % designs.size()];
    for (int step = 0; step < tier; ++step) design = next_tier(turn.content, design).value_or(design);
    const Side side = core::enum_values<Side>[index % 4];
    const int pair = index / 8;
    const float along = (1.5F + 2.5F * core::to_float(pair)) * (index / 4 % 2 == 0 ? 1.0F : -1.0F);
    const float out = sort == FixtureSort::turret ? -1.6F : 2.2F;
    const Vec2 site = gate_position(side) + outward(side) * out + core::perpendicular(outward(side)) * along;
    if (!site_refusal(turn.content, turn.state, design, site)) build_fixture(turn, design, site);
  }
}

// Always towards the nearest notable, and in the class's own region while it has one left.
void spend_skill_points(Turn& turn, Hero& hero) {
  const Content& content = turn.content;
  while (hero.skill_points > 0) {
    std::optional<std::pair<std::size_t, Ref<Skill>>> best;
    for (const Ref<Skill> goal : content.skill.refs()) {
      if (!content.skill[goal].notable) continue;
      const std::vector<Ref<Skill>> path = path_to(content, hero, goal);
      const bool abroad = content.skill[goal].region != content.class_[hero.class_].style;
      const std::size_t cost = path.size() + (abroad ? content.skill.size() : 0);
      if (!path.empty() && (!best || cost < best->first)) best = {cost, path.front()};
    }
    if (!best) return;
    carry_out(turn, hero, Learn{best->second});
  }
}

// In place of whatever was there.
void issue(Turn& turn, Hero& hero, Gear piece, int upgrades) {
  piece.upgrades = upgrades;
  if (piece.armour) lose_piece(hero, hero.id_in(slot_for(turn.content, piece)));
  gain_piece(turn, hero, piece);
}

void issue_armour_set(Turn& turn, Hero& hero, int upgrades) {
  const Content& content = turn.content;
  const std::optional<Ref<ArmourSet>> set = content.armour[*found_armour(turn, hero).armour].set;
  for (const Ref<Armour> armour : content.armour.refs()) {
    if (content.armour[armour].set == set)
      issue(turn, hero, make_armour(turn, armour, content.gear.attributes_rolled, 0), upgrades);
  }
}

void equip_hero(Turn& turn, Hero& hero) {
  const Content& content = turn.content;
  const int upgrades = gained(turn.state, upgrades_gained);
  hero.gear.front() =
      make_weapon(turn, content.class_[hero.class_].weapon, best_tier_found(content, turn.state), upgrades);
  hero.id_in(Slot::hand) = hero.gear.front().id;
  issue(turn, hero, boss_weapon(turn, hero), upgrades);
  issue_armour_set(turn, hero, upgrades);
  hero.skill_points = gained(turn.state, levels_gained);
  hero.level += hero.skill_points;
  spend_skill_points(turn, hero);
  give(hero, {content.heroes.coin, gained(turn.state, coins_saved)});
  give(hero, {content.potion[hero.potion].item, gained(turn.state, potions_saved)});
  hero.health = stats_of(content, hero).full_health;
}

void build_walls_to(Turn& turn, int tier) {
  const Ref<WallTier> reached = turn.content.wall_tier.ref(std::min(tier, turn.content.wall_tier.size() - 1));
  raise_walls(turn, reached, full_wall_health(turn.content, reached));
}

}  // namespace

void equip_for_round(Turn& turn) {
  State& state = turn.state;
  for (Hero& hero : state.heroes) equip_hero(turn, hero);
  for (Station& station : state.village.stations) station.experience = gained(state, experience_earned);
  build_walls_to(turn, gained(state, tiers_built));
  state.village.braces = gained(state, braces_built);
  post_defences(turn, FixtureSort::turret, gained(state, turrets_built), gained(state, fixture_tiers));
  post_defences(turn, FixtureSort::trap, gained(state, traps_built), gained(state, fixture_tiers));
}

// It raises what is below par and adds nothing to the rest, so a second absence earns no second gift.
void catch_up(Turn& turn, Hero& hero) {
  const Content& content = turn.content;
  const State& state = turn.state;
  const bool whole = hero.health >= stats_of(content, hero).full_health;
  const int upgrades = gained(state, upgrades_gained * missed_share);
  const int level = std::min(1 + gained(state, levels_gained * missed_share), state.heroes.front().level);
  if (hero.level == 1 && level > 1 && !bag_is_full(content, hero)) issue_armour_set(turn, hero, upgrades);
  for (Gear& piece : hero.gear) {
    if (slot_of(hero, piece.id)) piece.upgrades = std::max(piece.upgrades, upgrades);
    if (piece.id == hero.id_in(Slot::hand) && piece.tier.index < best_tier_found(content, state).index)
      piece.tier = best_tier_found(content, state);
  }
  if (level > hero.level) {
    add_capped(hero.skill_points, level - std::exchange(hero.level, level));
    turn.emit(EventKind::level, hero, hero.class_.index, core::to_float(level));
  }
  if (whole) hero.health = stats_of(content, hero).full_health;
}

void prepare_horde(Turn& turn) {
  build_walls_to(turn, turn.content.wall_tier.size());
  post_defences(turn, FixtureSort::turret, 8, 1);
  post_defences(turn, FixtureSort::trap, 8, 0);
  turn.state.plan.arrivals.clear();
  begin_wave(turn);
  keep_horde(turn);
}

void keep_horde(Turn& turn) {
  State& state = turn.state;
  state.village.health = full_wall_health(turn.content, state.village.tier);
  refill_horde(turn);
}

}  // namespace siege
