// How monsters hunt and strike.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

const Attack& attack_of(const Breed& breed, int phase, int turn);
// Whether any monster is after a hero.
bool is_fighting(const Site& site);
// A standing hero is noticed only from this near.
constexpr float close_range = 2.5F;
constexpr float strike_arc = core::radians(110);

void set_mood(Monster& monster, Mood mood, float seconds = 0);
void step_monsters(const World& world, Site& site);

}  // namespace quest
