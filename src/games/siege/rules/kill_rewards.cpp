// What a kill pays.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Whoever hit it last, if that was lately.
Hero* slayer_of(Turn& turn, const Enemy& enemy) {
  if (enemy.provoked == 0 || enemy.foe >= turn.state.heroes.size()) return nullptr;
  Hero& hero = turn.state.heroes[enemy.foe];
  return hero.in_play() ? &hero : nullptr;
}

void reward_slayer(Turn& turn, Hero& hero, const Boosts& boosts) {
  if (boosts.has(Stat::kill_healing))
    restore_health(turn, hero, core::to_float(boosts.amount(Stat::kill_healing)));
  for (AbilitySlot& slot : hero.abilities) {
    slot.wait =
        std::max(0, slot.wait - core::round_to_int(core::to_float(slot.total) * boosts.share(Stat::flow)));
  }
}

// Each drop makes the next rarer, up to a limit for the wave, so that every one is worth a look.
void drop_gear(Turn& turn, const Enemy& enemy) {
  const GearRules& rules = turn.content.gear;
  State& state = turn.state;
  const int rounds_of_drops = state.gear_dropped / players_present(state);
  if (rounds_of_drops >= rules.drops_per_wave) return;
  const float chance = rules.drop_chance * turn.content.enemy[enemy.kind].threat;
  if (!state.loot_random.chance(chance / core::to_float(1 + 3 * rounds_of_drops))) return;
  auto players = present_heroes(state);
  const Hero& hero = *std::next(players.begin(), state.gear_dropped++ % players_present(state));
  const bool armour = state.loot_random.chance(rules.armour_share);
  toss(turn, {.gear = armour ? found_armour(turn, hero) : found_weapon(turn, hero),
              .position = enemy.body.position});
}

// Any boss may leave any rare material, so that no recipe waits on the luck of meeting one of them.
void drop_boss_loot(Turn& turn, const Hero& hero, Vec2 position) {
  const core::Table<Item>& items = turn.content.item;
  toss(turn, {.gear = boss_weapon(turn, hero), .position = position});
  toss(turn, {.gear = boss_armour(turn, hero), .position = position});
  const int material = turn.state.loot_random.weighted(items.size(), [&](int index) {
    return items.entries[index].rare ? 1 / (1 + core::to_float(count_of(hero, items.ref(index)))) : 0;
  });
  if (material >= 0) toss(turn, {.stack = {items.ref(material), 1}, .position = position});
}

}  // namespace

void reward_kill(Turn& turn, const Enemy& enemy) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const float factor = round_gain(turn.state, turn.content.waves.reward_gain);
  const Hero* slayer = slayer_of(turn, enemy);
  float greed = 1;
  add_capped(turn.state.kills, 1);
  for (Hero& hero : present_heroes(turn.state)) {
    const Boosts boosts = boosts_of(turn.content, hero);
    gain_xp(turn, hero,
            core::round_to_int(core::to_float(kind.xp) * factor * boosts.factor(Stat::experience)));
    greed = std::max(greed, boosts.factor(Stat::coins));
    if (&hero == slayer) reward_slayer(turn, hero, boosts);
    if (kind.boss) drop_boss_loot(turn, hero, enemy.body.position);
  }
  const Drop coins{turn.content.heroes.coin, kind.coins};
  const float bounty = 1 + core::to_float(turn.state.plan.bounty) / 100;
  scatter(turn, {&coins, 1}, factor * greed * bounty, enemy.body.position);
  scatter(turn, kind.drops, factor, enemy.body.position);
  if (!kind.boss) drop_gear(turn, enemy);
}

}  // namespace siege
