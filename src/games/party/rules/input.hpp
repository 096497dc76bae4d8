// What one seat does in one tick.
#pragma once

#include "games/party/rules/basics.hpp"

namespace party {

struct Item;

DW_ENUM(Verb,
        roll,         // hits the dice
        use,          // `item`, on `rival` if it needs one
        go,           // to `place`, at a junction
        accept,       // the star, the ride, the wish, or the owl's `coins`
        decline,      // any offer; with a full bag, the new item
        buy,          // `item`, at a shop or the parcel cart
        discard,      // `item`, to make room
        steal_coins,  // from `rival`
        steal_star,   // from `rival`
        stake,        // `coins`, on a duel
        ready,        // for a minigame, or to leave the ceremony
        practise,     // starts a minigame's practice, or ends it
        take)         // `item`, as the owl's favour

// An answer to whatever the match is asking. Fields that the verb does not use keep their defaults.
struct Command {
  Verb verb = Verb::roll;
  std::optional<Ref<Item>> item;
  Seat rival = nobody;
  Place place = nowhere;
  int coins = 0;
  bool operator==(const Command&) const = default;
};
DW_FIELDS(Command, verb, item, rival, place, coins)

DW_ENUM(Button, act, other)

// The stick and the buttons serve the minigames and the clock's hand. All else is a command.
struct Input {
  static constexpr float steps = 16;  // to a full tilt

  std::int8_t move_x = 0;
  std::int8_t move_y = 0;    // down the screen, which is the world's +z
  std::uint8_t held = 0;     // a bit for each button that is down
  std::uint8_t pressed = 0;  // and for each that went down since the last tick, even if it is up again
  std::optional<Command> command;

  Vec2 move() const { return core::limit_length(Vec2(move_x, move_y) / steps, 1); }
  bool holds(Button button) const { return (held & bit(button)) != 0; }
  bool presses(Button button) const { return (pressed & bit(button)) != 0; }

  // For a stick of length 0 to 1.
  void set_move(Vec2 stick) {
    const Vec2 tilt = core::limit_length(stick, 1) * steps;
    move_x = static_cast<std::int8_t>(core::round_to_int(tilt.x));
    move_y = static_cast<std::int8_t>(core::round_to_int(tilt.y));
  }
  void hold(Button button) { held |= bit(button); }
  void press(Button button) { pressed |= bit(button); }

  bool operator==(const Input&) const = default;

 private:
  static constexpr std::uint8_t bit(Button button) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(button));
  }
};
DW_FIELDS(Input, move_x, move_y, held, pressed, command)

}  // namespace party
