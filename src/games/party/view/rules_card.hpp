// What is shown before a minigame: its goal, its controls, and who is ready.
#pragma once

#include "games/party/view/minigames/arena_look.hpp"
#include "games/party/view/pieces.hpp"

namespace party {

// What the card leaves at the bottom right for the buttons of someone who plays by touch.
constexpr float card_buttons_height = 72;

void draw_rules_card(const Setting& setting, const State& state, const ArenaLook& look);

const Handling& handling_of(const Minigame& game, int side);

// What the stick and the buttons do for a seat, on its own device.
std::vector<ui::Prompt> handling_prompts(const Setting& setting, const State& state, Seat seat);

}  // namespace party
