// Minions circle their caller, and dart at whatever is near the place that they were sent to.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr float leash = 7;
constexpr float orbit_radius = 1.4F;
constexpr float orbit_rate = 1.5F;  // radians a second
constexpr std::size_t most_minions = 96;

void fly(Body& body, Vec2 goal, float speed) {
  body.facing = core::unit(goal - body.position, body.facing);
  body.position += core::limit_length(goal - body.position, speed * core::tick_seconds);
  body.keep(Doing::walk);
}

const Enemy* prey_of(Turn& turn, const Minion& minion, const Hero& caller) {
  const Enemy* sent_at = turn.nearest_enemy({caller.body.position + minion.post, leash / 2});
  return sent_at != nullptr ? sent_at : turn.nearest_enemy({caller.body.position, leash});
}

void bite(Turn& turn, Minion& minion, const Enemy& prey) {
  Strike strike = turn.content.minion[minion.kind].strike;
  strike.damage = minion.impact.damage;
  strike.burn += minion.impact.burn;
  strike.slow += minion.impact.slow;
  strike.expose += minion.impact.expose;
  Body& body = minion.body;
  body.facing = core::unit(prey.body.position - body.position, body.facing);
  body.begin(Doing::strike, ticks_for(strike.recover));
  deliver(turn, strike, {body.position, body.facing, prey.body.position, minion.seat});
}

void step_minion(Turn& turn, Minion& minion) {
  const MinionKind& kind = turn.content.minion[minion.kind];
  const Hero& caller = turn.state.heroes[minion.seat];
  Body& body = minion.body;
  body.advance();
  if (!body.at_ease() && !body.done()) return;

  const Enemy* prey = prey_of(turn, minion, caller);
  if (prey == nullptr) {
    const float angle =
        core::to_seconds(turn.state.tick) * orbit_rate + 2.1F * core::to_float(minion.id % 64);
    fly(body, caller.body.position + core::direction(angle) * orbit_radius, kind.speed);
  } else if (body.doing == Doing::wind_up) {
    bite(turn, minion, *prey);
  } else if (sim::overlaps({body.position, kind.strike.reach * 0.6F}, circle_of(turn.content, *prey))) {
    body.begin(Doing::wind_up, ticks_for(kind.strike.wind_up));
  } else {
    // Each comes at its own side, or they would all fly as one.
    const Vec2 side = core::direction(2.1F * core::to_float(minion.id % 64)) * (kind.strike.reach * 0.5F);
    fly(body, prey->body.position + side, kind.speed);
  }
}

void give_orders(const Content& content, Minion& minion, const Strike& strike, const Delivery& delivery) {
  minion.life = ticks_for(content.minion[minion.kind].lasts);
  minion.impact = impact_of(strike, delivery.seat);
  minion.post = delivery.mark - delivery.from;
}

}  // namespace

void call_minions(Turn& turn, const Strike& strike, const Delivery& delivery, int count) {
  for (int index = 0; index < count && turn.state.minions.size() < most_minions; ++index) {
    const Vec2 out =
        core::rotated(delivery.facing, fan_angle(index, count, core::tau / core::to_float(count)));
    Minion minion{.id = turn.new_id(),
                  .kind = *strike.minion,
                  .seat = delivery.seat,
                  .body = {delivery.from + out * orbit_radius, delivery.facing}};
    give_orders(turn.content, minion, strike, delivery);
    turn.state.minions.push_back(minion);
    turn.emit(
        {EventKind::minion_called, unnamed, minion.body.position, out, 0, minion.seat, minion.kind.index});
  }
}

void keep_minions(Turn& turn, const Strike& strike, const Delivery& delivery) {
  int kept = 0;
  for (Minion& minion : turn.state.minions) {
    if (minion.seat != delivery.seat || minion.kind != strike.minion || kept == strike.count) continue;
    give_orders(turn.content, minion, strike, delivery);
    ++kept;
  }
  if (kept < strike.count) call_minions(turn, strike, delivery, 1);
}

void step_minions(Turn& turn) {
  for (Minion& minion : turn.state.minions) {
    count_down(minion.life);
    step_minion(turn, minion);
  }
  std::erase_if(turn.state.minions, [](const Minion& minion) { return minion.life == 0; });
}

}  // namespace siege
