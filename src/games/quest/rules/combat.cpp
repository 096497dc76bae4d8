#include "games/quest/rules/combat.hpp"

#include "games/quest/rules/bosses.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/offers.hpp"
#include "games/quest/rules/shots.hpp"
#include "sim/shapes.hpp"

namespace quest {
namespace {

constexpr float guard_cosine = 0.15F;  // a guard or a shield covers about 160 degrees
constexpr float reach_in_height = 1.5F;
constexpr Tick reeling_ticks = 16;
constexpr Tick flinching_ticks = 14;

bool faces(const Body& body, Vec2 point) {
  return glm::dot(body.facing, core::unit(point - body.at, body.facing)) > guard_cosine;
}

// A boss is dazed whenever it can be hurt at all.
bool is_wide_open(const Breed& breed, const Monster& monster, Vec2 from, std::optional<Who> by) {
  const bool is_between_them = by && monster.target == partner_of(*by) && !faces(monster.body, from);
  return !breed.is_boss() && (monster.mood == Mood::dazed || is_between_them);
}

// Lower is better: near, and straight ahead. Nothing if it is out of reach or too far to the side.
std::optional<float> unfitness(const Body& body, Vec2 at, float reach, float least_cosine) {
  const float distance = core::distance(body.at, at);
  const float cosine = glm::dot(body.facing, core::unit(at - body.at, body.facing));
  if (distance > reach || cosine < least_cosine) return {};
  return (distance + 2) * (1.2F - cosine);
}

void sweep(const World& world, Who who, const Weapon& weapon, int force) {
  Site& site = world.state.site(who);
  const Stage stage(world.content, site);
  const Body body = world.state.hero(who).body;
  const Vec3 chest = chest_of(body);
  const bool is_ring = weapon.delivery == Delivery::ring;
  const auto catches = [&](Vec3 middle, float radius, float height, int thing) {
    const sim::Circle other{flat(middle), radius};
    const sim::Circle disc{body.at, weapon.reach};
    if (is_ring) return sim::overlaps(other, disc);
    return std::abs(middle.y - chest.y) < reach_in_height + height / 2 &&
           sim::overlaps_cone(other, disc, body.facing, core::radians(weapon.arc / 2)) &&
           is_in_sight(stage, chest, middle, thing, weapon.delivery == Delivery::cone);
  };
  for (Monster& monster : site.monsters) {
    const Breed& breed = world.content.monster[monster.breed];
    if (catches(middle_of(world.content, monster), breed.radius, breed.height - 1, nothing))
      hit_monster(world, site, monster, weapon, body.at, force, who);
  }
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Part part = stage.layout.things[thing].part;
    if ((part == Part::target || part == Part::obstacle || part == Part::anchor) &&
        (!is_ring || answers(stage, thing, weapon.element)) &&
        catches(stage.middle_of(thing), stage.kind(thing).size.x / 2, 0, thing))
      hit_thing(world, site, thing, weapon.element, who);
  }
}

// The tool is offered for what is this near, whichever way the hero faces.
std::optional<Vec3> mark_at_hand(const Stage& stage, const Hero& hero, const Weapon& weapon) {
  if (weapon.element == Element::blade || weapon.element == Element::hook) return {};
  for (const int thing : stage.layout.district(hero.body.at).things) {
    const Fixture& fixture = stage.site.fixtures[thing];
    if (!fixture.on && answers(stage, thing, weapon.element) &&
        core::within(fixture.at, hero.body.at, arms_length + stage.kind(thing).size.x / 2))
      return stage.middle_of(thing);
  }
  return {};
}

}  // namespace

Vec3 middle_of(const Content& content, const Monster& monster) {
  return lifted(monster.body.at, monster.body.y + content.monster[monster.breed].height / 2);
}

const Monster* find_monster(const Site& site, core::Id id) {
  return core::find_by(site.monsters, id, &Monster::id);
}

bool is_burrowed(const Breed& breed, const Monster& monster) {
  return breed.burrows && monster.mood <= Mood::winding_up;
}

bool is_weak_to(const Breed& breed, const Weapon& weapon) {
  return std::ranges::count(breed.weak, weapon.element) > 0;
}

bool is_shielding(const Breed& breed, const Monster& monster) {
  return breed.shielded && monster.mood <= Mood::winding_up;
}

bool is_faded(const Content& content, const State& state, const Site& site, const Monster& monster) {
  return content.monster[monster.breed].ghostly && std::ranges::none_of(state.heroes, [&](const Hero& hero) {
           return hero.map == site.map && hero.tool &&
                  core::within(hero.body.at, monster.body.at, content.tool[*hero.tool].shines);
         });
}

const Monster* foe_ahead(const Stage& stage, const Body& body) {
  const Monster* best = nullptr;
  float least = 0;
  for (const Monster& monster : stage.site.monsters) {
    const auto unfit = unfitness(body, monster.body.at, stage.content.tuning.lock_range, -1);
    if (!unfit || (best != nullptr && *unfit >= least)) continue;
    if (!is_in_sight(stage, chest_of(body), middle_of(stage.content, monster), nothing, true)) continue;
    best = &monster;
    least = *unfit;
  }
  return best;
}

