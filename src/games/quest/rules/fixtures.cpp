#include "games/quest/rules/fixtures.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/lairs.hpp"

namespace quest {
namespace {

constexpr float machine_seconds = 0.45F;
constexpr float block_speed = 3;
constexpr float furthest_push = 20;  // out of doors
constexpr float strolling_speed = 1.1F;
constexpr float greeting_range = 3;

// Whether it stays as it was left, once it is on.
bool lasts(const Placed& placed) {
  if (placed.thing.keeps || !is_switch(placed.part)) return true;
  return placed.part >= Part::lever && placed.thing.seconds == 0;
}

bool is_powered(const Content& content, const Flags& flags, Ref<Map> map, const Placed& placed, Tick clock) {
  const Thing& thing = placed.thing;
  if (!is_solved(content, flags, map, placed.room))
    return flags.meet(thing.when) && (placed.part != Part::trap || is_sprung(thing, clock));
  if (placed.part != Part::lift) return placed.part != Part::trap;
  return clock / core::to_ticks(thing.seconds + 2) % 2 == 1;
}

// The first hero on the site of whom `test(hero)` is true.
std::optional<Who> hero_who(const State& state, const Site& site, const auto& test) {
  for (const Who who : both_heroes) {
    if (state.hero(who).map == site.map && test(who, state.hero(who))) return who;
  }
  return {};
}

bool is_over(const Body& body, const Fixture& fixture, Vec2 size, float headroom) {
  const Vec2 gap = glm::abs(body.at - fixture.at) - size / 2.0F;
  return gap.x <= 0.1F && gap.y <= 0.1F && body.y > fixture.y - 0.3F && body.y < fixture.y + headroom;
}

std::optional<Who> who_weighs(const Stage& stage, const State& state, int plate) {
  const Fixture& fixture = stage.site.fixtures[plate];
  const Kind& kind = stage.kind(plate);
  for (const int thing : stage.layout.district(fixture.at).things) {
    const Fixture& block = stage.site.fixtures[thing];
    if (stage.layout.things[thing].part == Part::block && block.here &&
        core::within(block.at, fixture.at, 0.5F))
      return Who::benjamin;
  }
  return hero_who(state, stage.site, [&](Who who, const Hero& hero) {
    return kind.only.value_or(who) == who && hero.task.doing != Doing::away &&
           is_over(hero.body, fixture, kind.size, 0.3F);
  });
}

void step_switch(const World& world, Site& site, int thing) {
  const Stage stage(world.content, site);
  const Placed& placed = stage.layout.things[thing];
  Fixture& fixture = site.fixtures[thing];
  const std::optional<Who> holder =
      placed.part == Part::plate ? who_weighs(stage, world.state, thing)
                                 : hero_who(world.state, site, [&](Who, const Hero& hero) {
                                     return hero.task.doing == Doing::working && hero.task.thing == thing;
                                   });
  if (holder) return set_off(world, site, thing, true, *holder);
  count_down(fixture.timer);
  if (fixture.timer == 0 && !lasts(placed)) set_off(world, site, thing, false, world.state.lead);
}

void put_lift(const Placed& placed, Fixture& lift) {
  const Vec3 by = placed.thing.by * core::smoothstep(0, 1, lift.open);
  lift.at = placed.at + Vec2(by) * cell_side;
  lift.y = placed.y + by.z * level_height;
}

void step_machine(const World& world, Site& site, int thing) {
  const Stage stage(world.content, site);
  const Placed& placed = stage.layout.things[thing];
  Fixture& fixture = site.fixtures[thing];
  const bool powered = is_powered(world.content, world.state.flags, site.map, placed, site.clock);
  if (std::exchange(fixture.on, powered) != powered)
    world.report(powered ? EventKind::started : EventKind::stopped, site, thing);
  const float seconds = placed.part == Part::lift ? std::max(placed.thing.seconds, 1.0F) : machine_seconds;
  fixture.open = core::approach(fixture.open, powered ? 1 : 0, core::tick_seconds / seconds);
  const Fixture before = fixture;
  if (placed.part == Part::lift) put_lift(placed, fixture);
  for (const Who who : both_heroes) {
    Body& body = world.state.hero(who).body;
    if (world.state.hero(who).map != site.map) continue;
    if (placed.part == Part::lift && fixture.at != before.at &&
        is_over(body, before, Vec2(cell_side - 0.2F), 0.1F))
      slide(stage, body, fixture.at - before.at, hero_radius);
    const Vec2 reach = stage.kind(thing).size + (placed.thing.seconds == 0 ? 0.6F : -0.4F);
    if (placed.part == Part::trap && powered &&
        is_over(body, fixture, reach, std::max(stage.kind(thing).height, 0.6F)))
      hurt_hero(world, who, {.from = fixture.at, .damage = 1, .can_be_guarded = false});
  }
}

// The floor under a block, which is not itself.
float floor_under(const Stage& stage, Vec2 at) {
  return stage.layout.indoors ? stage.layout.tile(Layout::cell_at(at)).top() : stage.layout.height.at(at);
}

void step_block(const Stage& stage, Fixture& block) {
  const Vec2 left = block.heading - block.at;
  constexpr float stride = block_speed * core::tick_seconds;
  block.at = core::length(left) <= stride ? block.heading : block.at + core::unit(left) * stride;
  if (block.at == block.heading || !stage.layout.indoors)
    block.y = core::approach(block.y, std::min(floor_under(stage, block.at), map_side), 3 * stride);
}

void step_person(const State& state, const Site& site, const Placed& placed, const Layout& layout,
                 Fixture& person) {
  const auto visitor = hero_who(state, site, [&](Who who, const Hero& hero) {
    return (state.is_played(who) || !placed.thing.path.empty()) &&
           core::within(hero.body.at, person.at, greeting_range);
  });
  const std::vector<Vec2>& path = placed.thing.path;
  if (visitor || path.empty()) {
    person.heading =
        visitor ? core::unit(state.hero(*visitor).body.at - person.at, placed.facing) : placed.facing;
    return;
  }
  const std::size_t corner = person.timer % (path.size() + 1);
  const Vec2 left = (corner < path.size() ? path[corner] : placed.at) - person.at;
  if (core::length(left) < 0.2F) count(person.timer);
  person.heading = core::unit(left, placed.facing);
  person.at += person.heading * (strolling_speed * core::tick_seconds);
  if (!layout.indoors) person.y = layout.height.at(person.at);
}

void touch(const World& world, Site& site, int thing, float range) {
  const Fixture& fixture = site.fixtures[thing];
  const auto toucher = hero_who(world.state, site, [&](Who who, const Hero& hero) {
    return world.state.is_played(who) && is_afoot(hero) && core::within(hero.body.at, fixture.at, range) &&
           std::abs(hero.body.y - fixture.y) < range + 0.5F;
  });
  if (toucher) set_off(world, site, thing, true, *toucher);
}

}  // namespace

bool is_solved(const Content& content, const Flags& flags, Ref<Map> map, int room) {
  return room != nothing && flags.has(content.map[map].rooms[room].id);
}

Fixture fresh_fixture(const Content& content, const Flags& flags, Ref<Map> map, int thing) {
  const Placed& placed = content.layout(map).things[thing];
  Fixture fixture{placed.at, placed.y, placed.part == Part::block ? placed.at : placed.facing};
  if (is_machine(placed.part)) {
    fixture.on = is_powered(content, flags, map, placed, 0);
    fixture.open = fixture.on ? 1 : 0;
    if (placed.part == Part::lift) put_lift(placed, fixture);
    return fixture;
  }
  const bool cleared_away = (placed.part == Part::obstacle || placed.part == Part::lair) &&
                            placed.thing.gives == Effects{} && is_solved(content, flags, map, placed.room);
  fixture.here = flags.meet(placed.thing.when);
  fixture.on = cleared_away || (lasts(placed) && flags.has(placed.thing.name));
  return fixture;
}

bool is_sprung(const Thing& trap, Tick clock) {
  const Tick round = core::to_ticks(trap.seconds);
  return round == 0 || (clock + core::to_ticks(trap.seconds * trap.phase)) % round >= round * 3 / 5;
}

bool answers(const Stage& stage, int thing, Element element) {
  const Fixture& fixture = stage.site.fixtures[thing];
  const Part part = stage.layout.things[thing].part;
  const bool listens =
      part == Part::target || part == Part::anchor || (part == Part::obstacle && !fixture.on);
  const std::vector<Element>& wanted = stage.kind(thing).answers;
  if (!fixture.here || !listens) return false;
  const bool is_harmless = element == Element::song || element == Element::bait || element == Element::wind;
  return wanted.empty() ? !is_harmless : std::ranges::count(wanted, element) > 0;
}

bool can_slide(const Stage& stage, const State& state, int block, Vec2 way) {
  const Fixture& fixture = stage.site.fixtures[block];
  const Vec2 to = fixture.at + way * cell_side;
  const int room = stage.layout.things[block].room;
  const auto is_in_the_way = [&](Who, const Hero& hero) { return core::within(hero.body.at, to, 1.3F); };
  return fixture.at == fixture.heading && floor_under(stage, to) > pit_floor &&
         stage.layout.room_at(to) == room && !bump_at(stage, to, fixture.y, 0.9F) &&
         !hero_who(state, stage.site, is_in_the_way) &&
         (stage.layout.indoors || core::within(to, stage.layout.things[block].at, furthest_push));
}

void step_fixtures(const World& world, Site& site) {
  const Stage stage(world.content, site);
  count(site.clock);
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Placed& placed = stage.layout.things[thing];
    Fixture& fixture = site.fixtures[thing];
    if (is_machine(placed.part)) {
      step_machine(world, site, thing);
      continue;
    }
    if (const bool here = world.state.flags.meet(placed.thing.when);
        std::exchange(fixture.here, here) != here) {
      if (here && placed.part >= Part::chest && placed.part != Part::trigger && placed.part != Part::lair)
        world.report(EventKind::appeared, site, thing);
    }
    if (!fixture.here) continue;
    if (is_switch(placed.part)) step_switch(world, site, thing);
    if (placed.part == Part::block) step_block(stage, fixture);
    if (placed.part == Part::person) step_person(world.state, site, placed, stage.layout, fixture);
    if (fixture.on) continue;
    if (placed.part == Part::pickup) touch(world, site, thing, 1);
    if (placed.part == Part::trigger) touch(world, site, thing, placed.thing.radius);
    if (placed.part == Part::lair) let_loose(world, site, thing);
  }
}

