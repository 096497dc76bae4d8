#include "games/quest/rules/bosses.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/monsters.hpp"

namespace quest {
namespace {

// When a boss's daze ends, the switches that caused it go off.
void shake_off(const World& world, Site& site, int room) {
  const Stage stage(world.content, site);
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Placed& placed = stage.layout.things[thing];
    if (placed.room != room || !is_switch(placed.part) || placed.thing.gives != Effects{}) continue;
    for (Hero& hero : world.state.heroes) {
      if (hero.map == site.map && hero.task.doing == Doing::working && hero.task.thing == thing)
        hero.task = {};
    }
    set_off(world, site, thing, false, world.state.lead);
  }
}

}  // namespace

int least_health(const Breed& breed, int phase) {
  const int phases = static_cast<int>(breed.phases.size());
  return phase + 1 >= phases ? 0 : std::max(breed.health * (phases - 1 - phase) / phases, 1);
}

void mind_phases(const World& world, Site& site, Monster& boss) {
  const Breed& breed = world.content.monster[boss.breed];
  if (boss.mood != Mood::dazed) {
    const bool is_undone = world.state.flags.meet(breed.phases[boss.phase].dazed_by);
    if (is_undone) daze(world, site, boss, breed.daze);
    return;
  }
  const bool is_beaten = boss.health <= least_health(breed, boss.phase);
  if (boss.health == 0 || (!is_beaten && boss.age < boss.length)) return;
  shake_off(world, site, world.content.layout(site.map).things[boss.lair].room);
  set_mood(boss, Mood::flinching, 1.5F);
  boss.attack = 0;
  if (is_beaten) world.report(EventKind::next_phase, site, boss, ++boss.phase);
}

}  // namespace quest