std::optional<Vec3> mark_for(const Stage& stage, const Hero& hero, const Weapon& weapon) {
  if (const Monster* locked = find_monster(stage.site, hero.lock)) return middle_of(stage.content, *locked);
  const float least_cosine = weapon.delivery == Delivery::swing ? 0.2F : 0.8F;
  const bool through_bars = weapon.delivery != Delivery::swing && weapon.element != Element::hook;
  std::optional<Vec3> best;
  float least = 0;
  const auto weigh = [&](Vec3 middle, float radius, float bias, int thing) {
    const auto unfit = unfitness(hero.body, flat(middle), weapon.reach + radius + 0.3F, least_cosine);
    if (!unfit || (best && *unfit * bias >= least)) return;
    if (!is_in_sight(stage, chest_of(hero.body), middle, thing, through_bars)) return;
    best = middle;
    least = *unfit * bias;
  };
  for (const Monster& monster : stage.site.monsters) {
    const Breed& breed = stage.content.monster[monster.breed];
    const bool is_warded = breed.is_boss() && monster.mood != Mood::dazed;
    weigh(middle_of(stage.content, monster), breed.radius, is_warded ? 20 : 1, nothing);
  }
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Fixture& fixture = stage.site.fixtures[thing];
    const bool is_underfoot = weapon.element == Element::hook && core::within(fixture.at, hero.body.at, 2);
    if (answers(stage, thing, weapon.element) && !is_underfoot)
      weigh(stage.middle_of(thing), stage.kind(thing).size.x / 2, fixture.on ? 3 : 1, thing);
  }
  return best ? best : mark_at_hand(stage, hero, weapon);
}

void wield(const World& world, Who who, const Weapon& weapon, std::optional<Ref<Tool>> tool, int force) {
  if (weapon.delivery < Delivery::shot || !tool) return sweep(world, who, weapon, force);
  loose_shot(world, who, *tool);
}

void daze(const World& world, const Site& site, Monster& monster, float seconds) {
  set_mood(monster, Mood::dazed, seconds);
  world.report(EventKind::dazed, site, monster);
}

void hit_monster(const World& world, Site& site, Monster& monster, const Weapon& weapon, Vec2 from, int force,
                 std::optional<Who> by) {
  const Breed& breed = world.content.monster[monster.breed];
  const bool is_weak = is_weak_to(breed, weapon);
  const bool is_covered = is_shielding(breed, monster);
  if (monster.health <= 0 || (!is_weak && is_burrowed(breed, monster))) return;
  if (!is_weak && weapon.element != Element::fire && is_faded(world.content, world.state, site, monster))
    return world.report(EventKind::passed_through, site, monster);
  if (breed.is_boss() ? monster.mood != Mood::dazed : is_covered && !is_weak && faces(monster.body, from))
    return world.report(EventKind::blocked, site, monster);

  const bool is_open = !is_weak && weapon.damage > 0 && is_wide_open(breed, monster, from, by);
  const int damage = weapon.damage * force * (is_weak || is_open ? 2 : 1);
  monster.health = std::max(monster.health - damage, least_health(breed, monster.phase));
  monster.body.velocity =
      core::unit(monster.body.at - from) * (weapon.knock * core::to_float(force) / breed.heft);
  if (damage > 0) world.report(EventKind::hit, site, monster, damage);
  if (is_open) world.report(EventKind::caught_out, site, monster);
  if (breed.is_boss()) return;
  // If every cut stopped a monster, striking would always be safer than guarding.
  const bool staggers = breed.heft < 2 && (weapon.element != Element::blade || force > 1 || is_open);
  if (weapon.stun > 0 || (is_weak && (is_covered || is_burrowed(breed, monster)))) {
    daze(world, site, monster, weapon.stun > 0 ? weapon.stun : breed.daze);
  } else if (monster.mood == Mood::idle || (staggers && monster.mood < Mood::charging)) {
    set_mood(monster, Mood::flinching, core::to_seconds(flinching_ticks));
  }
}

void blast(const World& world, Site& site, Who by, const Weapon& weapon, Vec3 at) {
  const Stage stage(world.content, site);
  for (Monster& monster : site.monsters) {
    const float reach = weapon.radius + world.content.monster[monster.breed].radius;
    if (glm::length(middle_of(world.content, monster) - at) < reach)
      hit_monster(world, site, monster, weapon, flat(at));
  }
  for (int thing = 0; thing < stage.things(); ++thing) {
    if (answers(stage, thing, weapon.element) &&
        glm::length(stage.middle_of(thing) - at) < weapon.radius + 0.5F)
      hit_thing(world, site, thing, weapon.element, by);
  }
}

// A hero who was left standing guards on every side, and is not moved from a plate or a crank.
Taken hurt_hero(const World& world, Who who, const Wound& wound) {
  Hero& hero = world.state.hero(who);
  const bool is_carried = hero.task.doing >= Doing::mantling;
  if (is_carried || hero.immune > 0) return Taken::not_at_all;
  const Tuning& tuning = world.content.tuning;
  const Charm charms = charms_of(world.content, world.state.flags);
  const bool stands = is_standing(world.state, who);
  const Vec2 away = core::unit(hero.body.at - wound.from, -hero.body.facing);
  if (wound.can_be_guarded && (stands || (hero.guard > 0 && faces(hero.body, wound.from)))) {
    const bool parries = !stands && hero.guard <= core::to_ticks(tuning.parry + charms.parry);
    if (!stands && !parries) hero.body.velocity = away * 4.0F;
    world.report(parries ? EventKind::parried : EventKind::guarded, who);
    return parries ? Taken::parried : Taken::on_the_guard;
  }
  const int damage = std::max(wound.damage - charms.padding, std::min(wound.damage, 1));
  hero.health = std::max(hero.health - damage, 0);
  hero.immune = reeling_ticks + core::to_ticks(tuning.immunity);
  world.report(EventKind::hurt, who, damage);
  if (hero.health == 0) {
    hero.task = {Doing::fallen};
    world.report(EventKind::fell, who);
  } else if (!stands) {
    hero.task = {.doing = Doing::reeling, .length = reeling_ticks};
    hero.body.velocity = away * 7.0F;
  }
  return Taken::in_full;
}

}  // namespace quest
