// The other players: who they are, and how the HUD shows them.
#pragma once

#include "games/siege/view/cast.hpp"

namespace siege {

// The player's own name, or else what the seat is: a bot's class, or "Player 2".
std::string name_of_seat(const Setting& setting, const State& state, Seat seat);
// With an ellipsis, if it is wider than `width` in the smallest text.
std::string shortened(const ui::Ui& ui, std::string_view name, float width);
// "Waiting for Zoë", for a player who is ready.
std::string waiting_text(const Setting& setting, const State& state);

// Under the vitals: a slim row for each other hero, and one for a guest's own ping. Nothing else covers it.
ui::Rect party_room(const Setting& setting, const State& state);
void draw_teammates(const Setting& setting, const State& state);
// For a guest who has yet to appear, or who has fallen: what they are waiting for.
void draw_sidelined(const Setting& setting, const State& state);

}  // namespace siege
