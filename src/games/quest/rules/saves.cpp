// Checks a state that comes from a file, and fits it to content that has changed.
#include "core/audit.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/heroes.hpp"
#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/quest.hpp"
#include "games/quest/rules/talking.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

constexpr double furthest = 5000;

void all_near(core::Check& that, const auto&... places) {
  (that.all_within(places, -furthest, furthest), ...);
}

void all_counts(core::Check& that, const auto&... counters) {
  (that.within(counters, 0, count_limit), ...);
}

bool is_index(int index, const auto& list) {
  return index >= 0 && index < std::ssize(list);
}

bool fits(const Content& content, const Site& site) {
  const Layout& layout = content.layout(site.map);
  const auto has_its_lair = [&](const Monster& monster) {
    const Breed& breed = content.monster[monster.breed];
    return is_index(monster.lair, layout.things) && layout.things[monster.lair].part == Part::lair &&
           (!breed.is_boss() || is_index(monster.phase, breed.phases));
  };
  return site.fingerprint == layout.fingerprint && site.fixtures.size() == layout.things.size() &&
         std::ranges::all_of(site.monsters, has_its_lair);
}

bool has_its_sites(const Content& content, const State& state) {
  const auto has_one = [&](const Hero& hero) {
    return std::ranges::count(state.sites, hero.map, &Site::map) == 1;
  };
  return state.sites.size() == (state.parted() ? 2U : 1U) && std::ranges::all_of(state.heroes, has_one) &&
         std::ranges::all_of(state.sites, [&](const Site& site) { return fits(content, site); });
}

bool task_fits(const Content& content, const State& state, Who who) {
  const Hero& hero = state.hero(who);
  const Task& task = hero.task;
  const Layout& layout = content.layout(hero.map);
  if ((task.doing == Doing::fallen) != (hero.health == 0)) return false;
  if (task.doing == Doing::away) return !state.is_played(who) && !state.parted();
  if (is_in_a_panel(hero) && !state.is_played(who)) return false;
  if (task.doing != Doing::working && task.doing != Doing::talking && task.doing != Doing::at_counter)
    return true;
  if (!is_index(task.thing, layout.things)) return false;
  const Person* person = person_with(content, state, who);
  if (task.doing != Doing::talking) return task.doing == Doing::working || person != nullptr;
  return (person == nullptr || is_index(task.topic, person->topics)) &&
         is_index(task.count, lines_of(content, state, who));
}

bool tools_fit(const State& state) {
  const auto is_sound = [&](const Belonging& one) {
    return belonging_of(state, one.tool) == &one && (one.where < Whereabouts::at_tavern || one.map);
  };
  return std::ranges::all_of(state.belongings, is_sound) && std::ranges::all_of(both_heroes, [&](Who who) {
           const std::optional<Ref<Tool>> in_hand = state.hero(who).tool;
           return std::ssize(carried_by(state, who)) <= tool_slots &&
                  (!in_hand || carrier_of(state, in_hand) == who);
         });
}

bool beat_fits(const Content& content, const Cinematic& playing) {
  return is_index(playing.beat, content.cinematic[playing.scene].beats);
}

// The last entrance, or the map's own if that can no longer be stood on.
Vec2 safe_place(const Content& content, const Flags& flags, const Hero& hero) {
  const Site site = fresh_site(content, flags, hero.map);
  const Stage stage(content, site);
  const Floor floor = floor_at(stage, hero.entrance, sheer_top - 1);
  const bool is_safe = !floor.is_pit() && !bump_at(stage, hero.entrance, floor.y, hero_radius);
  return is_safe ? hero.entrance : stage.layout.arrival;
}

}  // namespace

void check(const Body& body, core::Check& that) {
  all_near(that, body.at, body.velocity);
  that.all_within(body.facing, -1.01, 1.01);
  that.within(body.y, -furthest, furthest);
  that.within(body.rising, -furthest, furthest);
}

void check(const Task& task, core::Check& that) {
  all_counts(that, task.age, task.length, task.topic, task.count);
  all_near(that, task.from, task.to);
}

void check(const Hero& hero, core::Check& that) {
  that.within(hero.health, 0, most_health);
  all_counts(that, hero.wish_left, hero.aloft, hero.leaning, hero.guard, hero.immune, hero.alarm);
  all_near(that, hero.footing, hero.entrance);
  that.all_within(hero.thrown, -1.01, 1.01);
}

void check(const Fixture& fixture, core::Check& that) {
  all_near(that, fixture.at, fixture.heading);
  that.within(fixture.y, -furthest, furthest);
  that.within(fixture.open, 0, 1);
  all_counts(that, fixture.timer);
}

