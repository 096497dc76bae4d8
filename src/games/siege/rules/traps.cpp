// Traps and explosives wait for enemies to walk on to them.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

void set_off(const TrapKind& kind, Trap& trap) {
  trap.body.begin(Doing::wind_up, core::to_ticks(kind.strike.wind_up));
}

bool is_tripped(Turn& turn, const TrapKind& kind, const Trap& trap) {
  int crowd = 0;
  turn.for_enemies_in({trap.body.position, kind.trigger}, [&](const Enemy& enemy) {
    crowd += turn.content.enemy[enemy.kind].boss ? kind.crowd : 1;
  });
  return crowd >= kind.crowd;
}

// A blast throws enemies from its middle, and any other trap away from the village.
void catch_enemies(Turn& turn, const TrapKind& kind, const sim::Circle& area) {
  const Impact impact = impact_of(defence_strike(turn, kind.strike), no_seat);
  const Vec2 outwards = core::unit(area.centre, {0, 1});
  const auto hit = [&](Enemy& enemy) {
    hit_enemy(turn, enemy, impact,
              kind.explosive ? core::unit(enemy.body.position - area.centre, outwards) : outwards);
  };
  if (!kind.single) return turn.for_enemies_in(area, hit);
  if (Enemy* nearest = turn.nearest_enemy(area)) hit(*nearest);
}

void friendly_fire(Turn& turn, const Trap& source, const sim::Circle& area, float damage) {
  Village& village = turn.state.village;
  const auto caught = [&](const Body& body, float radius) {
    return sim::overlaps(area, sim::Circle{body.position, radius});
  };
  for (Hero& hero : turn.state.heroes) {
    if (caught(hero.body, hero_hurt_radius)) wound_hero(turn, hero, damage, area.centre);
  }
  if (sim::overlaps(area, yard_outside)) {
    damage_walls(turn, damage, sim::nearest_in(yard_outside, area.centre), source.id);
  }
  for (Turret& turret : village.turrets) {
    if (turret.condition > 0 && caught(turret.body, turn.content.turret[turret.kind].radius)) {
      hurt_turret(turn, turret, damage);
    }
  }
  for (Furniture& piece : village.furniture) {
    if (caught(piece.body, turn.content.furniture[piece.kind].radius)) piece.condition /= 2;
  }
  for (Trap& trap : village.traps) {
    const TrapKind& kind = turn.content.trap[trap.kind];
    if (kind.explosive && trap.body.doing == Doing::idle && caught(trap.body, kind.radius))
      set_off(kind, trap);
  }
}

void spring(Turn& turn, const TrapKind& kind, Trap& trap) {
  const sim::Circle area{trap.body.position, kind.strike.reach};
  trap.body.begin(Doing::strike, ticks_for(kind.strike.recover));
  if (turn.state.setup.horde == 0) {
    // Counted in whole uses, so that rounding never grants one more.
    const float uses = core::to_float(kind.uses);
    trap.condition = core::saturate(core::to_float(core::round_to_int(trap.condition * uses) - 1) / uses);
  }
  turn.emit({kind.explosive ? EventKind::explosion : EventKind::trap_sprung, trap.id, area.centre,
             trap.body.facing, area.radius, no_seat, trap.kind.index});
  catch_enemies(turn, kind, area);
  if (!kind.explosive) return;
  friendly_fire(
      turn, trap, area,
      kind.strike.damage * defence_power(turn.content, turn.state) * turn.content.base.friendly_fire);
}

void step_trap(Turn& turn, Trap& trap) {
  const TrapKind& kind = turn.content.trap[trap.kind];
  Body& body = trap.body;
  body.advance();
  if (body.doing == Doing::strike && !body.done()) return;
  if (trap.condition <= 0) return body.keep(Doing::fallen);
  if (body.doing != Doing::wind_up) {
    body.keep(Doing::idle);
    if (!is_tripped(turn, kind, trap)) return;
    set_off(kind, trap);
  }
  if (body.done()) spring(turn, kind, trap);
}

}  // namespace

void step_traps(Turn& turn) {
  for (Trap& trap : turn.state.village.traps) step_trap(turn, trap);
}

}  // namespace siege
