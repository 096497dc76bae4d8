// Switches, machines, blocks and strolling people.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

bool is_solved(const Content& content, const Flags& flags, Ref<Map> map, int room);
// As it is when its map is entered.
Fixture fresh_fixture(const Content& content, const Flags& flags, Ref<Map> map, int thing);
// Whether a trap that comes and goes is out at that tick of its site.
bool is_sprung(const Thing& trap, Tick clock);
bool answers(const Stage& stage, int thing, Element element);
// Whether a block can slide one cell that way.
bool can_slide(const Stage& stage, const State& state, int block, Vec2 way);

void step_fixtures(const World& world, Site& site);
// Turns a switch on or off, opens a chest, breaks an obstacle or clears a lair. Its flag follows, and it
// gives what it has the first time.
void set_off(const World& world, Site& site, int thing, bool on, Who by);
// Returns whether the blow found anything to work on.
bool hit_thing(const World& world, Site& site, int thing, Element element, Who by);

}  // namespace quest
