// Guards, dodges and blows.
#pragma once

#include "games/quest/bot/legs.hpp"

namespace quest {

// What a coming attack calls for now. One in `lapses` goes unnoticed, or with 0 none.
std::optional<Input> defend(const Content& content, const State& state, Who who, int lapses);
// The nearest that is after a hero, is within `range`, and can be got at.
const Monster* nearest_threat(const Content& content, const State& state, Who who, float range);
// `with` is a tool to prefer.
Input attack(const Content& content, const State& state, Who who, const Monster& monster,
             std::optional<Ref<Tool>> with, Legs& legs);

}  // namespace quest
