// Whatever flies: arrows, hooks and bombs, and what monsters throw.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// The model that it is drawn with.
const core::ModelId& look_of(const Content& content, const Shot& shot);
// How far from its aim that shot of a volley flies, in radians.
float fan_turn(const Attack& attack, int index);

void loose_shot(const World& world, Who who, Ref<Tool> tool);
// A fan of them, at the monster's aim.
void loose_volley(const World& world, Site& site, const Monster& monster, float target_height);
void step_shots(const World& world, Site& site);

}  // namespace quest
