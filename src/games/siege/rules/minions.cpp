// Minions circle their caller, and dart at whatever comes near.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr float leash = 9;
constexpr float orbit_radius = 1.4F;
constexpr float orbit_rate = 1.5F;  // radians a second

void fly(Body& body, Vec2 goal, float speed) {
  body.facing = core::unit(goal - body.position, body.facing);
  body.position += core::limit_length(goal - body.position, speed * core::tick_seconds);
  body.keep(Doing::walk);
}

void step_minion(Turn& turn, Minion& minion) {
  const MinionKind& kind = turn.content.minion[minion.kind];
  const Hero& caller = turn.state.heroes[minion.seat];
  Body& body = minion.body;
  body.advance();
  if (!body.at_ease() && !body.done()) return;

  const Enemy* prey = turn.nearest_enemy({body.position, leash}, [&](const Enemy& enemy) {
    return core::within(enemy.body.position, caller.body.position, leash);
  });
  if (prey == nullptr) {
    const float angle = core::to_seconds(minion.life) * orbit_rate + 2.1F * core::to_float(minion.id % 64);
    return fly(body, caller.body.position + core::direction(angle) * orbit_radius, kind.speed);
  }
  if (body.doing == Doing::wind_up) {
    body.facing = core::unit(prey->body.position - body.position, body.facing);
    body.begin(Doing::strike, ticks_for(kind.strike.recover));
    deliver(turn, kind.strike, body, kind.strike.damage * stats_of(turn.content, caller).power, minion.seat);
  } else if (sim::overlaps({body.position, kind.strike.reach * 0.6F}, circle_of(turn.content, *prey))) {
    body.begin(Doing::wind_up, ticks_for(kind.strike.wind_up));
  } else {
    fly(body, prey->body.position, kind.speed);
  }
}

}  // namespace

void call_minions(Turn& turn, const Hero& hero, Ref<MinionKind> kind, int count) {
  for (int index = 0; index < count; ++index) {
    const Vec2 out =
        core::rotated(hero.body.facing, fan_angle(index, count, core::tau / core::to_float(count)));
    const Minion minion{.id = turn.new_id(),
                        .kind = kind,
                        .seat = turn.seat_of(hero),
                        .body = {hero.body.position + out * orbit_radius, hero.body.facing},
                        .life = ticks_for(turn.content.minion[kind].lasts)};
    turn.state.minions.push_back(minion);
    turn.emit({EventKind::minion_called, minion.id, minion.body.position, out, 0, minion.seat, kind.index});
  }
}

void step_minions(Turn& turn) {
  for (Minion& minion : turn.state.minions) {
    count_down(minion.life);
    step_minion(turn, minion);
  }
  std::erase_if(turn.state.minions, [](const Minion& minion) { return minion.life == 0; });
}

}  // namespace siege
