// What a hero carries.
#include "games/siege/rules/mechanics.hpp"

namespace siege {

int count_of(const Hero& hero, Ref<Item> item) {
  const auto found = std::ranges::find(hero.items, item, &Stack::item);
  return found == hero.items.end() ? 0 : found->count;
}

void give(Hero& hero, const Stack& stack) {
  auto found = std::ranges::find(hero.items, stack.item, &Stack::item);
  if (found == hero.items.end()) found = hero.items.insert(found, {stack.item, 0});
  add_capped(found->count, stack.count);
}

Refused refusal_to_pay(const Content& content, const Hero& hero, const Price& price) {
  for (const Stack& stack : price) {
    const int missing = stack.count - count_of(hero, stack.item);
    if (missing > 0) return core::Refusal{"refusal.needs_more", missing, content.item[stack.item].name};
  }
  return std::nullopt;
}

void pay(Hero& hero, const Price& price) {
  for (const Stack& stack : price) give(hero, {stack.item, -stack.count});
}

bool bag_is_full(const Content& content, const Hero& hero) {
  return std::ssize(hero.weapons) >= equipped_weapons + content.heroes.bag_size;
}

void swap_weapons(Turn& turn, Hero& hero, int other) {
  std::swap(hero.weapons.front(), hero.weapons[other]);
  // Or a quick weapon's wind-up would land a slow one's blow.
  if (hero.body.doing == Doing::wind_up) hero.body.begin(Doing::idle);
  turn.emit(EventKind::swap, hero, hero.in_hand().weapon.index);
}

Refused refusal_of(const Content& /*content*/, const State& /*state*/, const Hero& hero,
                   const Equip& command) {
  if (command.weapon < 0 || command.weapon >= std::ssize(hero.weapons))
    return core::Refusal{"refusal.unknown"};
  if (command.weapon == 0) return core::Refusal{"refusal.in_hand"};
  return std::nullopt;
}

void carry_out(Turn& turn, Hero& hero, const Equip& command) {
  swap_weapons(turn, hero, command.weapon);
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Discard& command) {
  return refusal_of(content, state, hero, Equip{command.weapon});
}

void carry_out(Turn& /*turn*/, Hero& hero, const Discard& command) {
  hero.weapons.erase(hero.weapons.begin() + command.weapon);
}

}  // namespace siege
