// What one seat does in one tick.
#pragma once

#include "games/siege/rules/commands.hpp"

namespace siege {

DW_ENUM(Button, attack, special, dodge, gather, potion, swap, ability_1, ability_2)

// By place in Hero::abilities.
constexpr std::array ability_buttons{Button::special, Button::ability_1, Button::ability_2};

constexpr std::uint8_t bit(Button button) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(button));
}

constexpr float move_steps = 16;  // to a full tilt
constexpr float aim_steps = 4;    // to a metre

struct Input {
  std::int8_t move_x = 0;
  std::int8_t move_y = 0;
  // From the hero to what is aimed at. With none, the hero faces the way that they walk.
  std::int8_t aim_x = 0;
  std::int8_t aim_y = 0;
  std::uint8_t held = 0;     // a `bit` for each button that is down
  std::uint8_t pressed = 0;  // and for each that went down since the last tick, even if it is up again
  std::optional<Command> command;

  Vec2 move() const { return core::limit_length(Vec2(move_x, move_y) / move_steps, 1); }
  Vec2 aim() const { return Vec2(aim_x, aim_y) / aim_steps; }
  bool holds(Button button) const { return (held & bit(button)) != 0; }

  // For a stick of length 0 to 1.
  void set_move(Vec2 stick) { quantise(core::limit_length(stick, 1) * move_steps, move_x, move_y); }
  // In metres. A stick should aim about 8 m out, where the steps are two degrees apart.
  void set_aim(Vec2 offset) { quantise(core::limit_length(offset, 16) * aim_steps, aim_x, aim_y); }
  void hold(Button button) { held |= bit(button); }
  void press(Button button) { pressed |= bit(button); }

  bool operator==(const Input&) const = default;

 private:
  static void quantise(Vec2 steps, std::int8_t& x, std::int8_t& y) {
    x = static_cast<std::int8_t>(core::round_to_int(steps.x));
    y = static_cast<std::int8_t>(core::round_to_int(steps.y));
  }
};
DW_FIELDS(Input, move_x, move_y, aim_x, aim_y, held, pressed, command)

}  // namespace siege
