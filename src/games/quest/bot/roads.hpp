// The way from map to map.
#pragma once

#include <functional>

#include "games/quest/rules/world.hpp"

namespace quest {

// The maps to pass through, after `from`, to the nearest that is `wanted`, by exits and by the doors that are
// there now. Empty if there is none, or if `from` is wanted itself.
std::vector<Ref<Map>> road_to(const Content& content, const Flags& flags, Ref<Map> from,
                              const std::function<bool(Ref<Map>)>& wanted);
// Who keeps that counter on a map at present, or `nothing`.
int keeper_of(const Content& content, const Flags& flags, Ref<Map> map, Service service);

}  // namespace quest
