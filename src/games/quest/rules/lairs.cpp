#include "games/quest/rules/lairs.hpp"

#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"

namespace quest {
namespace {

constexpr int most_of_a_lair = 6;  // with those summoned
constexpr std::size_t most_monsters = 300;

void spawn(const World& world, Site& site, Ref<Breed> breed, int lair, Body from, float spread) {
  if (site.monsters.size() >= most_monsters) return;
  const Stage stage(world.content, site);
  Body body{from.at, floor_at(stage, from.at, from.y).y, from.facing};
  const Vec2 way = world.state.spawns.heading();
  const float distance = world.state.spawns.range(0.4F, 1) * spread;
  for (int steps = core::floor_to_int(distance / 0.25F); steps > 0 && !is_brink(stage, body, way, 1);
       --steps) {
    slide(stage, body, way * 0.25F, world.content.monster[breed].radius);
    settle(stage, body);
  }
  site.monsters.push_back({.id = ++world.state.last_id,
                           .breed = breed,
                           .lair = lair,
                           .body = body,
                           .health = world.content.monster[breed].health,
                           .aim = body.at});
  if (site.clock > 1) world.report(EventKind::appeared, site, site.monsters.back());
}

void bury(const World& world, Site& site, const Monster& dead) {
  const Breed& breed = world.content.monster[dead.breed];
  State& state = world.state;
  const Who near = state.hero(state.lead).map == site.map ? state.lead : partner_of(state.lead);
  world.report(EventKind::slain, site, dead, dead.breed.index);
  count(breed.is_boss() ? state.tally.bosses_defeated : state.tally.monsters_slain);
  state.coins = std::min(state.coins + breed.coins, most_coins);
  for (int half = 0; breed.splits && half < 2; ++half)
    spawn(world, site, *breed.splits, dead.lair, dead.body, 1.5F);
  for (Monster& other : site.monsters) {
    if (breed.is_boss() && other.lair == dead.lair) other.health = 0;
  }
  if (std::ranges::count(site.monsters, dead.lair, &Monster::lair) == 0)
    set_off(world, site, dead.lair, true, near);
}

}  // namespace

void let_loose(const World& world, Site& site, int lair) {
  const Placed& placed = world.content.layout(site.map).things[lair];
  site.fixtures[lair].on = true;
  for (int left = placed.thing.count; left > 0; --left) {
    spawn(world, site, *placed.thing.monster, lair, {placed.at, placed.y, placed.facing},
          placed.thing.count > 1 ? placed.thing.radius : 0);
  }
}

void summon(const World& world, Site& site, const Monster& summoner, const Attack& attack) {
  for (int left = attack.count; left > 0; --left) {
    if (std::ranges::count(site.monsters, summoner.lair, &Monster::lair) < most_of_a_lair)
      spawn(world, site, *attack.summons, summoner.lair, summoner.body, 5);
  }
}

void bury_the_slain(const World& world, Site& site) {
  for (;;) {
    const auto found = std::ranges::find(site.monsters, 0, &Monster::health);
    if (found == site.monsters.end()) return;
    const Monster dead = *found;
    site.monsters.erase(found);
    bury(world, site, dead);
  }
}

}  // namespace quest
