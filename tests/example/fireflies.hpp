// Fireflies, the smallest game that uses all of the contract. Two friends catch fireflies in a meadow by
// night, and spend them on charms at the market by day. Charms last, and the run ends after the last night.
#pragma once

#include "core/time.hpp"
#include "match/game.hpp"

namespace fireflies {

// Content: what content/fireflies/rules.toml holds. `check` gives the limits of each number.

struct Charm {
  static constexpr std::string_view table = "charm";
  int price = 1;
  float reach = 0;  // in metres, added to the night's
  float speed = 0;  // in metres a second, likewise
};
DW_FIELDS(Charm, price, reach, speed)
void check(const Charm& charm, core::Check& that);

struct Night {
  float seconds = 10;
  int fireflies = 1;  // in the air at once
  float radius = 10;  // of the meadow
  float walk_speed = 1;
  float reach = 1;
};
DW_FIELDS(Night, seconds, fireflies, radius, walk_speed, reach)
void check(const Night& night, core::Check& that);

struct Content {
  Night night;
  core::Table<Charm> charm;
};
DW_FIELDS(Content, night, charm)

// Setup: what `--set` chooses.

DW_ENUM(Weather, still, breezy)

struct Setup {
  int nights = 3;
  Weather weather = Weather::still;
  bool rich = false;  // start with a full jar
};
DW_FIELDS(Setup, nights, weather, rich)
void check(const Setup& setup, core::Check& that);

// State: lasting progress, and a variant for the present activity.

constexpr int seat_count = 2;
constexpr int jar_size = 999;

struct OwnedCharm {
  static constexpr bool can_lie_dormant = true;  // while the mod that adds it is missing
  core::Ref<Charm> kind;
};
DW_FIELDS(OwnedCharm, kind)

struct Friend {
  int jar = 0;
  std::vector<OwnedCharm> charms;
};
DW_FIELDS(Friend, jar, charms)
void check(const Friend& who, core::Check& that);

struct Firefly {
  core::Id id = 0;
  core::Vec2 position{};
};
DW_FIELDS(Firefly, id, position)
void check(const Firefly& firefly, core::Check& that);

struct Meadow {
  core::Tick ticks_left = 0;
  std::array<core::Vec2, seat_count> walkers{};
  std::vector<Firefly> fireflies;
};
DW_FIELDS(Meadow, ticks_left, walkers, fireflies)
void check(const Meadow& meadow, core::Check& that);

struct Market {
  std::array<bool, seat_count> ready{};
};
DW_FIELDS(Market, ready)

struct State {
  Setup setup;
  int nights_done = 0;
  std::uint32_t caught = 0;
  std::array<Friend, seat_count> friends;
  core::Id last_id = 0;
  core::Random random;
  std::variant<Meadow, Market> activity;
};
DW_FIELDS(State, setup, nights_done, caught, friends, last_id, random, activity)
void check(const State& state, core::Check& that);

// Input: held controls as whole numbers, and at most one command.

struct Buy {
  core::Ref<Charm> charm;
  bool operator==(const Buy&) const = default;
};
DW_FIELDS(Buy, charm)

struct Leave {
  bool operator==(const Leave&) const = default;
};
DW_NO_FIELDS(Leave)

using Command = std::variant<Buy, Leave>;

constexpr float stick_steps = 10'000;  // to a full tilt

struct Input {
  std::array<std::int16_t, 2> stick{};
  std::optional<Command> command;
  bool operator==(const Input&) const = default;
};
DW_FIELDS(Input, stick, command)

// Events and results.

DW_ENUM(EventKind, caught, bought, dusk, dawn)

struct Event {
  EventKind kind = EventKind::caught;
  core::Id subject = 0;  // the firefly, the buyer's seat, or the night
};

struct Summary {
  int nights = 0;
  int charms = 0;
};
DW_FIELDS(Summary, nights, charms)

struct Fireflies {
  using Content = fireflies::Content;
  using Setup = fireflies::Setup;
  using State = fireflies::State;
  using Input = fireflies::Input;
  using Command = fireflies::Command;
  using Event = fireflies::Event;
  using Summary = fireflies::Summary;

  static constexpr std::string_view id = "fireflies";
  static constexpr int rules_version = 1;

  static Content load(const content::Library& library, core::Problems& problems);
  static State start(const Content& content, const Setup& setup, core::Seed seed);
  static void step(const Content& content, State& state, std::span<const Input> inputs,
                   core::Events<Event>& events);
  static std::optional<core::Refusal> refusal(const Content& content, const State& state, core::Seat seat,
                                              const Command& command);
  static core::Status<Summary> status(const State& state);
  static int seats(const State& /*state*/) { return seat_count; }
  static bool ranked(const Setup& setup) { return !setup.rich; }
  static core::Problems validate(const Content& content, const State& state);
  static void adapt(const Content& content, State& state);
  static Input held(const Input& input) { return {.stick = input.stick}; }
};
static_assert(match::Game<Fireflies>);

}  // namespace fireflies
