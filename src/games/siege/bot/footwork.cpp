#include "games/siege/bot/footwork.hpp"

#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

constexpr float sight = 7;
constexpr float arrived = 0.6F;
constexpr float look_ahead = 0.3F;  // seconds
constexpr Tick shot_warning = 40;   // about how long a shot in flight has been plain to see

const std::array<Vec2, 16>& compass() {
  static const std::array<Vec2, 16> directions = [] {
    std::array<Vec2, 16> all{};
    for (int index = 0; index < 16; ++index)
      all[index] = core::direction(core::tau * core::to_float(index) / 16);
    return all;
  }();
  return directions;
}

// Nobody reacts equally fast every time: most attacks are seen in about the usual time, and a few far later.
Tick time_to_notice(Id attack, Tick usual) {
  const float luck = core::to_float(core::scramble(attack) % 1000) / 1000;
  return core::round_to_int(core::to_float(usual) * (0.8F + 2 * core::square(core::square(luck))));
}

bool crosses_yard(Vec2 from, Vec2 to) {
  const int steps = core::ceil_to_int(core::distance(from, to));
  for (int step = 1; step < steps; ++step) {
    if (in_yard(core::mix(from, to, core::to_float(step) / core::to_float(steps)))) return true;
  }
  return false;
}

// Of the gates in the walls that `outside` looks on to, the one that is least out of the way.
Side gate_between(Vec2 inside, Vec2 outside) {
  return std::ranges::min(core::enum_values<Side>, {}, [&](Side side) {
    const Vec2 gate = gate_position(side);
    const bool faces = glm::dot(outside - gate, outward(side)) >= 0;
    return faces ? core::distance(inside, gate) + core::distance(gate, outside) : 1e9F;
  });
}

// `through` points from this side of the gate to the other.
Vec2 pass_gate(Vec2 from, Vec2 gate, Vec2 through) {
  const bool lined_up = core::within(from, gate - through * 0.75F, 1.6F);
  return gate + through * (lined_up ? 1.5F : -1.5F);
}

// Round one corner if that is enough, and otherwise across the yard.
Vec2 next_waypoint(const State& state, Vec2 from, Vec2 to) {
  if (!state.village.walls_stand() || (in_yard(from) && in_yard(to))) return to;
  if (in_yard(from)) {
    const Side side = gate_between(from, to);
    return pass_gate(from, gate_position(side), outward(side));
  }
  if (!in_yard(to)) {
    if (!crosses_yard(from, to)) return to;
    for (const Vec2 sign : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
      const Vec2 corner = sign * (yard.half + 2.0F);
      if (!crosses_yard(from, corner) && !crosses_yard(corner, to)) return corner;
    }
  }
  const Side side = gate_between(to, from);
  return pass_gate(from, gate_position(side), -outward(side));
}

}  // namespace

void Footwork::notice_solids(const Outlook& outlook) {
  constexpr float within_a_step = 4;
  solids_.clear();
  const auto notice = [&](const Body& body, const Blueprint& kind) {
    if (core::within(body.position, outlook.position(), within_a_step))
      solids_.push_back({body.position, kind.radius});
  };
  for (const Turret& turret : outlook.state.village.turrets) {
    if (turret.condition > 0) notice(turret.body, outlook.content.turret[turret.kind]);
  }
  for (const Furniture& piece : outlook.state.village.furniture)
    notice(piece.body, outlook.content.furniture[piece.kind]);
  if (in_yard(outlook.position())) return;
  for (const sim::Circle& pool : outlook.state.world.water) {
    if (sim::overlaps(pool, sim::Circle{outlook.position(), within_a_step})) solids_.push_back(pool);
  }
  for (const Node& node : outlook.state.world.nodes) {
    if (!core::within(node.position, outlook.position(), within_a_step) || node.left == 0) continue;
    const Resource& resource = outlook.content.resource[node.kind];
    if (resource.solid) solids_.push_back({node.position, resource.radius});
  }
}

void Footwork::notice_enemies(const Outlook& outlook) {
  const Vec2 here = outlook.position();
  const Strike& strike = outlook.strike();
  const float room =
      std::min(outlook.talent.spacing / (is_ranged(strike) ? 1.0F : 3.0F), range_of(strike) * 0.7F);
  const auto gap = [&](const sim::Circle& enemy) { return core::length_squared(enemy.centre - here); };
  enemies_.clear();
  for (const Enemy& enemy : outlook.state.enemies) {
    const bool walled_off = outlook.state.village.walls_stand() && in_yard(here) != enemy.inside;
    if (walled_off || !core::within(enemy.body.position, here, sight)) continue;
    const sim::Circle zone{enemy.body.position, outlook.content.enemy[enemy.kind].radius + room};
    enemies_.insert(std::ranges::upper_bound(enemies_, gap(zone), {}, gap), zone);
    if (std::ssize(enemies_) > outlook.talent.watches) enemies_.pop_back();
  }
}

