// Whatever stands in a map and does something. docs/quest-maps.md describes each part.
#pragma once

#include "games/quest/rules/content/monsters.hpp"

namespace quest {

DW_ENUM(Part,
        // These are there while their `when` holds.
        spot, prop, person, sign, chest, pickup, trigger, lair, door, obstacle, block, anchor,
        // So are switches, each of which sets the flag of its name while it is on.
        plate, rune, crank, lever, target,
        // Machines are always there, and are on while their `when` holds.
        gate, bridge, lift, ladder, trap)

constexpr bool is_switch(Part part) {
  return part >= Part::plate && part <= Part::target;
}

constexpr bool is_machine(Part part) {
  return part >= Part::gate;
}

struct Kind {
  static constexpr std::string_view table = "kind";
  std::string name;
  Part part = Part::prop;
  core::ModelId model;
  core::SoundId sound;  // when it is worked or broken
  Vec2 size{1, 1};
  float height = 0;              // with none, it is in nobody's way
  bool sheer = false;            // it cannot be climbed or jumped
  std::optional<Who> only;       // who can work it; a block presses any plate
  std::vector<Element> answers;  // what breaks or sets it off; anything, unless given
  std::string hint;              // for whoever tries it in vain
};
DW_FIELDS(Kind, name, part, model, sound, size, height, sheer, only, answers, hint)
void check(const Kind& kind, core::Check& that);

struct Thing {
  Ref<Kind> kind;
  Vec2 at{};                  // out of doors
  std::string mark;           // in a room: one character, for a copy wherever the grid has it
  int level = 0;              // of the floor under a mark
  std::optional<float> turn;  // degrees, with 0 facing south and 90 east
  std::string name;           // a flag, set once it is opened, broken, cleared or on
  Condition when;
  core::ModelId model;  // in place of its kind's
  std::string pose;     // the clip of a person or a prop
  std::optional<Ref<Person>> person;
  std::vector<Vec2> path;          // that a person strolls round, from `at`
  std::vector<std::string> lines;  // of a sign
  std::optional<Ref<Breed>> monster;
  int count = 1;
  float radius = 3;  // of a trigger or a lair
  std::string to;    // the name of the thing that a door leads to
  // For which a switch stays on after it is let go, a lift's journey, or a trap's round.
  float seconds = 0;
  float phase = 0;     // the share of a trap's round that has passed at the start
  bool keeps = false;  // a switch stays on
  Vec3 by{};           // a lift's journey: cells east, cells south and levels up
  Effects gives;
};
DW_FIELDS(Thing, kind, at, mark, level, turn, name, when, model, pose, person, path, lines, monster, count,
          radius, to, seconds, phase, keeps, by, gives)
void check(const Thing& thing, core::Check& that);

}  // namespace quest
