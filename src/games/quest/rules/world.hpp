// What every mechanic is handed.
#pragma once

#include "games/quest/rules/event.hpp"
#include "games/quest/rules/input.hpp"

namespace quest {

constexpr float hero_radius = 0.35F;
constexpr float hero_height = 1.4F;

using Refused = std::optional<core::Refusal>;

// One site, to be read.
struct Stage {
  Stage(const Content& all, const Site& there) : content(all), layout(all.layout(there.map)), site(there) {}

  const Kind& kind(int thing) const { return content.kind[layout.things[thing].thing.kind]; }
  int things() const { return static_cast<int>(layout.things.size()); }
  Vec3 middle_of(int thing) const {
    return lifted(site.fixtures[thing].at,
                  site.fixtures[thing].y + std::clamp(kind(thing).height, 0.6F, 1.2F));
  }

  const Content& content;
  const Layout& layout;
  const Site& site;
};

struct World {
  const Content& content;
  State& state;
  Events& events;

  Stage stage(Who who) const { return {content, state.site(who)}; }

  void report(EventKind kind, Who who, int amount = 0) const {
    const Hero& hero = state.hero(who);
    events.push_back(
        {kind, static_cast<core::Id>(who) + 1, who, hero.map, lifted(hero.body.at, hero.body.y), amount});
  }
  void report(EventKind kind, const Site& site, const Monster& monster, int amount = 0) const {
    events.push_back({kind, monster.id, {}, site.map, lifted(monster.body.at, monster.body.y), amount});
  }
  void report(EventKind kind, const Site& site, int thing, std::optional<Who> by = {}) const {
    const Fixture& fixture = site.fixtures[thing];
    events.push_back(
        {kind, static_cast<core::Id>(thing) + 1, by, site.map, lifted(fixture.at, fixture.y), 0, thing});
  }
};

// Counts up, and stays within what a saved state may hold.
inline void count(int& counter) {
  counter = std::min(counter + 1, count_limit);
}

inline void count_down(Tick& ticks) {
  ticks = std::max(ticks - 1, 0);
}

inline bool is_in_a_panel(const Hero& hero) {
  return hero.task.doing >= Doing::talking;
}

// Monsters and traps leave any other alone.
inline bool is_afoot(const Hero& hero) {
  return hero.task.doing < Doing::fallen;
}

// Nobody plays this hero, who stays put.
inline bool is_standing(const State& state, Who who) {
  return !state.is_played(who) && (!state.hero(who).follows || state.parted());
}

}  // namespace quest
