#include "games/quest/rules/exits.hpp"

#include "games/quest/rules/companion.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

constexpr float exit_depth = 2;  // from the edge, within which a hero is in an exit

// An exit is only as wide as the land on both of its sides.
const Exit* exit_at(const Content& content, const Hero& hero, float depth) {
  for (const Exit& exit : content.map[hero.map].exits) {
    const Vec2 way(way_through(exit));
    const Vec2 from = hero.body.at - exit.at;
    if (is_afoot(hero) && glm::dot(from, way) >= -depth && core::length(from) < exit_width / 2 &&
        content.layout(exit.to).clearance.at(hero.body.at - way * map_side) > 0)
      return &exit;
  }
  return nullptr;
}

// Those who cross keep their stride, so that nothing shows the border.
void cross(const World& world, Who who, const Exit& exit) {
  State& state = world.state;
  const Vec2 way(way_through(exit));
  const bool together = !state.parted();
  if (together && state.players == 1) {
    state.hero(partner_of(who)).body = state.hero(who).body;
    send_round(state);
  }
  for (const Who each : both_heroes) {
    if (each != who && !together) continue;
    Hero& hero = state.hero(each);
    hero.map = exit.to;
    hero.body.at = glm::clamp(hero.body.at - way * map_side, Vec2(0), Vec2(map_side));
    hero.body.y = std::max(hero.body.y, world.content.layout(exit.to).land_at(hero.body.at));
    hero.footing = hero.entrance = exit.at - way * (map_side - 3);
    if (hero.task.doing != Doing::away) hero.task = {};
    hero.lock = 0;
    hero.waiting = false;
  }
  tend_sites(world);
  world.events.push_back({EventKind::crossed, 0, who, exit.to, lifted(-way * map_side, 0)});
}

int door_at(const Stage& stage, const Hero& hero, float radius) {
  for (const int thing : stage.layout.district(hero.body.at).things) {
    const Fixture& door = stage.site.fixtures[thing];
    if (stage.layout.things[thing].part == Part::door && door.here && is_afoot(hero) &&
        core::within(door.at, hero.body.at, radius) && std::abs(door.y - hero.body.y) < 2)
      return thing;
  }
  return nothing;
}

}  // namespace

bool try_to_leave(const World& world, Who who, const Input& input) {
  State& state = world.state;
  Hero& hero = state.hero(who);
  const Hero& partner = state.hero(partner_of(who));
  const Stage stage = world.stage(who);
  const bool needs_partner = state.players == 2 && !state.parted();
  const Exit* exit = exit_at(world.content, hero, 0);
  const int door = door_at(stage, hero, door_radius);
  if (exit != nullptr && glm::dot(from_stick(input.move), Vec2(way_through(*exit))) <= 0) exit = nullptr;
  if (exit != nullptr && (!needs_partner || exit_at(world.content, partner, exit_depth) == exit)) {
    cross(world, who, *exit);
    return true;
  }
  if (door != nothing && (!needs_partner || door_at(stage, partner, 2 * door_radius) == door)) {
    send(world, state.parted() ? std::optional(who) : std::nullopt,
         world.content.named.at(stage.layout.things[door].thing.to));
    return true;
  }
  const bool waits = exit != nullptr || door != nothing ||
                     (hero.waiting && needs_partner && exit_at(world.content, hero, exit_depth) != nullptr);
  if (std::exchange(hero.waiting, waits) != waits && waits) world.report(EventKind::waiting, who);
  return false;
}

}  // namespace quest