void Footwork::notice_dangers(const Outlook& outlook) {
  const Content& content = outlook.content;
  const Vec2 here = outlook.position();
  dangers_.clear();
  for (const Marker& marker : outlook.state.markers) {
    const Move move = content.attack[marker.attack].move;
    if (!is_harmful(move) || !covers(marker, {here, 3})) continue;
    const bool travels = move == Move::shoot || move == Move::charge;
    dangers_.push_back({marker, marker.total - marker.elapsed + (travels ? 12 : 0)});
  }
  for (const Shot& shot : outlook.state.shots) {
    if (!shot.hostile || !core::within(shot.position, here, sight)) continue;
    const ShotKind& kind = content.shot[shot.kind];
    const Marker path{.id = shot.id,
                      .shape = Shape::lane,
                      .position = shot.position,
                      .direction = shot.direction,
                      .size = shot.range,
                      .width = 2 * kind.radius,
                      .elapsed = shot_warning};
    dangers_.push_back({path, core::to_ticks(core::distance(shot.position, here) / kind.speed)});
  }
  for (const Trap& trap : outlook.state.village.traps) {
    const TrapKind& kind = content.trap[trap.kind];
    if (!kind.explosive || trap.body.doing != Doing::wind_up) continue;
    const Marker blast{
        .position = trap.body.position, .size = kind.strike.reach, .elapsed = trap.body.elapsed};
    dangers_.push_back({blast, trap.body.total - trap.body.elapsed});
  }
  const int others = std::min(static_cast<int>(dangers_.size()) - 1, 10);
  const Tick reaction = outlook.talent.reaction + outlook.talent.distraction * others;
  std::erase_if(dangers_, [&](const Danger& danger) {
    return danger.area.elapsed < time_to_notice(danger.area.id, reaction);
  });
}

bool Footwork::is_free(const Outlook& outlook, Vec2 place) const {
  const sim::Circle body{place, hero_radius * 0.7F};
  if (!sim::contains(sim::grown({}, core::to_float(outlook.state.world.half_size - 1)), place)) return false;
  if (std::ranges::any_of(solids_, [&](const sim::Circle& solid) { return sim::overlaps(body, solid); }))
    return false;
  if (outlook.state.village.walls_stand() && through_gates(body) != place) return false;
  return clear_of_buildings(outlook.content, outlook.state, body) == place;
}

float Footwork::risk_of(const Outlook& outlook, Vec2 move, float speed) const {
  float risk = 0;
  for (const Danger& danger : dangers_) {
    const float seconds = std::min(core::to_seconds(danger.lands_in), 0.6F);
    if (covers(danger.area, {outlook.position() + move * (speed * seconds), hero_radius})) risk += 8;
  }
  const Vec2 soon = outlook.position() + move * (speed * look_ahead);
  for (const sim::Circle& enemy : enemies_) {
    risk += 1.5F * std::max(0.0F, enemy.radius - core::distance(soon, enemy.centre));
  }
  return risk;
}

Vec2 Footwork::unless_stuck(const Outlook& outlook, Vec2 waypoint, core::Random& random) {
  constexpr Tick check_every = 70;
  const Tick now = outlook.state.tick;
  if (now >= next_check_) {
    const bool trying =
        now < next_check_ + check_every / 2 && !core::within(waypoint, outlook.position(), 1.5F);
    if (trying && enemies_.empty() && core::within(last_checked_at_, outlook.position(), 1)) {
      escape_ = outlook.position() + random.heading() * 6.0F;
      escape_until_ = now + 40;
    }
    last_checked_at_ = outlook.position();
    next_check_ = now + check_every;
  }
  // Standing still on purpose is not being stuck.
  if (core::within(waypoint, outlook.position(), 1.5F) || outlook.hero.body.doing == Doing::gather)
    next_check_ = 0;
  return now < escape_until_ ? escape_ : waypoint;
}

// Weighs standing still and sixteen directions, by where each leads and what it risks.
Step Footwork::step_towards(const Outlook& outlook, Vec2 goal, core::Random& random) {
  notice_solids(outlook);
  notice_enemies(outlook);
  notice_dangers(outlook);
  const Vec2 here = outlook.position();
  const Vec2 waypoint = unless_stuck(outlook, next_waypoint(outlook.state, here, goal), random);
  const bool there = core::within(here, goal, arrived);
  const Vec2 way = there ? Vec2{0, 0} : core::unit(waypoint - here);
  const float speed = outlook.stats.speed * weapon_in_hand(outlook.content, outlook.hero).footwork;

  Vec2 best{0, 0};
  float best_worth = (there ? 0.6F : -0.6F) - risk_of(outlook, best, speed);
  for (const Vec2 move : compass()) {
    const float gain = 1.3F * glm::dot(move, way) + 0.35F * glm::dot(move, last_move_);
    if (gain <= best_worth) continue;
    const float worth = gain - risk_of(outlook, move, speed);
    if (worth <= best_worth || !is_free(outlook, here + move * 0.45F) || !is_free(outlook, here + move))
      continue;
    best = move;
    best_worth = worth;
  }
  last_move_ = best;

  const bool caught = std::ranges::any_of(dangers_, [&](const Danger& danger) {
    const Vec2 then = here + best * (speed * core::to_seconds(danger.lands_in));
    return danger.lands_in <= 13 && covers(danger.area, {then, hero_radius});
  });
  return {best, caught};
}

}  // namespace siege
