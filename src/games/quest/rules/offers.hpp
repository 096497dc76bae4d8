// What the action button would do.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

constexpr float arms_length = 1.5F;  // from a thing's edge

DW_ENUM(Deed, help, talk, read, open, wake, turn, pull,
        boost,    // Benjamin gives Freya a leg-up, at the press of either
        examine)  // what this hero cannot work, for its hint

struct Offer {
  Deed deed = Deed::help;
  int thing = nothing;
};

std::optional<Offer> offer_for(const Content& content, const State& state, Who who);
void take_up(const World& world, Who who, const Offer& offer);
// Nothing happens to one who has not fallen.
void help_up(const World& world, Who who);

}  // namespace quest