void check(const Monster& monster, core::Check& that) {
  all_counts(that, monster.health, monster.age, monster.length, monster.attack, monster.phase);
  all_near(that, monster.aim);
}

void check(const Shot& shot, core::Check& that) {
  all_near(that, shot.at);
  that.all_within(shot.velocity, -100, 100);
  that.within(shot.left, 0, 3000);
  all_counts(that, shot.phase, shot.attack);
  that.holds(shot.tool, shot.tool.has_value() != shot.breed.has_value(), "is a tool's or a monster's");
}

void check(const Site& site, core::Check& that) {
  all_counts(that, site.clock);
  that.holds(site.monsters, site.monsters.size() <= 1000 && site.shots.size() <= 1000, "are too many");
}

void check(const Ration& ration, core::Check& that) {
  that.within(ration.count, 1, most_food);
}

void check(const Clock& clock, core::Check& that) {
  all_counts(that, clock.time);
  that.within(clock.pace, 100, Clock::fastest);
  that.within(clock.spare, 0, 99);
  that.holds(clock.turn, clock.turn >= 0 && clock.turn <= clock.time / Clock::half_day,
             "is ahead of the time");
  that.within(clock.still, 0, Clock::still_ticks);
}

void check(const Tally& tally, core::Check& that) {
  all_counts(that, tally.chapter, tally.goals, tally.side_quests, tally.maps_visited, tally.parcels_received,
             tally.bosses_defeated, tally.monsters_slain, tally.on_the_road);
}

void check(const State& state, core::Check& that) {
  that.within(state.players, 1, 2);
  that.within(state.full_health, 1, most_health);
  that.within(state.coins, 0, most_coins);
}

core::Problems Quest::validate(const Content& content, const State& state) {
  core::Problems problems = core::audit_state(content, state);
  const auto need = [&](const auto& test, const char* cause) {
    if (problems.empty() && !test()) problems.push_back({.cause = cause});
  };
  need([&] { return has_its_sites(content, state); }, "the maps in play do not fit the content");
  need([&] { return tools_fit(state); }, "a tool is in two places, in none, or one too many");
  for (const Who who : both_heroes) {
    const Hero& hero = state.hero(who);
    need([&] { return task_fits(content, state, who); }, "a hero is doing something impossible");
    need([&] { return hero.room == nothing || is_index(hero.room, content.map[hero.map].rooms); },
         "a hero is in no room");
  }
  for (const Cinematic& playing : state.cinematics)
    need([&] { return beat_fits(content, playing); }, "a cinematic is past its end");
  return problems;
}

// A map that has changed or gone starts over from a safe place. Tools at a tavern that has gone come home.
void Quest::salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant) {
  if (!core::audit_state(content, state).empty()) return;
  const auto forget = [&](std::string_view path) {
    return std::erase_if(dormant, [&](const core::Dormant& thing) { return thing.path.starts_with(path); }) >
           0;
  };
  const bool lost_map = forget("/heroes/0/map") + forget("/heroes/1/map") > 0;
  const bool lost_monsters = forget("/sites");
  if (forget("/last_tavern")) state.last_tavern.reset();
  forget("/heroes");
  for (const Who who : both_heroes) {
    if (carrier_of(state, state.hero(who).tool) != who) state.hero(who).tool.reset();
  }
  for (Belonging& one : state.belongings) {
    if (one.where == Whereabouts::carried && std::ssize(carried_by(state, one.hero)) > tool_slots)
      one = {.tool = one.tool, .where = Whereabouts::at_tavern, .map = content.story.home};
  }
  for (Cinematic& playing : state.cinematics) playing.beat = beat_fits(content, playing) ? playing.beat : 0;

  Events unheard;
  const World world{content, state, unheard};
  if (lost_map) {
    state.sites.clear();
    send(world, {}, content.named.at(content.quest[present_chapter(content, state.flags)].start));
  } else if (lost_monsters || !has_its_sites(content, state)) {
    state.sites.clear();
    for (const Who who : both_heroes) {
      const Hero hero = state.hero(who);
      send(world, who, hero.map, safe_place(content, state.flags, hero), hero.body.facing);
    }
  }
  for (const Who who : both_heroes) {
    if (!task_fits(content, state, who) && state.hero(who).health > 0) state.hero(who).task = {};
  }
}

void Quest::adapt(const Content& content, State& state) {
  Events unheard;
  keep_journal({content, state, unheard}, state.flags);
}

}  // namespace quest
