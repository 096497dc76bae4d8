// What a hero carries, and what of it they equip.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

Slot slot_asked(const Content& content, const Gear& piece, const Equip& command) {
  return piece.weapon && command.spare ? Slot::spare : slot_for(content, piece);
}

// The empty slot that a new piece would go straight into.
std::optional<Slot> free_slot(const Content& content, const Hero& hero, const Gear& piece) {
  for (const Slot slot : {slot_for(content, piece), piece.weapon ? Slot::spare : slot_for(content, piece)}) {
    if (hero.id_in(slot) == 0) return slot;
  }
  return std::nullopt;
}

void take_up_weapon(Turn& turn, Hero& hero) {
  // Or a quick weapon's wind-up would land a slow one's blow.
  if (hero.body.doing == Doing::wind_up) hero.body.begin(Doing::idle);
  turn.emit(EventKind::swap, hero, hero.in_hand().weapon->index);
}

}  // namespace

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
    if (missing <= 0) continue;
    const Item& item = content.item[stack.item];
    if (const std::optional<Ref<Trade>> maker = maker_of(content, stack.item)) {
      return core::Refusal{"refusal.needs_goods", missing, item.name, content.trade[*maker].name};
    }
    return core::Refusal{item.rare ? "refusal.needs_rare" : "refusal.needs_more", missing, item.name};
  }
  return std::nullopt;
}

void pay(Hero& hero, const Price& price) {
  for (const Stack& stack : price) give(hero, {stack.item, -stack.count});
}

const Weapon& weapon_in_hand(const Content& content, const Hero& hero) {
  return content.weapon[*hero.in_hand().weapon];
}

Slot slot_for(const Content& content, const Gear& piece) {
  return piece.armour ? content.armour[*piece.armour].slot : Slot::hand;
}

std::optional<Slot> slot_of(const Hero& hero, Id piece) {
  for (const Slot slot : core::enum_values<Slot>) {
    if (piece != 0 && hero.id_in(slot) == piece) return slot;
  }
  return std::nullopt;
}

int bag_count(const Hero& hero) {
  return static_cast<int>(
      std::ranges::count_if(hero.gear, [&](const Gear& piece) { return !slot_of(hero, piece.id); }));
}

bool bag_is_full(const Content& content, const Hero& hero) {
  return bag_count(hero) >= content.gear.bag_size;
}

bool has_room_for(const Content& content, const Hero& hero, const Gear& piece) {
  return free_slot(content, hero, piece) || !bag_is_full(content, hero);
}

void gain_piece(Turn& turn, Hero& hero, const Gear& piece) {
  if (const std::optional<Slot> slot = free_slot(turn.content, hero, piece)) hero.id_in(*slot) = piece.id;
  hero.gear.push_back(piece);
  if (piece.weapon) turn.emit(EventKind::weapon_found, hero, piece.weapon->index);
  if (piece.armour) turn.emit(EventKind::armour_found, hero, piece.armour->index);
}

Refused refusal_to_part_with(const Hero& hero, Id piece) {
  if (hero.piece(piece) == nullptr) return core::Refusal{"refusal.unknown"};
  return refuse_if(hero.id_in(Slot::hand) == piece, "refusal.in_hand");
}

void lose_piece(Hero& hero, Id piece) {
  std::ranges::replace(hero.equipped, piece, Id{0});
  std::erase_if(hero.gear, [&](const Gear& each) { return each.id == piece; });
}

void swap_weapons(Turn& turn, Hero& hero) {
  if (hero.id_in(Slot::spare) == 0) return;
  std::swap(hero.id_in(Slot::hand), hero.id_in(Slot::spare));
  take_up_weapon(turn, hero);
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& hero, const Equip& command) {
  const Gear* piece = hero.piece(command.piece);
  if (piece == nullptr) return core::Refusal{"refusal.unknown"};
  const Id displaced = hero.id_in(slot_asked(content, *piece, command));
  if (displaced == piece->id) return core::Refusal{"refusal.equipped"};
  return refuse_if(displaced == 0 && hero.id_in(Slot::hand) == piece->id, "refusal.in_hand");
}

void carry_out(Turn& turn, Hero& hero, const Equip& command) {
  const Gear& piece = *hero.piece(command.piece);
  const Slot slot = slot_asked(turn.content, piece, command);
  const Id held = hero.id_in(Slot::hand);
  if (const std::optional<Slot> from = slot_of(hero, piece.id)) hero.id_in(*from) = hero.id_in(slot);
  hero.id_in(slot) = piece.id;
  turn.emit(EventKind::equip, hero, piece, static_cast<std::uint16_t>(slot));
  if (hero.id_in(Slot::hand) != held) take_up_weapon(turn, hero);
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& hero, const Unequip& command) {
  if (const Refused why = refusal_to_part_with(hero, command.piece)) return why;
  if (!slot_of(hero, command.piece)) return core::Refusal{"refusal.in_bag"};
  return refuse_if(bag_is_full(content, hero), "refusal.bag_full");
}

void carry_out(Turn& turn, Hero& hero, const Unequip& command) {
  const Slot slot = *slot_of(hero, command.piece);
  hero.id_in(slot) = 0;
  turn.emit(EventKind::equip, hero, *hero.piece(command.piece), static_cast<std::uint16_t>(slot));
}

Refused refusal_of(const Content& /*content*/, const State& /*state*/, const Hero& hero,
                   const Discard& command) {
  return refusal_to_part_with(hero, command.piece);
}

void carry_out(Turn& /*turn*/, Hero& hero, const Discard& command) {
  lose_piece(hero, command.piece);
}

}  // namespace siege
