// What lies on the ground, and how it finds its way to a hero.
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
    if (!hero.in_play() || (pickup.gear && !has_room_for(turn.content, hero, *pickup.gear))) continue;
    if (nearest == nullptr || gap(hero) < gap(*nearest)) nearest = &hero;
  }
  return nearest;
}

void collect(Turn& turn, Hero& hero, const Pickup& pickup) {
  if (pickup.gear) return gain_piece(turn, hero, *pickup.gear);
  give(hero, pickup.stack);
  turn.emit({.kind = EventKind::pickup,
             .subject = unnamed,
             .position = pickup.position,
             .amount = core::to_float(pickup.stack.count),
             .seat = turn.seat_of(hero),
             .index = pickup.stack.item.index});
}

// At dawn the night's spoils come of themselves. Gear and what is rare wait to be fetched, so that
// companions can settle who has them.
bool is_called_in(const Turn& turn, const Pickup& pickup) {
  const State& state = turn.state;
  return state.phase == Phase::break_ && state.fighting_ticks > 0 &&
         state.phase_ticks < core::to_ticks(turn.content.waves.spoils_time) && !pickup.gear &&
         !turn.content.item[pickup.stack.item].rare;
}

// True once it is gone. `magnets` are the heroes' ranges, by seat.
bool step_pickup(Turn& turn, Pickup& pickup, std::span<const float> magnets) {
  add_capped(pickup.age, 1);
  Hero* hero = pickup.age >= settle_ticks ? taker_of(turn, pickup) : nullptr;
  if (hero != nullptr && (is_called_in(turn, pickup) ||
                          core::within(hero->body.position, pickup.position, magnets[turn.seat_of(*hero)]))) {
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
  return pickup.gear && pickup.age >= core::to_ticks(turn.content.gear.lies_for);
}

}  // namespace

void toss(Turn& turn, Pickup pickup) {
  pickup.id = turn.new_id();
  pickup.velocity = turn.state.loot_random.in_disc(toss_speed);
  if (pickup.gear || turn.state.pickups.size() < most_pickups) {
    turn.state.pickups.push_back(std::move(pickup));
  } else if (Hero* hero = taker_of(turn, pickup)) {
    collect(turn, *hero, pickup);
  }
}

void scatter(Turn& turn, std::span<const Drop> drops, float factor, Vec2 position) {
  for (const Drop& drop : drops) {
    if (!turn.state.loot_random.chance(drop.chance)) continue;
    // A fraction is that chance of one more.
    const int count =
        core::floor_to_int(core::to_float(drop.count) * factor + turn.state.loot_random.fraction());
    if (count > 0) toss(turn, {.stack = {drop.item, count}, .position = position});
  }
}

void step_pickups(Turn& turn) {
  std::vector<Pickup>& pickups = turn.state.pickups;
  if (pickups.empty()) return;
  std::array<float, seat_limit> magnets{};
  for (const Hero& hero : turn.state.heroes) {
    const float range = turn.content.heroes.magnet_range * boosts_of(turn.content, hero).factor(Stat::magnet);
    magnets[turn.seat_of(hero)] = std::max(range, catch_range);
  }
  auto kept = pickups.begin();
  for (Pickup& pickup : pickups) {
    if (step_pickup(turn, pickup, magnets)) continue;
    if (&*kept != &pickup) *kept = std::move(pickup);
    ++kept;
  }
  pickups.erase(kept, pickups.end());
}

}  // namespace siege
