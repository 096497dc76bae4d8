// What falls to the ground, and how it finds its way to a hero.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// With this many on the ground, further stacks go straight to the nearest hero.
constexpr std::size_t most_pickups = 300;
constexpr Tick settle_ticks = 18;
constexpr float toss_speed = 4;
constexpr float flight_speed = 16;
constexpr float catch_range = 0.5F;

// The nearest living hero who has room for it.
Hero* taker_of(Turn& turn, const Pickup& pickup) {
  Hero* nearest = nullptr;
  const auto gap = [&](const Hero& hero) {
    return core::length_squared(hero.body.position - pickup.position);
  };
  for (Hero& hero : turn.state.heroes) {
    if (!hero.alive() || (pickup.gear && bag_is_full(turn.content, hero))) continue;
    if (nearest == nullptr || gap(hero) < gap(*nearest)) nearest = &hero;
  }
  return nearest;
}

void collect(Turn& turn, Hero& hero, const Pickup& pickup) {
  Event event{.subject = pickup.id, .position = pickup.position, .seat = turn.seat_of(hero)};
  if (pickup.gear) {
    hero.weapons.push_back(*pickup.gear);
    event.kind = EventKind::weapon_found;
    event.index = pickup.gear->weapon.index;
  } else {
    give(hero, pickup.stack);
    event.kind = EventKind::pickup;
    event.index = pickup.stack.item.index;
    event.amount = core::to_float(pickup.stack.count);
  }
  turn.emit(event);
}

void toss(Turn& turn, Pickup pickup) {
  pickup.id = turn.new_id();
  pickup.velocity = turn.state.loot_random.in_disc(toss_speed);
  if (pickup.gear || turn.state.pickups.size() < most_pickups) {
    turn.state.pickups.push_back(pickup);
  } else if (Hero* hero = taker_of(turn, pickup)) {
    collect(turn, *hero, pickup);
  }
}

// True once it has been collected.
bool step_pickup(Turn& turn, Pickup& pickup) {
  add_capped(pickup.age, 1);
  Hero* hero = pickup.age >= settle_ticks ? taker_of(turn, pickup) : nullptr;
  if (hero != nullptr &&
      core::within(hero->body.position, pickup.position, turn.content.heroes.magnet_range)) {
    if (core::within(hero->body.position, pickup.position, catch_range)) {
      collect(turn, *hero, pickup);
      return true;
    }
    pickup.velocity =
        core::mix(pickup.velocity, core::unit(hero->body.position - pickup.position) * flight_speed, 0.2F);
  } else {
    pickup.velocity = core::length_squared(pickup.velocity) > 0.01F ? pickup.velocity * 0.9F : Vec2{0, 0};
  }
  pickup.position += pickup.velocity * core::tick_seconds;
  return false;
}

}  // namespace

void scatter(Turn& turn, std::span<const Drop> drops, float factor, Vec2 position) {
  for (const Drop& drop : drops) {
    if (!turn.state.loot_random.chance(drop.chance)) continue;
    // A fraction is that chance of one more.
    const int count =
        core::floor_to_int(core::to_float(drop.count) * factor + turn.state.loot_random.fraction());
    if (count > 0) toss(turn, {.stack = {drop.item, count}, .position = position});
  }
}

// A rare weapon that the hero lacks, their own class's first, and the better for a later round.
Gear boss_weapon(Turn& turn, const Hero& hero) {
  const core::Table<Weapon>& weapons = turn.content.weapon;
  const int chosen = turn.state.loot_random.weighted(weapons.size(), [&](int index) {
    const Weapon& weapon = weapons.entries[index];
    if (!weapon.rare) return 0.0F;
    if (std::ranges::find(hero.weapons, weapons.ref(index), &Gear::weapon) != hero.weapons.end())
      return 1e-4F;
    return weapon.style == turn.content.class_[hero.class_].style ? 1e4F : 1.0F;
  });
  return {weapons.ref(chosen), core::round_to_int(round_gain(turn.state, 2))};
}

void reward_kill(Turn& turn, const Enemy& enemy) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const float factor = round_gain(turn.state, turn.content.waves.reward_gain);
  const Drop coins{turn.content.heroes.coin, kind.coins};
  add_capped(turn.state.kills, 1);
  scatter(turn, {&coins, 1}, factor, enemy.body.position);
  scatter(turn, kind.drops, factor, enemy.body.position);
  for (Hero& hero : turn.state.heroes) {
    gain_xp(turn, hero, core::round_to_int(core::to_float(kind.xp) * factor));
    if (kind.boss) toss(turn, {.gear = boss_weapon(turn, hero), .position = enemy.body.position});
  }
}

void step_pickups(Turn& turn) {
  std::vector<Pickup>& pickups = turn.state.pickups;
  auto kept = pickups.begin();
  for (Pickup& pickup : pickups) {
    if (!step_pickup(turn, pickup)) *kept++ = pickup;
  }
  pickups.erase(kept, pickups.end());
}

}  // namespace siege
