#include "games/quest/rules/travel.hpp"

#include "games/quest/rules/companion.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/exits.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"

namespace quest {
namespace {

// Switches that do not last go off while nobody is there.
void agree_flags(const World& world, const Site& site) {
  const Layout& layout = world.content.layout(site.map);
  for (std::size_t thing = 0; thing < layout.things.size(); ++thing) {
    const Placed& placed = layout.things[thing];
    if (is_switch(placed.part)) world.state.flags.set(placed.thing.name, site.fixtures[thing].on);
  }
}

void stand_at(const World& world, Who who, Vec2 at, Vec2 facing) {
  Hero& hero = world.state.hero(who);
  hero.body = {at, floor_at(world.stage(who), at, sheer_top - 1).y, facing};
  hero.footing = hero.entrance = at;
  hero.room = world.stage(who).layout.room_at(at);
  hero.task = {};
  hero.health = std::max(hero.health, 1);
  hero.lock = 0;
  hero.follows = true;
  hero.waiting = false;
}

// Side by side, where there is room.
void stand_both_at(const World& world, Ref<Map> map, Vec2 at, Vec2 facing) {
  for (const Who who : both_heroes) {
    if (world.state.hero(who).map != map) continue;
    stand_at(world, who, at, facing);
    if (world.state.parted()) continue;
    const Vec2 aside = core::perpendicular(facing) * (who == Who::freya ? 0.55F : -0.55F);
    slide(world.stage(who), world.state.hero(who).body, aside, hero_radius);
  }
}

void mind_rooms(const World& world, Who who) {
  State& state = world.state;
  Hero& hero = state.hero(who);
  const Layout& layout = world.content.layout(hero.map);
  const int room = layout.room_at(hero.body.at);
  if (room != nothing && room != hero.room && is_reached(world.content, state.flags, hero.map, room)) {
    hero.room = room;
    hero.entrance = layout.rooms[room].entrance;
    world.report(EventKind::entered_room, who, room);
  }
  const std::vector<Room>& rooms = world.content.map[hero.map].rooms;
  for (int index = 0; index < std::ssize(rooms); ++index) {
    const Room& each = rooms[index];
    if (state.flags.has(each.id) || !is_reached(world.content, state.flags, hero.map, index) ||
        !state.flags.meet(each.solved))
      continue;
    state.flags.set(each.id);
    if (!each.solved.empty()) world.report(EventKind::solved, who, index);
    apply(world, each.gives, who);
  }
}

void mind_defeat(const World& world, Who who) {
  State& state = world.state;
  const Hero& hero = state.hero(who);
  const Hero& partner = state.hero(partner_of(who));
  if (hero.task.doing != Doing::fallen) return;
  if (!state.parted() && partner.task.doing != Doing::fallen) {
    if (state.players == 1 && who == state.lead && hero.task.age > 40) switch_heroes(world, false);
    return;
  }
  if (hero.task.age < waking_ticks || (!state.parted() && partner.task.age < waking_ticks)) return;
  start_over(world, who);
  for (const Who each : both_heroes) {
    if (state.hero(each).map != hero.map) continue;
    state.hero(each).health = state.full_health;
    world.report(EventKind::woke, each);
  }
}

}  // namespace

Cell way_through(const Exit& exit) {
  const auto side = [](float line) { return int{line == map_side} - int{line == 0}; };
  return {side(exit.at.x), side(exit.at.y)};
}

std::vector<Way> ways_out(const Content& content, Ref<Map> map, const Flags* flags) {
  std::vector<Way> ways;
  for (const Exit& exit : content.map[map].exits) ways.push_back({exit.to, exit.at});
  const std::vector<Placed>& things = content.layout(map).things;
  for (int thing = 0; thing < std::ssize(things); ++thing) {
    const Placed& door = things[thing];
    if (door.part == Part::door && (flags == nullptr || flags->meet(door.thing.when)))
      ways.push_back({content.named.at(door.thing.to).map, door.at, thing});
  }
  return ways;
}

Site fresh_site(const Content& content, const Flags& flags, Ref<Map> map) {
  const Layout& layout = content.layout(map);
  Site site{map, layout.fingerprint};
  for (int thing = 0; thing < std::ssize(layout.things); ++thing)
    site.fixtures.push_back(fresh_fixture(content, flags, map, thing));
  return site;
}

bool is_reached(const Content& content, const Flags& flags, Ref<Map> map, int room) {
  const std::optional<Condition>& after = content.map[map].rooms[room].after;
  return after ? flags.meet(*after) : room == 0 || is_solved(content, flags, map, room - 1);
}

void tend_sites(const World& world) {
  State& state = world.state;
  std::erase_if(state.sites, [&](const Site& site) {
    if (std::ranges::count(state.heroes, site.map, &Hero::map) > 0) return false;
    agree_flags(world, fresh_site(world.content, state.flags, site.map));
    return true;
  });
  for (const Hero& hero : state.heroes) {
    if (std::ranges::count(state.sites, hero.map, &Site::map) > 0) continue;
    const std::string seen = std::string(seen_prefix) + world.content.map.id(hero.map);
    if (!state.flags.has(seen) && !world.content.map[hero.map].is_indoors()) count(state.tally.maps_visited);
    state.flags.set(seen);
    state.sites.push_back(fresh_site(world.content, state.flags, hero.map));
  }
  if (state.flags.has(parted_flag) == state.parted()) return;
  state.flags.set(parted_flag, state.parted());
  world.report(state.parted() ? EventKind::parted : EventKind::reunited, state.lead);
}

void send(const World& world, std::optional<Who> who, Address to) {
  const Placed& placed = world.content.layout(to.map).things[to.thing];
  send(world, who, to.map, placed.at, placed.facing);
}

void send(const World& world, std::optional<Who> who, Ref<Map> map, Vec2 at, Vec2 facing) {
  for (const Who each : both_heroes) {
    if (who.value_or(each) == each) world.state.hero(each).map = map;
  }
  tend_sites(world);
  who ? stand_at(world, *who, at, facing) : stand_both_at(world, map, at, facing);
  // A companion is out of sight only on the leader's map.
  for (Hero& hero : world.state.heroes) {
    if (hero.task.doing == Doing::away) hero.task = {};
  }
  for (const Who each : both_heroes) {
    if (who.value_or(each) == each) world.report(EventKind::entered, each);
  }
}

void repopulate(const World& world, Site& site) {
  const Layout& layout = world.content.layout(site.map);
  site.monsters.clear();
  site.shots.clear();
  site.clock = 0;
  for (int thing = 0; thing < std::ssize(layout.things); ++thing) {
    if (layout.things[thing].part <= Part::door)
      site.fixtures[thing] = fresh_fixture(world.content, world.state.flags, site.map, thing);
  }
}

// What has given something stays as it is, so that nothing is given twice.
void start_over(const World& world, Who who) {
  State& state = world.state;
  const Hero hero = state.hero(who);
  const Layout& layout = world.content.layout(hero.map);
  Site& site = state.site(who);
  const bool is_puzzle = hero.room != nothing && !is_solved(world.content, state.flags, hero.map, hero.room);
  for (const Placed& placed : layout.things) {
    if (is_puzzle && placed.room == hero.room && placed.thing.gives == Effects{})
      state.flags.set(placed.thing.name, false);
  }
  agree_flags(world, fresh_site(world.content, state.flags, hero.map));
  site = fresh_site(world.content, state.flags, hero.map);
  const Vec2 middle = hero.room == nothing
                          ? layout.size / 2.0F
                          : (layout.rooms[hero.room].low + layout.rooms[hero.room].high) / 2.0F;
  stand_both_at(world, hero.map, hero.entrance, core::unit(middle - hero.entrance, {0, 1}));
  world.report(EventKind::reset, who, hero.room);
}

void step_travel(const World& world, const std::array<Input, 2>& by_hero) {
  for (const Who who : both_heroes) {
    if (world.state.is_played(who) && try_to_leave(world, who, by_hero[static_cast<std::size_t>(who)]))
      return;
    mind_rooms(world, who);
    mind_defeat(world, who);
  }
}

}  // namespace quest
