// The duel's menu: a hand of cards along the bottom of the screen.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// Says what the option is called, and in a sentence what it does.
std::string name_of(const Setting& setting, const Sides& sides, Who actor, const Option& option);
std::string about(const Setting& setting, const Sides& sides, Who actor, const Option& option);
// Of one that is refused. A change of form says how near its condition is.
std::string why_not(const Setting& setting, const Sides& sides, Who actor, const Option& option);
bool is_limit(const Option& option);

// Where each of `count` cards lies.
Rect place_in_hand(const Rect& row, int index, int count);
void draw_option(const Setting& setting, const Sides& sides, Who actor, const Option& option, Rect rect,
                 bool raised);

}  // namespace dash
