// Turrets shoot at the nearest enemy, and can be broken.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Finding the nearest of a horde is dear, so a turret that is winding up looks only this often.
constexpr Tick look_ticks = 4;

// The best of the heroes' bonuses.
float gunnery(const Turn& turn) {
  float factor = 1;
  for (const Hero& hero : present_heroes(turn.state)) {
    factor = std::max(factor, boosts_of(turn.content, hero).factor(Stat::turret_damage));
  }
  return factor;
}

void step_turret(Turn& turn, Turret& turret) {
  const Strike& strike = turn.content.turret[turret.kind].strike;
  Body& body = turret.body;
  body.advance();
  if (turret.condition <= 0 || (body.doing == Doing::strike && !body.done())) return;
  if (body.doing == Doing::wind_up && !body.done() && body.elapsed % look_ticks != 0) return;
  const Enemy* prey = turn.nearest_enemy({body.position, strike.reach});
  if (prey == nullptr) return body.keep(Doing::idle);

  const Vec2 aim = core::unit(prey->body.position - body.position, body.facing);
  turn_towards(body, aim, 0.6F);
  if (body.doing != Doing::wind_up) return body.begin(Doing::wind_up, ticks_for(strike.wind_up));
  if (!body.done()) return;
  body.facing = aim;
  body.begin(Doing::strike, ticks_for(strike.recover));
  turn.emit(EventKind::turret_fires, turret, strike.reach);
  deliver(turn, defence_strike(turn, strike), {body.position, aim, prey->body.position});
}

}  // namespace

float defence_power(const Content& content, const State& state) {
  return round_gain(state, content.base.defence_gain);
}

Strike defence_strike(const Turn& turn, Strike strike) {
  strike.damage *= defence_power(turn.content, turn.state) * gunnery(turn);
  return strike;
}

void hurt_turret(Turn& turn, Turret& turret, float damage) {
  const float health = turn.content.turret[turret.kind].health * defence_power(turn.content, turn.state);
  turn.emit(EventKind::turret_hit, turret, damage);
  if (turn.state.setup.horde > 0) return;
  turret.condition = core::saturate(turret.condition - damage / health);
  if (turret.condition > 0) return;
  turret.body.begin(Doing::fallen);
  turn.emit(EventKind::turret_broken, turret);
}

void step_turrets(Turn& turn) {
  for (Turret& turret : turn.state.village.turrets) step_turret(turn, turret);
}

}  // namespace siege
