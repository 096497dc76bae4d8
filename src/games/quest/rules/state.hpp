// A whole save slot. Places are [x, z] in metres on a map, and heights are apart, as `y`.
#pragma once

#include "core/contract.hpp"
#include "core/random.hpp"
#include "core/scratch.hpp"
#include "games/quest/rules/land/layout.hpp"

namespace quest {

constexpr int count_limit = 1'000'000'000;

struct Body {
  Vec2 at{};
  float y = 0;
  Vec2 facing{0, 1};
  Vec2 velocity{};
  float rising = 0;
  bool grounded = true;
};
DW_FIELDS(Body, at, y, facing, velocity, rising, grounded)
void check(const Body& body, core::Check& that);

DW_ENUM(Doing, free, striking, using_tool, pushing, boosting, helping, reeling,
        working,                     // holds a rune awake or a crank turned
        mantling, climbing, hooked,  // on the way `from` one point `to` another
        fallen,
        away,                           // out of sight, and about to turn up behind the other
        talking, at_counter, browsing)  // held by a panel

struct Task {
  Doing doing = Doing::free;
  Tick age = 0;
  Tick length = 0;  // 0 if it lasts until something ends it
  int thing = nothing;
  int topic = 0;
  int count = 0;  // the line of a talk, or the blow of a combination, from 0
  Vec3 from{};
  Vec3 to{};

  float share() const {
    return length > 0 ? core::saturate(core::to_float(age) / core::to_float(length)) : 0;
  }
};
DW_FIELDS(Task, doing, age, length, thing, topic, count, from, to)
void check(const Task& task, core::Check& that);

DW_ENUM(Press, none, jump, strike, use, act)

struct Hero {
  Ref<Map> map;
  Body body;
  int health = 1;  // half hearts
  Task task;
  std::optional<Ref<Tool>> tool;  // the one in hand

  Press wish = Press::none;  // waits a few ticks for its chance
  Tick wish_left = 0;
  Tick aloft = 0;    // since the last footing
  Tick leaning = 0;  // against a ledge or a block
  Tick guard = 0;    // for which it has been up
  Tick immune = 0;
  Tick alarm = 0;  // until a hero who was left standing can raise the alarm again
  core::Id lock = 0;
  Vec2 thrown{};  // the way to a ledge after a leg-up, which stands in for a stick that is let go

  Vec2 footing{};   // the last firm place, for after a fall
  Vec2 entrance{};  // where the hero wakes
  int room = nothing;
  bool follows = true;   // while nobody plays this hero
  bool waiting = false;  // in an exit, for the other player
};
DW_FIELDS(Hero, map, body, health, task, tool, wish, wish_left, aloft, leaning, guard, immune, alarm, lock,
          thrown, footing, entrance, room, follows, waiting)
void check(const Hero& hero, core::Check& that);

// What changes about a thing of the layout.
struct Fixture {
  Vec2 at{};
  float y = 0;
  Vec2 heading{};  // where a block slides to, or the way that a person faces
  Tick timer = 0;  // until a switch goes off, or the corner that a person makes for
  float open = 0;  // how far a machine has moved
  bool here = true;
  bool on = false;  // also: opened, broken, or for a lair, let loose
};
DW_FIELDS(Fixture, at, y, heading, timer, open, here, on)
void check(const Fixture& fixture, core::Check& that);

DW_ENUM(Mood, idle, chasing, winding_up, charging, recovering, flinching, dazed)

struct Monster {
  core::Id id = 0;
  Ref<Breed> breed;
  int lair = 0;
  Body body;
  int health = 1;
  Mood mood = Mood::idle;
  Tick age = 0;     // of its mood
  Tick length = 0;  // likewise
  int attack = 0;
  int phase = 0;
  std::optional<Who> target;
  Vec2 aim{};  // where its attack will land, or where it wanders to
};
DW_FIELDS(Monster, id, breed, lair, body, health, mood, age, length, attack, phase, target, aim)
void check(const Monster& monster, core::Check& that);

struct Shot {
  core::Id id = 0;
  Vec3 at{};
  Vec3 velocity{};
  Tick left = 0;
  core::Id last_hit = 0;
  // A hero's, from a tool, or else a monster's.
  std::optional<Ref<Tool>> tool;
  Who by = Who::freya;
  std::optional<Ref<Breed>> breed;
  int phase = 0;
  int attack = 0;
};
DW_FIELDS(Shot, id, at, velocity, left, last_hit, tool, by, breed, phase, attack)
void check(const Shot& shot, core::Check& that);

// A map with a hero on it. Any other is frozen, and starts from its layout and the flags when it is entered.
struct Site {
  Ref<Map> map;
  core::Hash fingerprint = 0;
  Tick clock = 0;
  std::vector<Fixture> fixtures;  // one for each thing
  std::vector<Monster> monsters;
  std::vector<Shot> shots;
};
DW_FIELDS(Site, map, fingerprint, clock, fixtures, monsters, shots)
void check(const Site& site, core::Check& that);

DW_ENUM(Whereabouts,
        carried,    // by `hero`
        found,      // by `hero`, who has no room and must choose
        at_tavern,  // of `map`
        in_post)    // for the office of `map`, where it lies from day `due`

// Each tool that the party owns has exactly one of these, so none can be lost or doubled.
struct Belonging {
  static constexpr bool can_lie_dormant = true;
  Ref<Tool> tool;
  Whereabouts where = Whereabouts::carried;
  Who hero = Who::freya;
  std::optional<Ref<Map>> map;
  int due = 0;
};
DW_FIELDS(Belonging, tool, where, hero, map, due)

struct Ration {
  static constexpr bool can_lie_dormant = true;
  Ref<Food> food;
  int count = 1;
};
DW_FIELDS(Ration, food, count)
void check(const Ration& ration, core::Check& that);

struct Clock {
  static constexpr Tick half_day = 12 * 60 * core::ticks_per_second;
  static constexpr Tick still_ticks = 130;
  static constexpr int fastest = 600;

