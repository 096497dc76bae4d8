// What talks, finds and deeds bring about.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

void apply(const World& world, const Effects& effects, Who receiver);

// Those of all the party's keepsakes, added up.
Charm charms_of(const Content& content, const Flags& flags);

int count_of(const State& state, Ref<Food> food);
Refused refuse_to_eat(const State& state, Who who, std::optional<Ref<Food>> food);
void eat(const World& world, Who who, Ref<Food> food);
void heal_both(State& state);

int price_of(const Content& content, const Ware& ware);
// Whether the party has it already, and it is sold only once.
bool is_sold(const State& state, const Ware& ware);
Refused refuse_to_buy(const Content& content, const State& state, const Ware& ware);
void buy(const World& world, Who who, const Ware& ware);

}  // namespace quest
