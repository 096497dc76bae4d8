#pragma once

#include <gmock/gmock.h>

#include "match/attendance.hpp"
#include "siege/rules/any_input.hpp"

namespace siege {

static_assert(match::TakesGuests<Siege>);

constexpr Setup for_three{.players = 3, .guests = true};

// One tick, in which only that seat does anything.
inline void command_from(Scene& scene, Seat seat, const Command& command) {
  std::array<Input, seat_limit> inputs{};
  inputs.at(seat).command = command;
  Siege::step(scene.content, scene.state, inputs, scene.events);
}

inline void arrive(Scene& scene, Seat seat) {
  command_from(scene, seat, Attend{true});
}

inline void leave(Scene& scene, Seat seat) {
  command_from(scene, seat, Attend{false});
}

// Without touching those who are away.
inline void win_a_wave(Scene& scene) {
  scene.state.break_ticks = 0;
  if (scene.state.phase == Phase::break_) scene.play(1);
  scene.win_wave();
}

}  // namespace siege
