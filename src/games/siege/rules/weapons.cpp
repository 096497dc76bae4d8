// Blows and shots on the village's side.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

void loose_shots(Turn& turn, const Strike& strike, const Body& body, const Impact& impact) {
  const float step = strike.count > 1 ? core::radians(strike.arc) / core::to_float(strike.count - 1) : 0;
  for (int index = 0; index < strike.count; ++index) {
    const Vec2 direction = core::unit(core::rotated(body.facing, fan_angle(index, strike.count, step)));
    const Id id = turn.new_id();
    turn.state.shots.push_back({id, *strike.shot, body.position, direction, strike.reach, impact});
    turn.emit({EventKind::shot, id, body.position, direction, 0, impact.seat, strike.shot->index});
  }
}

bool in_sweep(const Strike& strike, const Body& body, const sim::Circle& target) {
  return sim::overlaps_cone(target, {body.position, strike.reach}, body.facing,
                            core::radians(strike.arc) / 2);
}

void sweep_nodes(Turn& turn, const Hero& hero, const Strike& strike) {
  const std::vector<Node>& nodes = turn.state.world.nodes;
  for (int index = 0; index < std::ssize(nodes); ++index) {
    const Node& node = nodes[index];
    if (node.left > 0 &&
        in_sweep(strike, hero.body, {node.position, turn.content.resource[node.kind].radius})) {
      strike_node(turn, hero, index);
    }
  }
}

}  // namespace

bool deliver(Turn& turn, const Strike& strike, const Body& body, float damage, Seat seat) {
  const Impact impact{damage, strike.knock_back, strike.stun, seat};
  if (strike.shot) {
    loose_shots(turn, strike, body, impact);
    return false;
  }
  bool landed = false;
  turn.for_enemies_in({body.position, strike.reach}, [&](Enemy& enemy) {
    if (!in_sweep(strike, body, circle_of(turn.content, enemy))) return;
    hit_enemy(turn, enemy, impact, core::unit(enemy.body.position - body.position, body.facing));
    landed = true;
  });
  return landed;
}

void start_attack(Turn& turn, Hero& hero, const HeroStats& stats) {
  const Strike& strike = turn.content.weapon[hero.in_hand().weapon].strike;
  hero.body.begin(Doing::wind_up, core::to_ticks(strike.wind_up / stats.haste));
  if (hero.body.done()) land_attack(turn, hero, stats);
}

void land_attack(Turn& turn, Hero& hero, const HeroStats& stats) {
  const Gear gear = hero.in_hand();
  const Strike& strike = turn.content.weapon[gear.weapon].strike;
  hero.body.begin(Doing::strike, ticks_for(strike.recover / stats.haste));
  if (!strike.shot) {
    turn.emit(EventKind::swing, hero, gear.weapon.index, strike.reach);
    sweep_nodes(turn, hero, strike);
  }
  if (deliver(turn, strike, hero.body, weapon_damage(turn.content, hero, gear), turn.seat_of(hero))) {
    const float healed = heal_hero(turn.content, hero, strike.leech);
    if (healed > 0) turn.emit(EventKind::heal, hero, hero.class_.index, healed);
  }
}

void use_special(Turn& turn, Hero& hero, const HeroStats& stats) {
  const Special& special = turn.content.class_[hero.class_].special;
  hero.special_wait = stats.special_cooldown;
  hero.body.begin(Doing::special, ticks_for(special.strike.recover));
  turn.emit(EventKind::special, hero, hero.class_.index, special.strike.reach);
  if (special.strike.damage > 0) {
    deliver(turn, special.strike, hero.body, special.strike.damage * stats.power, turn.seat_of(hero));
  }
  if (special.minion) call_minions(turn, hero, *special.minion, special.minions);
}

}  // namespace siege
