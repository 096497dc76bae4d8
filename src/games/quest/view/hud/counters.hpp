// What a shop, a tavern and a post office offer, and what can make room for a find.
#pragma once

#include "games/quest/view/hud/rack.hpp"

namespace quest::hud {

std::vector<Choice> wares_of(const Pane& pane, const Person& keeper);
// What lies at this tavern, and what could be left there.
Rack tavern_tools(const Pane& pane);
std::vector<Choice> beds(const Pane& pane);
// All that is stored anywhere.
std::vector<Choice> mail(const Pane& pane);
std::vector<Choice> ways_to_make_room(const Pane& pane, const Belonging& find);

}  // namespace quest::hud