void set_off(const World& world, Site& site, int thing, bool on, Who by) {
  const Placed& placed = world.content.layout(site.map).things[thing];
  Fixture& fixture = site.fixtures[thing];
  if (on && is_switch(placed.part)) fixture.timer = core::to_ticks(placed.thing.seconds);
  if (std::exchange(fixture.on, on) == on && placed.part != Part::lair) return;
  const bool is_new = on && !world.state.flags.has(placed.thing.name);
  world.state.flags.set(placed.thing.name, on);
  if (is_switch(placed.part))
    world.report(on ? EventKind::switched_on : EventKind::switched_off, site, thing, by);
  if (placed.part == Part::obstacle) world.report(EventKind::broken, site, thing, by);
  if (placed.part == Part::chest || placed.part == Part::pickup)
    world.report(EventKind::opened, site, thing, by);
  if (is_new) apply(world, placed.thing.gives, by);
}

bool hit_thing(const World& world, Site& site, int thing, Element element, Who by) {
  const Stage stage(world.content, site);
  const Part part = stage.layout.things[thing].part;
  if (answers(stage, thing, element)) {
    if (part != Part::anchor) set_off(world, site, thing, true, by);
    return true;
  }
  const Fixture& fixture = site.fixtures[thing];
  if (fixture.here && !fixture.on && !stage.kind(thing).answers.empty())
    world.report(EventKind::in_vain, site, thing, by);
  return false;
}

}  // namespace quest
