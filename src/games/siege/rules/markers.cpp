// Announced attacks fill up and land, unless their owner is killed or knocked off balance first.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

void land_blow(Turn& turn, const Marker& marker, const Enemy& owner, const Harm& harm) {
  for (Hero& hero : present_heroes(turn.state)) {
    if (hero.body.doing == Doing::roll && hero.immune > 0 &&
        covers(marker, {hero.body.position, hero_hurt_radius})) {
      reward_evasion(turn, hero);
    }
  }
  harm_village(turn, marker, harm);
  if (marker.at_walls) damage_walls(turn, harm.wall_damage, owner.landing, owner.id);
}

void land_shot(Turn& turn, const Marker& marker, Ref<ShotKind> kind, const Harm& harm) {
  const Shot shot{.id = turn.new_id(),
                  .kind = kind,
                  .position = marker.position,
                  .direction = marker.direction,
                  .range = marker.size,
                  .impact = {harm.damage},
                  .hostile = true,
                  .wall_damage = marker.at_walls ? harm.wall_damage : 0};
  turn.state.shots.push_back(shot);
  turn.emit({EventKind::shot, unnamed, shot.position, shot.direction, 0, no_seat, kind.index});
}

void land_healing(Turn& turn, const Marker& marker, float health) {
  turn.for_enemies_in({marker.position, marker.size}, [&](Enemy& enemy) {
    const float healed = std::min(health, enemy.full_health - enemy.health);
    if (enemy.id == marker.owner || healed <= 0) return;
    enemy.health += healed;
    turn.emit(EventKind::enemy_healed, enemy, healed);
  });
}

void land_empowering(Turn& turn, const Marker& marker) {
  turn.for_enemies_in({marker.position, marker.size}, [&](Enemy& enemy) {
    if (enemy.id == marker.owner) return;
    if (!is_empowered(enemy)) turn.emit(EventKind::empower, enemy);
    enemy.empowered = static_cast<std::int16_t>(core::to_ticks(turn.content.waves.empowered_time));
  });
}

void blink(Turn& turn, Enemy& enemy, Vec2 place) {
  turn.emit(EventKind::blink, enemy);
  enemy.inside = turn.state.village.walls_stand() && sim::contains(yard_inside, place);
  place_enemy(turn, enemy, place);
  turn.emit(EventKind::blink, enemy);
}

// Nobody killed it, so it leaves no reward.
void explode(Turn& turn, const Marker& marker, Enemy& owner, float damage) {
  owner.health = 0;
  turn.emit(EventKind::kill, owner);
  turn.for_enemies_in({marker.position, marker.size},
                      [&](Enemy& ally) { wear_down(turn, ally, damage, no_seat); });
}

// `owner` is not to be used afterwards, because summoning moves the list of enemies.
void land(Turn& turn, const Marker& marker, Enemy& owner) {
  const Attack& attack = turn.content.attack[marker.attack];
  if (attack.move == Move::blink) blink(turn, owner, marker.position);
  const Harm harm = harm_of(turn, owner, attack);
  turn.emit({EventKind::attack, unnamed, marker.position, marker.direction, marker.size, no_seat,
             marker.attack.index});
  switch (attack.move) {
    case Move::blow:
    case Move::blast:
    case Move::blink:
    case Move::leap: return land_blow(turn, marker, owner, harm);
    case Move::explode:
      land_blow(turn, marker, owner, harm);
      return explode(turn, marker, owner, harm.damage);
    case Move::empower: return land_empowering(turn, marker);
    case Move::shoot: return land_shot(turn, marker, *attack.shot, harm);
    case Move::heal: return land_healing(turn, marker, harm.damage);
    case Move::summon:
      if (room_for_enemies(turn.content, turn.state) > 0) spawn_enemy(turn, *attack.summons, marker.position);
      return;
    case Move::charge: return;  // the running does the harm
  }
}

void fill_again(Marker& marker) {
  --marker.repeats;
  marker.elapsed = 0;
  marker.at_walls = false;
}

}  // namespace

bool covers(const Marker& marker, const sim::Circle& body) {
  const sim::Circle disc{marker.position, marker.size};
  if (marker.inner > body.radius && core::within(body.centre, disc.centre, marker.inner - body.radius))
    return false;
  switch (marker.shape) {
    case Shape::cone: return sim::overlaps_cone(body, disc, marker.direction, marker.width / 2);
    case Shape::lane:
      return sim::overlaps_lane(body, marker.position, marker.direction, marker.size, marker.width);
    case Shape::circle: break;
  }
  return sim::overlaps(body, disc);
}

Harm harm_of(const Turn& turn, const Enemy& enemy, const Attack& attack) {
  const WaveRules& rules = turn.content.waves;
  const auto grown = [&](float growth) {
    return attack.damage * enemy_damage_factor(turn.content, turn.state, growth);
  };
  return {grown(rules.damage_growth), grown(rules.wall_damage_growth) * attack.wall_factor,
          enemy.inside || !turn.state.village.walls_stand() ||
              turn.content.enemy[enemy.kind].gait == Gait::flies};
}

Harmed harm_village(Turn& turn, const Marker& area, const Harm& harm) {
  Harmed harmed;
  for (Hero& hero : turn.state.heroes) {
    if (!covers(area, {hero.body.position, hero_hurt_radius})) continue;
    harmed.person = wound_hero(turn, hero, harm.damage, area.position) || harmed.person;
  }
  for (Turret& turret : turn.state.village.turrets) {
    if (turret.condition <= 0 ||
        !covers(area, {turret.body.position, turn.content.turret[turret.kind].radius})) {
      continue;
    }
    hurt_turret(turn, turret, harm.wall_damage);
    harmed.turret = true;
  }
  if (!harm.reaches_folk) return harmed;
  for (Station& station : turn.state.village.stations) {
    if (!station.keeper || !covers(area, {station.keeper->body.position, folk_radius})) continue;
    hurt_keeper(turn, station, harm.damage);
    harmed.person = true;
  }
  return harmed;
}

void step_markers(Turn& turn) {
  for (Marker& marker : turn.state.markers) {
    Enemy* owner = find_by_id(turn.state.enemies, marker.owner);
    if (owner == nullptr || owner->health <= 0 || owner->body.doing == Doing::flinch) {
      marker.elapsed = marker.total;
    } else if (++marker.elapsed >= marker.total) {
      land(turn, marker, *owner);
      if (marker.repeats > 0) fill_again(marker);
    }
  }
  std::erase_if(turn.state.markers, [](const Marker& marker) { return marker.elapsed >= marker.total; });
}

}  // namespace siege
