// What each entry must keep to by itself. rules/loading.cpp has what lies between entries.
#include <fmt/format.h>

#include "core/rows.hpp"
#include "games/quest/rules/content/content.hpp"

namespace quest {
namespace {

constexpr float furthest = 600;  // of any place from a map's corner
constexpr std::size_t most_points = 64;
constexpr std::size_t most_copies = 4000;  // of props, in one map

template <class Point>
void check_points(const std::vector<Point>& points, core::Check& that) {
  const auto is_near = [](const Point& point) { return glm::length(point) <= furthest; };
  that.holds(points, points.size() <= most_points, "has at most 64 points");
  that.holds(points, std::ranges::all_of(points, is_near), "must stay within 600 m of the map's corner");
}

std::size_t copies_in(const std::vector<Prop>& props) {
  std::size_t copies = 0;
  for (const Prop& prop : props) copies += std::max(prop.count, 0);
  return copies;
}

void check_grid(const Room& room, core::Check& that) {
  const std::vector<std::string_view> rows = rows_of(room);
  that.holds(room.grid, std::ranges::count(room.grid, mark::entrance) == 1,
             "needs one entrance, marked with '@'");
  that.holds(room.grid, room.at.y <= most_cells - std::ssize(rows), "reaches past row 200 of the dungeon");
  const auto is_a_thing = [](char letter) {
    return letter > ' ' && mark::plain.find(letter) == std::string_view::npos;
  };
  that.holds(room.grid, std::ranges::count_if(room.grid, is_a_thing) <= 500, "has at most 500 things");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (room.at.x > most_cells - std::ssize(rows[row]))
      return that.holds(room.grid, false, "reaches past column 200 of the dungeon");
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const std::string_view here = rows[row].substr(column, 1);
      if (mark::plain.find(here) != std::string_view::npos) continue;
      if (std::ranges::count(room.things, here, &Thing::mark) > 0) continue;
      return that.holds(room.grid, false,
                        fmt::format("row {}, column {}: no thing has this mark", row + 1, column + 1));
    }
  }
}

}  // namespace

Spoken spoken(std::string_view line) {
  const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_");
  if (end == 0 || end == std::string_view::npos || line.substr(end, 2) != ": ") return {{}, line};
  return {line.substr(0, end), line.substr(end + 2)};
}

std::vector<std::string_view> rows_of(const Room& room) {
  return core::rows_of(room.grid);
}

void check(const Weapon& weapon, core::Check& that) {
  that.within(weapon.damage, 0, 100);
  that.within(weapon.reach, 0.5, 40);
  that.within(weapon.arc, 5, 360);
  that.within(weapon.seconds, 0.1, 5);
  that.within(weapon.knock, 0, 20);
  that.within(weapon.stun, 0, 20);
  that.within(weapon.speed, 2, 40);
  that.within(weapon.radius, 0.5, 10);
  that.within(weapon.fuse, 0.2, 5);
}

void check(const Food& food, core::Check& that) {
  that.within(food.heals, 1, most_health);
  that.within(food.price, 0, most_coins);
}

void check(const Charm& charm, core::Check& that) {
  that.within(charm.edge, 0, 100);
  that.within(charm.padding, 0, most_health);
  that.within(charm.parry, 0, 1);
}

void check(const Tuning& tuning, core::Check& that) {
  that.within(tuning.run, 1, 15);
  for (const float* rate : {&tuning.grip, &tuning.air_grip, &tuning.gravity, &tuning.climb, &tuning.haul})
    that.within(*rate, 1, 200);
  for (const float* share : {&tuning.guarding, &tuning.parry, &tuning.immunity}) that.within(*share, 0, 1);
  for (const float* length : {&tuning.jump, &tuning.boost, &tuning.lock_range, &tuning.hand_range,
                              &tuning.follow_gap, &tuning.left_behind})
    that.within(*length, 0.5, 40);
  that.within(tuning.health, 1, most_health);
  that.within(tuning.revived, 1, most_health);
  that.within(tuning.coins, 0, most_coins);
  that.within(tuning.bed, 0, most_coins);
}

