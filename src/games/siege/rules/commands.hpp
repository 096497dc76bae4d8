// What a seat can ask for besides moving and fighting. `Siege::refusal` says why one would be ignored.
#pragma once

#include <variant>

#include "games/siege/rules/content.hpp"

namespace siege {

// Ends the break once every hero has said so.
struct Ready {
  bool operator==(const Ready&) const = default;
};
DW_NO_FIELDS(Ready)

// At the service's station. `piece` is the Gear to work on, for work that `takes_a_piece`.
struct Buy {
  Ref<Service> service;
  Id piece = 0;
  bool operator==(const Buy&) const = default;
};
DW_FIELDS(Buy, service, piece)

// As `Buy`, but the keeper sends to the other trades for the goods that the hero lacks. See `bill_for`.
struct Commission {
  Buy order;
  bool operator==(const Commission&) const = default;
};
DW_FIELDS(Commission, order)

// Skills and potions

// A new ability goes on a free button, if there is one.
struct Learn {
  Ref<Skill> skill;
  bool operator==(const Learn&) const = default;
};
DW_FIELDS(Learn, skill)

// Puts a learnt ability in place 1 or 2 of Hero::abilities. If it is in the other, the two change over.
struct SlotAbility {
  Ref<Ability> ability;
  int place = 1;
  bool operator==(const SlotAbility&) const = default;
};
DW_FIELDS(SlotAbility, ability, place)

// Chooses what the potion button drinks.
struct SelectPotion {
  Ref<Potion> potion;
  bool operator==(const SelectPotion&) const = default;
};
DW_FIELDS(SelectPotion, potion)

struct Drink {
  Ref<Potion> potion;
  bool operator==(const Drink&) const = default;
};
DW_FIELDS(Drink, potion)

// Gear

// Wears armour, or takes a weapon in hand or as the `spare`. What was there takes the piece's old place.
struct Equip {
  Id piece = 0;
  bool spare = false;
  bool operator==(const Equip&) const = default;
};
DW_FIELDS(Equip, piece, spare)

// Into the bag. The weapon in hand can only be exchanged: not this, discarded or dismantled.
struct Unequip {
  Id piece = 0;
  bool operator==(const Unequip&) const = default;
};
DW_FIELDS(Unequip, piece)

// At once, and for nothing.
struct Discard {
  Id piece = 0;
  bool operator==(const Discard&) const = default;
};
DW_FIELDS(Discard, piece)

// Starts breaking a piece down into `salvage_of`. Walking, rolling or dashing cancels it.
struct Dismantle {
  Id piece = 0;
  bool operator==(const Dismantle&) const = default;
};
DW_FIELDS(Dismantle, piece)

// Fixtures: turrets, traps, explosives and furniture. The hero must be within BaseRules::reach.

// A point on the half-metre grid.
struct Spot {
  int x = 0;
  int y = 0;

  static Spot near(Vec2 point) { return {core::round_to_int(point.x * 2), core::round_to_int(point.y * 2)}; }
  Vec2 position() const { return Vec2(x, y) / 2.0F; }
  bool operator==(const Spot&) const = default;
};
DW_FIELDS(Spot, x, y)

// Uses up one `kit`.
struct Place {
  Ref<Item> kit;
  Spot spot;
  bool operator==(const Place&) const = default;
};
DW_FIELDS(Place, kit, spot)

// Free. The new spot must be in reach, and during a wave so must the old.
struct Relocate {
  Id fixture = 0;
  Spot spot;
  bool operator==(const Relocate&) const = default;
};
DW_FIELDS(Relocate, fixture, spot)

// For `repair_price`. It also sets a spent explosive again.
struct Repair {
  Id fixture = 0;
  bool operator==(const Repair&) const = default;
};
DW_FIELDS(Repair, fixture)

// Into its `next_tier`, for that tier's cost, which also makes it whole.
struct Improve {
  Id fixture = 0;
  bool operator==(const Improve&) const = default;
};
DW_FIELDS(Improve, fixture)

// For `refund_for`.
struct Sell {
  Id fixture = 0;
  bool operator==(const Sell&) const = default;
};
DW_FIELDS(Sell, fixture)

// Brings a guest's hero into the world, or takes it out. The host writes it, and no player.
struct Attend {
  bool present = true;
  bool operator==(const Attend&) const = default;
};
DW_FIELDS(Attend, present)

using Command = std::variant<Ready, Buy, Learn, SlotAbility, SelectPotion, Drink, Equip, Unequip, Discard,
                             Dismantle, Place, Relocate, Repair, Improve, Sell, Attend, Commission>;

using Refused = std::optional<core::Refusal>;

}  // namespace siege
