// A hero's tick: walking, jumping, climbing, pushing and fighting.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

constexpr int combination = 3;  // blows, of which the last counts double
// How far through its task a blow lands, and a tool takes effect.
constexpr float blow_share = 0.35F;
constexpr float tool_share = 0.4F;

// Whether a ladder or vines lead up from there.
bool is_at_a_ladder(const Stage& stage, Vec2 at, float feet);
void leap(Body& body, const Tuning& tuning, float height);
void step_hero(const World& world, Who who, const Input& input);

}  // namespace quest