void check(const Effects& effects, core::Check& that) {
  that.within(effects.coins, 0, most_coins);
  that.within(effects.hearts, 0, most_health / 2.0);
  that.holds(effects.left_at, !effects.left_at || effects.tool, "needs a tool");
}

void check(const Topic& topic, core::Check& that) {
  that.not_empty(topic.lines);
}

void check(const Ware& ware, core::Check& that) {
  that.within(ware.price, 0, most_coins);
  that.holds(ware.flag, ware.gives.food || ware.gives.tool || (!ware.flag.empty() && !ware.name.empty()),
             "a ware that is neither food nor a tool needs a name and a flag");
}

void check(const Person& person, core::Check& that) {
  that.holds(person.topics, !person.topics.empty() && person.topics.back().when.empty(),
             "the last topic must have no `when`, so that there is always something to say");
}

void check(const Beat& beat, core::Check& that) {
  that.within(beat.distance, 1, 200);
  that.within(beat.pitch, -30, 85);
}

void check(const Scene& scene, core::Check& that) {
  that.not_empty(scene.beats);
}

void check(const Step& step, core::Check& that) {
  const bool needs_a_thing = step.act != Act::hand && (step.act != Act::wait || step.until.empty());
  that.holds(step.on, !needs_a_thing || !step.on.empty(), "needs an `on`");
  that.holds(step.to, step.act != Act::push || !step.to.empty(), "a push needs a `to`");
  that.holds(step.with, step.act != Act::hand || (step.with && step.who), "needs a `who` and a `with`");
}

void check(const Goal& goal, core::Check& that) {
  that.not_empty(goal.done);
  that.at_most(goal.needs, std::size_t{2} * tool_slots);
}

void check(const Errand& errand, core::Check& that) {
  that.not_empty(errand.goals);
  that.holds(errand.chapter, !errand.chapter || (*errand.chapter >= 0 && *errand.chapter < 100),
             "must be from 0 to 99");
  that.holds(errand.start, !errand.chapter || !errand.start.empty(), "a chapter needs a `start`");
}

void check(const Attack& attack, core::Check& that) {
  that.within(attack.range, 0.2, 40);
  that.within(attack.reach, 0.2, 40);
  that.within(attack.wind_up, 0.25, 10);
  that.within(attack.recover, 0.1, 10);
  that.within(attack.damage, 0, most_health);
  that.within(attack.speed, 1, 20);
  that.within(attack.count, 1, 12);
  that.holds(attack.summons, attack.kind != Assault::summon || attack.summons, "needs a monster to summon");
}

void check(const Phase& phase, core::Check& that) {
  that.not_empty(phase.attacks);
  that.not_empty(phase.dazed_by);
}

