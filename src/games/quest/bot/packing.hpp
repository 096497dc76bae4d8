// Errands at taverns, post offices and shops.
#pragma once

#include <span>

#include "games/quest/bot/order.hpp"

namespace quest {

using Tools = std::vector<Ref<Tool>>;

// One that the hero carries and could do without.
std::optional<Ref<Tool>> spare_tool(const State& state, Who who, const Tools& needed);
// The next thing to do for all of `needed` to be carried, if anything can be done. Unless it `may_travel`,
// only what can be done on this map.
std::optional<Order> fetch(const Content& content, const State& state, const Tools& needed, bool may_travel);
// Nothing if there is no tavern on this map.
std::optional<Order> sleep_here(const Content& content, const State& state, bool until_dawn);
std::optional<Order> stock_up(const Content& content, const State& state);

}  // namespace quest
