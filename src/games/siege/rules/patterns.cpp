// Where an attack's markers lie.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// A cage has room for this many more circles than it gets, and that is the way out.
constexpr int cage_gap = 2;

bool falls_on_target(const Attack& attack) {
  return attack.move == Move::blast || attack.move == Move::leap || attack.move == Move::blink;
}

void lay_plainly(Turn& turn, const Enemy& enemy, const Attack& attack, int index, Marker& marker) {
  if (falls_on_target(attack)) {
    marker.position = enemy.landing;
    if (index != attack.count / 2) marker.position += turn.state.combat_random.in_disc(attack.spread);
  } else if (attack.move == Move::summon) {
    marker.position += turn.state.combat_random.heading() * attack.spread;
  } else {
    const float angle = fan_angle(index, attack.count, core::radians(attack.spread));
    if (attack.count > 1) marker.direction = core::unit(core::rotated(enemy.body.facing, angle));
  }
}

// `turned` is an angle that all of the attack's markers share.
void lay(Turn& turn, const Enemy& enemy, const Attack& attack, int index, float turned, Marker& marker) {
  const float place = core::to_float(index);
  switch (attack.pattern) {
    case Pattern::plain: return lay_plainly(turn, enemy, attack, index, marker);
    case Pattern::line: marker.position += enemy.body.facing * (attack.spread * (place + 1)); return;
    case Pattern::cage: {
      const float angle = turned + core::tau * place / core::to_float(attack.count + cage_gap);
      marker.position = enemy.landing + core::direction(angle) * attack.spread;
      return;
    }
    case Pattern::ripple:
      marker.direction = core::unit(core::direction(turned + core::radians(attack.spread) * place));
      marker.inner = attack.size * place;
      marker.size = marker.inner + attack.size;
      return;
  }
}

}  // namespace

void announce_attack(Turn& turn, const Enemy& enemy, const Attack& attack) {
  const bool turns = attack.pattern == Pattern::cage || attack.pattern == Pattern::ripple;
  const float turned = turns ? turn.state.combat_random.range(0, core::tau) : 0;
  const bool at_walls = enemy.goal == Goal::walls && attack.move != Move::blink;
  for (int index = 0; index < attack.count; ++index) {
    Marker marker{.id = turn.new_id(),
                  .owner = enemy.id,
                  .attack = enemy.attack,
                  .shape = attack.shape,
                  .position = is_lunging(enemy, attack) ? enemy.landing : enemy.body.position,
                  .direction = enemy.body.facing,
                  .size = attack.size,
                  .width = attack.shape == Shape::cone ? core::radians(attack.width) : attack.width,
                  .total = ticks_for(attack.wind_up + attack.stagger * core::to_float(index)),
                  .repeats = static_cast<std::uint8_t>(attack.repeats),
                  .at_walls = at_walls && index == attack.count / 2};
    if (attack.move == Move::leap) marker.total += leap_ticks;
    lay(turn, enemy, attack, index, turned, marker);
    turn.state.markers.push_back(marker);
  }
  turn.emit({EventKind::wind_up, enemy.id, enemy.body.position, enemy.body.facing, attack.wind_up, no_seat,
             enemy.attack.index});
}

}  // namespace siege
