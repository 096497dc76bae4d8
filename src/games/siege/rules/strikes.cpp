// The forms that an attack on the village's side can take, whoever makes it.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

void loose_shots(Turn& turn, const Strike& strike, const Delivery& delivery) {
  const ShotKind& kind = turn.content.shot[*strike.shot];
  const float step = strike.count > 1 ? core::radians(strike.arc) / core::to_float(strike.count - 1) : 0;
  const float range =
      kind.lobbed ? std::min(core::distance(delivery.from, delivery.mark), strike.reach) : strike.reach;
  const auto capped = [](int count) {
    return static_cast<std::uint8_t>(std::clamp(count, 0, most_struck - 1));
  };
  for (int index = 0; index < strike.count; ++index) {
    const Shot shot{
        .id = turn.new_id(),
        .kind = *strike.shot,
        .position = delivery.from,
        .direction = core::unit(core::rotated(delivery.facing, fan_angle(index, strike.count, step))),
        .range = range,
        .impact = impact_of(strike, delivery.seat),
        .flight = range,
        .point_blank = delivery.point_blank,
        .pierces = capped(kind.pierces + delivery.pierces),
        .chains = capped(kind.chains + delivery.chains)};
    turn.state.shots.push_back(shot);
    turn.emit({EventKind::shot, unnamed, shot.position, shot.direction, 0, delivery.seat, shot.kind.index});
  }
}

Vec2 slam_centre(const Strike& strike, const Delivery& delivery) {
  return delivery.from + delivery.facing * strike.reach;
}

bool land_blow(Turn& turn, const Strike& strike, const Delivery& delivery) {
  const Impact impact = impact_of(strike, delivery.seat);
  const sim::Circle bounds = strike.form == Form::slam
                                 ? sim::Circle{slam_centre(strike, delivery), strike.radius}
                                 : sim::Circle{delivery.from, strike.reach + strike.radius};
  if (strike.form == Form::slam) announce_blast(turn, bounds, strike.element, delivery.seat);
  bool landed = false;
  turn.for_enemies_in(bounds, [&](Enemy& enemy) {
    if (!blow_covers(strike, delivery, circle_of(turn.content, enemy))) return;
    hit_enemy(turn, enemy, impact, core::unit(enemy.body.position - delivery.from, delivery.facing));
    landed = true;
  });
  return landed;
}

void pulse(Turn& turn, const Zone& zone) {
  announce_blast(turn, {zone.position, zone.radius}, zone.element, zone.impact.seat);
  turn.for_enemies_in({zone.position, zone.radius}, [&](Enemy& enemy) {
    hit_enemy(turn, enemy, zone.impact, core::unit(enemy.body.position - zone.position, {0, 1}));
  });
}

}  // namespace

Impact impact_of(const Strike& strike, Seat seat) {
  // Within what a state may hold, however extreme the content and the bonuses.
  return {.damage = std::min(strike.damage, 1e12F),
          .knock_back = std::min(strike.knock_back, 100.0F),
          .stun = strike.stun,
          .seat = seat,
          .burn = std::min(strike.burn, 10.0F),
          .slow = core::saturate(strike.slow),
          .expose = std::min(strike.expose, 10.0F)};
}

bool blow_covers(const Strike& strike, const Delivery& delivery, const sim::Circle& target) {
  switch (strike.form) {
    case Form::sweep:
      return sim::overlaps_cone(target, {delivery.from, strike.reach}, delivery.facing,
                                core::radians(strike.arc) / 2);
    case Form::thrust:
      return sim::overlaps_lane(target, delivery.from, delivery.facing, strike.reach, 2 * strike.radius);
    case Form::slam: return sim::overlaps(target, sim::Circle{slam_centre(strike, delivery), strike.radius});
    default: return false;
  }
}

bool deliver(Turn& turn, const Strike& strike, const Delivery& delivery) {
  switch (strike.form) {
    case Form::shoot: loose_shots(turn, strike, delivery); return false;
    case Form::summon: call_minions(turn, strike, delivery, strike.count); return false;
    case Form::cast:
      turn.state.zones.push_back({.id = turn.new_id(),
                                  .element = strike.element,
                                  .position = delivery.mark,
                                  .radius = std::min(strike.radius, widest_zone),
                                  .impact = impact_of(strike, delivery.seat),
                                  .total = ticks_for(strike.delay),
                                  .pulses = strike.count});
      return false;
    default: return land_blow(turn, strike, delivery);
  }
}

void announce_blast(Turn& turn, const sim::Circle& area, Element element, Seat seat) {
  turn.emit(
      {EventKind::blast, 0, area.centre, {0, 1}, area.radius, seat, static_cast<std::uint16_t>(element)});
}

void trait_burst(Turn& turn, Vec2 position, Element element, float damage, Seat seat) {
  deliver(turn,
          {.form = Form::cast,
           .element = element,
           .damage = damage,
           .radius = turn.content.traits.burst_radius,
           .delay = 0},
          {.mark = position, .seat = seat});
}

void step_zones(Turn& turn) {
  std::vector<Zone>& zones = turn.state.zones;
  // A pulse may set off further zones, which wait for the next tick.
  const int present = static_cast<int>(zones.size());
  for (int index = 0; index < present; ++index) {
    Zone& zone = zones[index];
    if (++zone.elapsed < zone.total) continue;
    zone.elapsed = 0;
    --zone.pulses;
    pulse(turn, Zone(zone));
  }
  std::erase_if(zones, [](const Zone& zone) { return zone.pulses == 0; });
}

}  // namespace siege
