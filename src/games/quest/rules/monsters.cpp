#include "games/quest/rules/monsters.hpp"

#include "games/quest/rules/bosses.hpp"
#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/lairs.hpp"
#include "games/quest/rules/shots.hpp"
#include "sim/shapes.hpp"

namespace quest {
namespace {

constexpr float waking_range = 60;
constexpr float leash = 28;  // from its lair, out of doors
constexpr int most_attackers = 2;
constexpr float tracking_share = 0.6F;  // of a wind-up, after which its aim is fixed

// One monster's turn.
struct Turn {
  const World& world;
  Site& site;
  Stage stage;
  Monster& monster;
  const Breed& breed;
  const Placed& lair;

  const Attack& attack() const { return attack_of(breed, monster.phase, monster.attack); }
};

std::optional<Who> choose_target(const Turn& turn) {
  const State& state = turn.world.state;
  const Monster& monster = turn.monster;
  std::optional<Who> nearest;
  float least = 0;
  for (const Who who : both_heroes) {
    const Hero& hero = state.hero(who);
    if (hero.map != turn.site.map || !is_afoot(hero)) continue;
    const bool is_in_its_land = turn.stage.layout.indoors
                                    ? turn.stage.layout.room_at(hero.body.at) == turn.lair.room
                                    : core::within(hero.body.at, turn.lair.at, leash);
    const float sight = monster.mood == Mood::idle ? turn.breed.sight : 2 * leash;
    const float distance = core::distance(hero.body.at, monster.body.at) - turn.breed.radius;
    const bool stands = is_standing(state, who);
    if (!is_in_its_land || distance > (!stands                ? sight
                                       : turn.breed.is_boss() ? -turn.breed.radius
                                                              : close_range))
      continue;
    // It keeps to one target, and prefers whoever is played.
    const float unfit = distance - (monster.target == who ? 2.0F : 0) + (state.is_played(who) ? 0 : 3.0F);
    if (!nearest || unfit < least) {
      nearest = who;
      least = unfit;
    }
  }
  return nearest;
}

std::optional<Bump> walk(const Turn& turn, Vec2 velocity) {
  Body& body = turn.monster.body;
  const Vec2 way = core::unit(velocity);
  const Vec2 ahead = body.at + way * turn.breed.radius;
  if (way == Vec2(0)) return {};
  const bool stays_in = turn.stage.layout.room_at(ahead) == turn.lair.room;
  if (!stays_in || (turn.breed.flies == 0 && is_brink(turn.stage, body, way, turn.breed.radius + 0.2F)))
    return Bump{.outward = -way};
  return slide(turn.stage, body, velocity * core::tick_seconds, turn.breed.radius);
}

void face(const Turn& turn, Vec2 point) {
  // A shield is slow to bring round, so that it can be flanked.
  const float quickness = turn.breed.shielded ? 0.035F : 0.2F;
  Body& body = turn.monster.body;
  const Vec2 wanted = core::unit(point - body.at, body.facing);
  const float angle =
      core::angle_of({glm::dot(body.facing, wanted), glm::dot(core::perpendicular(body.facing), wanted)});
  body.facing = core::unit(core::rotated(body.facing, std::clamp(angle, -quickness, quickness)), wanted);
}

void wander(const Turn& turn) {
  Monster& monster = turn.monster;
  if (monster.age % 240 == 239 && !turn.breed.is_boss())
    monster.aim = turn.lair.at + turn.world.state.spawns.in_disc(turn.lair.thing.radius);
  if (core::within(monster.body.at, monster.aim, 0.5F)) return;
  face(turn, monster.aim);
  walk(turn, monster.body.facing * (turn.breed.speed * 0.4F));
}

void chase(const Turn& turn, const Hero& hero) {
  Monster& monster = turn.monster;
  const Vec2 way = core::unit(hero.body.at - monster.body.at, monster.body.facing);
  const float distance = core::distance(hero.body.at, monster.body.at) - turn.breed.radius;
  const auto attackers = std::ranges::count_if(turn.site.monsters, [&](const Monster& other) {
    return other.target == monster.target && (other.mood == Mood::winding_up || other.mood == Mood::charging);
  });
  face(turn, hero.body.at);
  const bool is_ready = monster.age >= monster.length && (attackers < most_attackers || turn.breed.is_boss());
  if (is_ready && distance <= turn.attack().range && glm::dot(way, monster.body.facing) > 0.8F &&
      is_in_sight(turn.stage, middle_of(turn.world.content, monster), chest_of(hero.body), nothing, true)) {
    set_mood(monster, Mood::winding_up, turn.attack().wind_up);
    monster.aim = hero.body.at;
    turn.world.report(EventKind::wound_up, turn.site, monster, static_cast<int>(turn.attack().kind));
  } else if (distance < turn.breed.keeps) {
    walk(turn, -way * (turn.breed.speed * 0.7F));
  } else if (distance > turn.attack().range * 0.8F) {
    walk(turn, way * turn.breed.speed);
  }
}

// Hurts each hero that `catches`, and returns whether any was caught.
bool strike_heroes(const Turn& turn, bool can_be_guarded, float headroom, const auto& catches) {
  bool caught = false;
  for (const Who who : both_heroes) {
    const Hero& hero = turn.world.state.hero(who);
    const float above = hero.body.y - turn.monster.body.y;
    if (hero.map != turn.site.map || above > headroom || above < -2) continue;
    if (!catches(sim::Circle{hero.body.at, hero_radius * 0.7F}, hero)) continue;
    const Taken taken =
        hurt_hero(turn.world, who, {turn.monster.body.at, turn.attack().damage, can_be_guarded});
    if (taken == Taken::parried && !turn.breed.is_boss())
      daze(turn.world, turn.site, turn.monster, turn.breed.daze);
    caught |= taken != Taken::not_at_all;
  }
  return caught;
}

// A summons is answered in `step_monsters`, where the list may grow.
void attack(const Turn& turn) {
  Monster& monster = turn.monster;
  const Attack& attack = turn.attack();
  const Body& body = monster.body;
  turn.world.report(EventKind::attacked, turn.site, monster, static_cast<int>(attack.kind));
  if (attack.kind == Assault::charge) return set_mood(monster, Mood::charging, attack.reach / attack.speed);
  set_mood(monster, Mood::recovering, attack.recover);
  const float reach = attack.reach + turn.breed.radius;
  if (attack.kind == Assault::strike) {
    strike_heroes(turn, true, turn.breed.height + 0.3F, [&](const sim::Circle& circle, const Hero&) {
      return sim::overlaps_cone(circle, {body.at, reach}, body.facing, strike_arc / 2);
    });
  } else if (attack.kind == Assault::slam) {
    strike_heroes(turn, false, 5, [&](const sim::Circle& circle, const Hero& hero) {
      return hero.body.grounded && sim::overlaps(circle, sim::Circle{monster.aim, attack.reach});
    });
  } else if (attack.kind == Assault::burst) {
    strike_heroes(turn, true, 2, [&](const sim::Circle& circle, const Hero&) {
      return sim::overlaps(circle, sim::Circle{body.at, reach});
    });
    monster.health = 0;
  } else if (attack.kind == Assault::shot) {
    const Body& target = monster.target ? turn.world.state.hero(*monster.target).body : body;
    loose_volley(turn.world, turn.site, monster, chest_of(target).y);
  }
}

void charge(const Turn& turn) {
  Monster& monster = turn.monster;
  const std::optional<Bump> bump = walk(turn, monster.body.facing * turn.attack().speed);
  const bool caught =
      strike_heroes(turn, true, turn.breed.height * 0.7F, [&](const sim::Circle& circle, const Hero&) {
        return sim::overlaps(circle, sim::Circle{monster.body.at, turn.breed.radius + 0.3F});
      });
  if (monster.mood != Mood::charging) return;
  const bool crashed = bump && glm::dot(bump->outward, monster.body.facing) < -0.7F;
  if (crashed && !turn.breed.is_boss()) return daze(turn.world, turn.site, monster, turn.breed.daze);
  if (crashed || caught || monster.age >= monster.length)
    set_mood(monster, Mood::recovering, turn.attack().recover);
}

void think(const Turn& turn) {
  Monster& monster = turn.monster;
  if (monster.mood <= Mood::chasing) {
    monster.target = choose_target(turn);
    if (monster.target && monster.mood == Mood::idle)
      turn.world.report(EventKind::noticed, turn.site, monster);
    if (monster.target.has_value() != (monster.mood == Mood::chasing)) {
      set_mood(monster, monster.target ? Mood::chasing : Mood::idle, 0.4F);
      monster.aim = turn.lair.at;
    }
  }
  const Hero& hero = turn.world.state.hero(monster.target.value_or(Who::freya));
  switch (monster.mood) {
    case Mood::idle: return wander(turn);
    case Mood::chasing: return chase(turn, hero);
    case Mood::charging: return charge(turn);
    case Mood::winding_up:
      if (core::to_float(monster.age) < core::to_float(monster.length) * tracking_share) {
        face(turn, hero.body.at);
        monster.aim = monster.body.at + core::limit_length(hero.body.at - monster.body.at,
                                                           turn.attack().range + turn.breed.radius);
      }
      if (monster.age >= monster.length) attack(turn);
      return;
    default:
      if (monster.age < monster.length) return;
      if (monster.mood == Mood::recovering) monster.attack = (monster.attack + 1) % 840;
      set_mood(monster, Mood::chasing, turn.world.state.combat.range(0.1F, 0.7F));
  }
}

void drift(const Turn& turn) {
  Monster& monster = turn.monster;
  Body& body = monster.body;
  Vec2 velocity = body.velocity;
  body.velocity = core::length(velocity) < 0.1F ? Vec2(0) : velocity * 0.86F;
  for (const Monster& other : turn.site.monsters) {
    const float room = turn.breed.radius + turn.world.content.monster[other.breed].radius;
    if (other.id != monster.id && !turn.breed.is_boss() && core::within(other.body.at, body.at, room))
      velocity += core::unit(body.at - other.body.at, {monster.id < other.id ? 1 : -1, 0}) * 2.0F;
  }
  walk(turn, velocity);
  if (turn.breed.flies == 0) {
    settle(turn.stage, body);
    if (body.y <= pit_floor) monster.health = 0;
    return;
  }
  const float floor =
      std::max(floor_at(turn.stage, body.at, body.y).y, turn.stage.layout.indoors ? 0 : pit_floor);
  body.y = core::approach(body.y, floor + (monster.mood <= Mood::chasing ? turn.breed.flies : 0.4F), 0.07F);
}

}  // namespace

const Attack& attack_of(const Breed& breed, int phase, int turn) {
  const std::vector<Attack>& attacks =
      breed.is_boss() ? breed.phases[phase % breed.phases.size()].attacks : breed.attacks;
  return attacks[turn % attacks.size()];
}

bool is_fighting(const Site& site) {
  return std::ranges::any_of(site.monsters,
                             [](const Monster& monster) { return monster.mood != Mood::idle; });
}

void set_mood(Monster& monster, Mood mood, float seconds) {
  monster.mood = mood;
  monster.age = 0;
  monster.length = core::to_ticks(seconds);
}

void step_monsters(const World& world, Site& site) {
  const Stage stage(world.content, site);
  for (std::size_t index = 0; index < site.monsters.size(); ++index) {
    Monster& monster = site.monsters[index];
    const auto is_near = [&](const Hero& hero) {
      return hero.map == site.map && core::within(hero.body.at, monster.body.at, waking_range);
    };
    if (monster.health <= 0 ||
        (monster.mood == Mood::idle && std::ranges::none_of(world.state.heroes, is_near)))
      continue;
    const Turn turn{
        world, site, stage, monster, world.content.monster[monster.breed], stage.layout.things[monster.lair]};
    count(monster.age);
    if (turn.breed.is_boss()) mind_phases(world, site, monster);
    think(turn);
    drift(turn);
    if (turn.attack().kind == Assault::summon && monster.mood == Mood::recovering && monster.age == 0)
      summon(world, site, Monster(monster), turn.attack());
  }
  bury_the_slain(world, site);
}

}  // namespace quest
