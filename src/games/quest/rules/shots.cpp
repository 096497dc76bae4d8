#include "games/quest/rules/shots.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/monsters.hpp"

namespace quest {
namespace {

constexpr float shot_radius = 0.3F;
constexpr float lob_seconds = 0.7F;
constexpr float lob_gravity = 20;
constexpr float fan_step = core::radians(16);
constexpr std::size_t most_shots = 200;

Vec3 towards(Vec3 from, Vec3 to) {
  const float distance = glm::length(to - from);
  return distance > 0.01F ? (to - from) / distance : Vec3(0, 0, 1);
}

bool touches(const Shot& shot, const Body& body, float radius, float height) {
  return core::within(flat(shot.at), body.at, radius + shot_radius) && shot.at.y > body.y - 0.5F &&
         shot.at.y < body.y + height + 0.5F;
}

void haul(const World& world, Who who, Vec3 anchor) {
  Hero& hero = world.state.hero(who);
  if (hero.task.doing > Doing::using_tool) return;
  const Vec3 from = lifted(hero.body.at, hero.body.y);
  constexpr float beside_the_post = 0.55F;
  anchor += lifted(core::unit(flat(from - anchor)) * beside_the_post, 0);
  const Tick length = core::to_ticks(glm::length(anchor - from) / world.content.tuning.haul) + 6;
  hero.task = {.doing = Doing::hooked, .length = length, .from = from, .to = anchor};
  world.report(EventKind::hooked, who);
}

// Each of these returns whether the shot is spent.

bool fly_for_hero(const World& world, Site& site, Shot& shot, const Weapon& weapon) {
  const Stage stage(world.content, site);
  for (Monster& monster : site.monsters) {
    const Breed& breed = world.content.monster[monster.breed];
    if (monster.id == shot.last_hit || is_burrowed(breed, monster)) continue;
    if (!touches(shot, monster.body, breed.radius, breed.height)) continue;
    hit_monster(world, site, monster, weapon, flat(shot.at - shot.velocity));
    shot.last_hit = monster.id;
    if (!weapon.pierces) return true;
  }
  for (const int thing : stage.layout.district(flat(shot.at)).things) {
    const Fixture& fixture = site.fixtures[thing];
    const bool is_anchor = stage.layout.things[thing].part == Part::anchor;
    if (is_anchor && core::within(fixture.at, world.state.hero(shot.by).body.at, 2)) continue;
    if (!answers(stage, thing, weapon.element)) continue;
    if (!touches(shot, {fixture.at, fixture.y}, stage.kind(thing).size.x * 0.7F, 1.6F)) continue;
    hit_thing(world, site, thing, weapon.element, shot.by);
    if (is_anchor && world.state.hero(shot.by).map == site.map)
      haul(world, shot.by, lifted(fixture.at, fixture.y));
    if (!weapon.pierces) return true;
  }
  const std::optional<Solid> struck = solid_at(stage, shot.at, weapon.element != Element::hook);
  if (!struck) return false;
  return struck->thing == nothing || !hit_thing(world, site, struck->thing, weapon.element, shot.by) ||
         !weapon.pierces;
}

bool fly_for_monster(const World& world, const Site& site, const Shot& shot) {
  const Attack& attack = attack_of(world.content.monster[*shot.breed], shot.phase, shot.attack);
  for (const Who who : both_heroes) {
    const Hero& hero = world.state.hero(who);
    if (hero.map != site.map || !touches(shot, hero.body, hero_radius, hero_height - 0.5F)) continue;
    if (hurt_hero(world, who, {flat(shot.at - shot.velocity), attack.damage}) != Taken::not_at_all)
      return true;
  }
  return solid_at({world.content, site}, shot.at, true).has_value();
}

// It stops against a wall, and lies where it lands.
void tumble(const Stage& stage, Shot& shot, Vec3 before) {
  shot.velocity.y = std::max(shot.velocity.y - lob_gravity * core::tick_seconds, -30.0F);
  if (!solid_at(stage, shot.at, false, 0.15F)) return;
  const bool has_landed = solid_at(stage, {before.x, shot.at.y, before.z}, false, 0.15F).has_value();
  shot.at = before;
  shot.velocity = {0, has_landed ? 0 : std::min(shot.velocity.y, 0.0F), 0};
}

bool fly(const World& world, Site& site, Shot& shot) {
  constexpr int strides = 2;
  const Weapon* weapon = shot.tool ? &world.content.tool[*shot.tool].use : nullptr;
  const bool is_lob = weapon != nullptr && weapon->delivery == Delivery::lob;
  const Vec3 before = shot.at;
  for (int stride = 0; stride < strides; ++stride) {
    shot.at += shot.velocity * (core::tick_seconds / strides);
    if (is_lob) continue;
    if (weapon != nullptr ? fly_for_hero(world, site, shot, *weapon) : fly_for_monster(world, site, shot))
      return true;
  }
  if (is_lob) tumble({world.content, site}, shot, before);
  if (--shot.left > 0) return false;
  if (is_lob) {
    world.events.push_back({EventKind::blast, shot.id, shot.by, site.map, shot.at, shot.tool->index});
    blast(world, site, shot.by, *weapon, shot.at);
  }
  return true;
}

}  // namespace

const core::ModelId& look_of(const Content& content, const Shot& shot) {
  if (shot.tool) return content.tool[*shot.tool].use.shot;
  return attack_of(content.monster[*shot.breed], shot.phase, shot.attack).shot;
}

float fan_turn(const Attack& attack, int index) {
  return fan_step * (core::to_float(index) - core::to_float(attack.count - 1) / 2);
}

void loose_shot(const World& world, Who who, Ref<Tool> tool) {
  const Hero& hero = world.state.hero(who);
  const Weapon& weapon = world.content.tool[tool].use;
  const Vec3 from = chest_of(hero.body);
  const bool is_lob = weapon.delivery == Delivery::lob;
  const Vec3 ahead = from + lifted(hero.body.facing * (weapon.reach * (is_lob ? 0.6F : 1)), 0);
  const Vec3 to = mark_for(world.stage(who), hero, weapon).value_or(ahead);
  const Vec3 way = towards(from, to);
  Shot shot{++world.state.last_id, from, way * weapon.speed, core::to_ticks(weapon.reach / weapon.speed) + 2};
  if (is_lob) {
    const float distance = std::min(glm::length(to - from), weapon.reach);
    shot.velocity = way * (distance / lob_seconds) + Vec3(0, lob_gravity * lob_seconds / 2 - 1, 0);
    shot.left = core::to_ticks(weapon.fuse);
  }
  shot.tool = tool;
  shot.by = who;
  world.state.site(who).shots.push_back(shot);
}

void loose_volley(const World& world, Site& site, const Monster& monster, float target_height) {
  const Breed& breed = world.content.monster[monster.breed];
  const Attack& attack = attack_of(breed, monster.phase, monster.attack);
  const Vec3 from = lifted(monster.body.at, monster.body.y + std::min(breed.height * 0.7F, 1.1F));
  const Vec3 way = towards(from, lifted(monster.aim, target_height));
  for (int index = 0; index < attack.count && site.shots.size() < most_shots; ++index) {
    const float turn = fan_turn(attack, index);
    site.shots.push_back({.id = ++world.state.last_id,
                          .at = from,
                          .velocity = lifted(core::rotated(flat(way), turn), way.y) * attack.speed,
                          .left = core::to_ticks(attack.reach / attack.speed),
                          .breed = monster.breed,
                          .phase = monster.phase,
                          .attack = monster.attack});
  }
}

void step_shots(const World& world, Site& site) {
  for (Shot& shot : site.shots) {
    if (!fly(world, site, shot)) continue;
    shot.left = 0;
    world.events.push_back({EventKind::shot_ended, shot.id, {}, site.map, shot.at});
  }
  std::erase_if(site.shots, [](const Shot& shot) { return shot.left <= 0; });
}

}  // namespace quest