void check(const Breed& breed, core::Check& that) {
  that.within(breed.health, 1, 10'000);
  that.within(breed.radius, 0.2, 3);
  that.within(breed.height, 0.2, 10);
  that.within(breed.speed, 0, 15);
  that.within(breed.sight, 1, 60);
  that.within(breed.keeps, 0, 20);
  that.within(breed.heft, 0.5, 100);
  that.within(breed.flies, 0, 5);
  that.within(breed.daze, 0.2, 30);
  that.within(breed.coins, 0, most_coins);
  that.holds(breed.attacks, breed.attacks.empty() == breed.is_boss(), "needs either attacks or phases");
  that.at_most(breed.phases, 8);
}

void check(const Kind& kind, core::Check& that) {
  that.all_within(kind.size, 0.1, 20);
  that.within(kind.height, 0, 20);
}

void check(const Thing& thing, core::Check& that) {
  that.all_within(thing.at, 0, map_side);
  that.within(thing.level, 0, 4);
  that.holds(thing.turn, !thing.turn || std::abs(*thing.turn) <= 360, "must be from -360 to 360");
  check_points(thing.path, that);
  that.within(thing.count, 1, 12);
  that.within(thing.radius, 0, 40);
  that.within(thing.seconds, 0, 120);
  that.within(thing.phase, 0, 1);
  that.all_within(thing.by, -30, 30);
}

void check(const Vale& vale, core::Check& that) {
  that.not_empty(vale.points);
  check_points(vale.points, that);
  that.within(vale.width, 4, 200);
  that.within(vale.road, 0, 20);
}

void check(const Water& water, core::Check& that) {
  that.not_empty(water.points);
  check_points(water.points, that);
  that.within(water.width, 3, 400);
  that.within(water.bank, 1, 40);
}

void check(const Patch& patch, core::Check& that) {
  that.not_empty(patch.points);
  check_points(patch.points, that);
  that.within(patch.width, 1, 200);
}

void check(const Hill& hill, core::Check& that) {
  that.all_within(hill.at, -furthest, furthest);
  that.within(hill.radius, 2, 200);
  that.within(hill.height, -40, 80);
  that.holds(hill.height, hill.crag || std::abs(hill.height) <= hill.radius / 2,
             "is too steep to walk on: keep to half of the radius, or make it a crag");
}

void check(const Bridge& bridge, core::Check& that) {
  that.all_within(bridge.from, 0, map_side);
  that.all_within(bridge.to, 0, map_side);
  that.holds(bridge.to, !core::within(bridge.from, bridge.to, 2), "must be at least 2 m from the other end");
  that.within(bridge.width, 3.5, 20);
}

void check(const Prop& prop, core::Check& that) {
  that.all_within(prop.at, -furthest, furthest);
  that.holds(prop.to, !prop.to || core::length(*prop.to) <= furthest, "is far outside the map");
  that.within(prop.turn, -360, 360);
  that.within(prop.scale, 0.1, 10);
  that.all_within(prop.size, 0, 60);
  that.within(prop.radius, 0, 30);
  that.within(prop.height, 0, 30);
  that.within(prop.count, 1, 200);
  that.within(prop.spread, 0, 160);
}

void check(const Exit& exit, core::Check& that) {
  that.all_within(exit.at, 0, map_side);
  const auto on_an_edge = [](float line) { return line == 0 || line == map_side; };
  that.holds(exit.at, on_an_edge(exit.at.x) != on_an_edge(exit.at.y),
             "must lie on one edge: x or z is 0 or 224");
}

void check(const Room& room, core::Check& that) {
  that.not_empty(room.id);
  that.all_within(room.at, 0, most_cells);
  that.at_most(room.things, 100);
  that.at_most(room.props, 100);
  check_grid(room, that);
  for (const Thing& thing : room.things) {
    const bool fits = thing.mark.size() == 1 && mark::plain.find(thing.mark) == std::string_view::npos &&
                      room.grid.find(thing.mark) != std::string::npos;
    that.holds(room.things, fits,
               fmt::format("'{}' is not a character of its own that the grid holds", thing.mark));
  }
}

void check(const Map& map, core::Check& that) {
  if (map.is_indoors()) {
    that.not_empty(map.rooms);
    that.holds(map.things, map.things.empty() && map.exits.empty() && !map.tile,
               "a dungeon has no tile and no exits, and its things belong to its rooms");
  } else {
    that.not_empty(map.vales);
    that.holds(map.rooms, map.rooms.empty(), "only a dungeon has rooms");
    that.holds(map.tile, map.tile && glm::length(Vec2(*map.tile)) < 100,
               "needs a tile, within 100 of [0, 0]");
  }
  that.holds(map.rim, map.rim.x >= 0 && map.rim.x <= 80 && map.rim.y >= 2 && map.rim.y <= 40,
             "is a height of 0 to 80 and a distance of 2 to 40");
  that.within(map.rolling, 0, 6);
  that.at_most(map.vales, 64);
  that.at_most(map.waters, 64);
  that.at_most(map.patches, 100);
  that.at_most(map.hills, 100);
  that.at_most(map.bridges, 100);
  std::size_t copies = copies_in(map.props);
  for (const Room& room : map.rooms) copies += copies_in(room.props);
  that.holds(map.props, copies <= most_copies,
             fmt::format("makes {} copies in all, and the limit is {}", copies, most_copies));
  that.at_most(map.things, 500);
  that.at_most(map.rooms, 64);
}

}  // namespace quest
