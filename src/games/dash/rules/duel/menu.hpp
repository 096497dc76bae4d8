// What a fighter can do, at whom, and at what price.
#pragma once

#include "games/dash/rules/duel/duel.hpp"
#include "games/dash/rules/team/conditions.hpp"

namespace dash {

Ref<Ability> attack_of(const Content& content, const Fighter& fighter);
const std::optional<Change>& change_of(const Content& content, const Fighter& fighter, OrderKind kind);
int ring_price(const Content& content, const Sides& sides, Who user, const Ability& ability);

// Those it may be aimed at, for whom its conditions hold. One that aims at nobody has only its user.
Group targets_of(const Content& content, const Sides& sides, Who user, const Ability& ability);
// The ability and the target that a hero's order means.
Intent intent_of(const Content& content, const Order& order);

}  // namespace dash
