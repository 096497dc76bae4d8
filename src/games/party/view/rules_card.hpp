// What is shown before a minigame: its goal, its controls, and who is ready.
#pragma once

#include "games/party/view/pieces.hpp"

namespace party {

void draw_rules_card(const Setting& setting, const State& state);

// What the stick and the buttons do for a seat, on its own device.
std::vector<ui::Prompt> handling_prompts(const Setting& setting, const State& state, Seat seat);

}  // namespace party
