// Changes to a team. The rules may yet refuse what comes of one.
#pragma once

#include "games/dash/view/camp/pages.hpp"

namespace dash {

std::optional<Card> card_in(const Grids& grids, Berth berth);
std::optional<Berth> berth_of(const Grids& grids, Card card);
// A card that is in the team already changes places with the one in `berth`. With no card, it is emptied.
Grids with_card(const Grids& grids, Berth berth, std::optional<Card> card);
std::string berth_name(const Setting& setting, Berth berth);

// Saves the present team with that change.
bool change_team(Campsite& site, Berth berth, std::optional<Card> card);

}  // namespace dash
