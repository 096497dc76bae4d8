// What a bot would like to buy or build, and how it goes about paying for it.
#pragma once

#include "games/siege/bot/errands.hpp"

namespace siege {

struct Wish {
  float value = 0;  // a tenth more power for the hero is 10
  Price price;
  Errand errand;  // that fulfils it once the price is in the bag
};

// Whether only the price or the distance could stand in the way.
bool is_on_offer(const Outlook& outlook, const Command& command);

// wishes.cpp
void wish_for_services(const Outlook& outlook, std::vector<Wish>& wishes);

// building.cpp
// 0 for a kit that there is no room for.
float value_of_building(const Outlook& outlook, const Design& design);
// Placing the kits in the bag, and repairing and improving what stands.
void wish_for_fixtures(const Outlook& outlook, std::vector<Wish>& wishes);

// shopping.cpp
// The next step towards the wish that gives the most for its trouble, with `seconds` left for errands.
std::optional<Errand> go_shopping(const Outlook& outlook, float seconds);

}  // namespace siege
