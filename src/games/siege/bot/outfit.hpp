// What can be done anywhere: choosing gear and skills.
#pragma once

#include "games/siege/bot/outlook.hpp"

namespace siege {

// The hero's power with the piece equipped, allowing for what that figure leaves out: crowds and style.
float worth_of(const Outlook& outlook, const Gear& piece);
// The least useful in the bag. Null if it is empty.
const Gear* worst_spare_piece(const Outlook& outlook);
// Equips something better, or else gets rid of something worse.
std::optional<Command> sort_gear(const Outlook& outlook, bool standing);
// The first step of the path through the web that gives the most for each point.
std::optional<Command> choose_skill(const Outlook& outlook);

}  // namespace siege
