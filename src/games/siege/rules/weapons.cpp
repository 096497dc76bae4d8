// A hero's attacks, and all that their bonuses do to them.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr int most_extra = 6;       // shots or minions
constexpr float echo_veer = 0.06F;  // radians, so that the second shot can be seen
constexpr float standing_speed = 0.5F;

// The traits that depend on how the hero stands at this moment.
float advantage(const Content& content, const Hero& hero, const HeroStats& stats) {
  const Boosts& boosts = stats.boosts;
  float factor = 1 + boosts.share(Stat::fury) * core::saturate(1 - hero.health / stats.full_health);
  if (core::length(hero.velocity) < standing_speed) factor += boosts.share(Stat::steady);
  if (distance_to_walls(hero.body.position) <= content.traits.home_range)
    factor += boosts.share(Stat::home_guard);
  if (hero.riposte > 0) factor += boosts.share(Stat::riposte);
  return factor;
}

Delivery delivery_of(Turn& turn, const Hero& hero, const Strike& strike) {
  Delivery delivery{hero.body.position, hero.body.facing, aimed_spot(hero, strike.reach), turn.seat_of(hero)};
  if (hero.aim_range > 0 || (strike.form != Form::cast && strike.form != Form::summon)) return delivery;
  const Enemy* nearest = turn.nearest_enemy({hero.body.position, strike.reach});
  if (nearest != nullptr) delivery.mark = nearest->body.position;
  return delivery;
}

void strike_nodes(Turn& turn, const Hero& hero, const Strike& strike, const Delivery& delivery, int felling) {
  const std::vector<Node>& nodes = turn.state.world.nodes;
  const float bounds = strike.reach + strike.radius;
  for (int index = 0; index < std::ssize(nodes); ++index) {
    const Node& node = nodes[index];
    const sim::Circle trunk{node.position, turn.content.resource[node.kind].radius};
    if (node.left == 0 || !sim::overlaps(trunk, sim::Circle{delivery.from, bounds})) continue;
    if (!blow_covers(strike, delivery, trunk)) continue;
    for (int blow = 0; blow < felling && node.left > 0; ++blow) strike_node(turn, hero, index);
  }
}

void spend_round(Turn& turn, Hero& hero, const Weapon& weapon, const HeroStats& stats) {
  if (weapon.magazine == 0) return;
  add_capped(hero.fired, 1);
  hero.reload_wait = ticks_for(weapon.reload / stats.haste);
  if (hero.fired < weapon.magazine) return;
  turn.emit(EventKind::reload, hero, hero.in_hand().weapon->index, core::to_seconds(hero.reload_wait));
}

// True if a blow landed.
bool deliver_with_echo(Turn& turn, const Strike& strike, Delivery delivery, const Boosts& boosts) {
  const bool landed = deliver(turn, strike, delivery);
  if (boosts.has(Stat::echo) && turn.state.combat_random.chance(boosts.share(Stat::echo))) {
    delivery.facing = core::rotated(delivery.facing, echo_veer);
    deliver(turn, strike, delivery);
  }
  return landed;
}

}  // namespace

Vec2 aimed_spot(const Hero& hero, float reach) {
  return hero.body.position +
         hero.body.facing * (hero.aim_range > 0 ? std::min(hero.aim_range, reach) : reach / 2);
}

std::optional<int> shots_left(const Content& content, const Hero& hero) {
  const int magazine = weapon_in_hand(content, hero).magazine;
  return magazine > 0 ? std::optional(std::max(0, magazine - hero.fired)) : std::nullopt;
}

Strike with_traits(Strike strike, const Boosts& boosts) {
  strike.knock_back *= boosts.factor(Stat::knock_back);
  strike.burn += boosts.share(Stat::ignite);
  strike.slow = 1 - (1 - strike.slow) * (1 - core::saturate(boosts.share(Stat::chill)));
  strike.expose += boosts.share(Stat::sunder);
  if (strike.form == Form::summon)
    strike.count += std::clamp(boosts.amount(Stat::extra_minions), 0, most_extra);
  return strike;
}

Strike weapon_strike(const Content& content, const Weapon& weapon, const HeroStats& stats) {
  Strike strike = with_traits(weapon.strike, stats.boosts);
  strike.damage = stats.weapon_damage;
  strike.reach = stats.reach;
  if (strike.form == Form::shoot) {
    // A weapon that already sprays gains in proportion.
    const int extra = std::clamp(stats.boosts.amount(Stat::multishot), 0, most_extra);
    strike.count += extra * std::max(1, strike.count / 2);
    strike.arc += content.traits.multishot_arc * core::to_float(extra);
  } else {
    const float wider = 1 + stats.boosts.share(Stat::cleave);
    strike.arc = std::min(360.0F, strike.arc * wider);
    strike.radius *= std::sqrt(wider);
  }
  return strike;
}

void strike_as(Turn& turn, const Hero& hero, const HeroStats& stats, Strike strike) {
  strike.damage *= advantage(turn.content, hero, stats);
  deliver(turn, strike, delivery_of(turn, hero, strike));
}

void start_attack(Turn& turn, Hero& hero, const HeroStats& stats) {
  if (shots_left(turn.content, hero) == 0) return;
  hero.body.begin(Doing::wind_up,
                  core::to_ticks(weapon_in_hand(turn.content, hero).strike.wind_up / stats.haste));
  if (hero.body.done()) land_attack(turn, hero, stats);
}

void land_attack(Turn& turn, Hero& hero, const HeroStats& stats) {
  const Weapon& weapon = weapon_in_hand(turn.content, hero);
  Strike strike = weapon_strike(turn.content, weapon, stats);
  strike.damage *= advantage(turn.content, hero, stats);
  Delivery delivery = delivery_of(turn, hero, strike);
  delivery.pierces = stats.boosts.amount(Stat::pierce);
  delivery.chains = stats.boosts.amount(Stat::ricochet);
  if (weapon.family == Family::rifle || weapon.family == Family::shotgun) {
    delivery.point_blank = stats.boosts.share(Stat::point_blank);
  }

  hero.body.begin(Doing::strike, ticks_for(strike.recover / stats.haste));
  turn.emit(EventKind::swing, hero, hero.in_hand().weapon->index, strike.reach);
  if (style_of(weapon.family) == Style::melee) strike_nodes(turn, hero, strike, delivery, weapon.felling);
  if (strike.form == Form::summon) {
    keep_minions(turn, strike, delivery);
  } else if (deliver_with_echo(turn, strike, delivery, stats.boosts) && !hero.in_hand().broken()) {
    restore_health(turn, hero, strike.leech);
  }
  spend_round(turn, hero, weapon, stats);
  wear_down(turn, hero, Slot::hand, stats.boosts);
}

}  // namespace siege
