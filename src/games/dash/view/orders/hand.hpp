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

DW_ENUM(Gain, none, damage, healing, shield, spared, status)

// The figure on a card: the least and the most that it would do to any one fighter.
struct Yield {
  Gain gain = Gain::none;
  int least = 0;
  int most = 0;
  std::optional<Ref<Status>> status{};  // named in place of a figure
};
Yield yield_of(const Content& content, const Duel& duel, const Sides& sides, const Option& option);

// Where each of `count` cards lies.
Rect place_in_hand(const Rect& row, int index, int count);
void draw_option(const Setting& setting, const Sides& sides, Who actor, const Option& option,
                 const Yield& yield, Rect rect, bool raised);

}  // namespace dash