  Tick time = 0;   // since the first dawn
  int pace = 100;  // percent
  int spare = 0;   // hundredths of a tick
  int turn = 0;    // dawns and dusks shown so far, which may lag behind the time
  Tick still = 0;  // for which the picture of the sun stays

  int day() const { return turn / 2 + 1; }
  bool is_night() const { return turn % 2 == 1; }
  // From 0 to 24, with dawn at 6.
  float hour() const { return core::to_float((time + half_day / 2) % (2 * half_day)) * 12 / half_day; }
};
DW_FIELDS(Clock, time, pace, spare, turn, still)
void check(const Clock& clock, core::Check& that);

struct Cinematic {
  static constexpr bool can_lie_dormant = true;
  Ref<Scene> scene;
  int beat = 0;
  std::array<bool, 2> accepted{};  // by seat
  std::array<bool, 2> skipping{};
};
DW_FIELDS(Cinematic, scene, beat, accepted, skipping)

struct Tally {
  int chapter = 0;
  int goals = 0;
  int side_quests = 0;
  int maps_visited = 0;
  int parcels_received = 0;
  int bosses_defeated = 0;
  int monsters_slain = 0;
  Tick on_the_road = 0;  // travelling in the wilds
};
DW_FIELDS(Tally, chapter, goals, side_quests, maps_visited, parcels_received, bosses_defeated, monsters_slain,
          on_the_road)
void check(const Tally& tally, core::Check& that);

struct State {
  core::Outcome outcome = core::Outcome::playing;
  bool career = false;  // play goes on after the ending
  int players = 1;
  Who lead = Who::freya;  // the first seat's hero
  std::array<Hero, 2> heroes;
  int full_health = 1;
  int coins = 0;
  std::vector<Belonging> belongings;
  std::vector<Ration> rations;
  std::optional<Ref<Map>> last_tavern;
  Flags flags;
  Clock clock;
  std::vector<Site> sites;            // two while the heroes are parted
  std::vector<Cinematic> cinematics;  // the first is playing
  Tally tally;
  core::Id last_id = 0;
  core::Random combat;
  core::Random spawns;
  core::Scratch<Flags> flags_before;  // this tick

  Hero& hero(Who who) { return heroes[static_cast<std::size_t>(who)]; }
  const Hero& hero(Who who) const { return heroes[static_cast<std::size_t>(who)]; }
  Who hero_of(core::Seat seat) const { return seat == 0 ? lead : partner_of(lead); }
  bool is_played(Who who) const { return players == 2 || who == lead; }
  bool parted() const { return heroes[0].map != heroes[1].map; }
  Site& site(Who who) { return sites.front().map == hero(who).map ? sites.front() : sites.back(); }
  const Site& site(Who who) const {
    return sites.front().map == hero(who).map ? sites.front() : sites.back();
  }
};
DW_FIELDS(State, outcome, career, players, lead, heroes, full_health, coins, belongings, rations, last_tavern,
          flags, clock, sites, cinematics, tally, last_id, combat, spawns)
void check(const State& state, core::Check& that);

}  // namespace quest
