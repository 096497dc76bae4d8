// Where someone stands who comes to a player. The town keeps it clear, and the staging sends them there.
#pragma once

#include "games/party/rules/party.hpp"

namespace party {

// Beside the place if there is a spot, and otherwise a little way along the street, where nothing is built.
// Never in front of the player, if that can be helped.
Vec2 guest_spot(const Board& board, Place place, bool keeper_present = false);

}  // namespace party
