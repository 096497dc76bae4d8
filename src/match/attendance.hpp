// How guests come and go.
#pragma once

#include "match/bots.hpp"

namespace match {

// A game whose characters leave the world when their guest does. In any other, a seat with no guest stands
// idle.
template <class G>
concept TakesGuests = requires(const typename G::State& state, const typename G::Command& command) {
  // Whether the seats after the first are meant for guests, and not for bots.
  { G::awaits_guests(state) } -> std::same_as<bool>;
  { G::is_present(state, core::Seat{}) } -> std::same_as<bool>;
  // What the host writes into a seat's input to bring it into the world, or take it out. It is never refused.
  { G::attendance(true) } -> std::same_as<typename G::Command>;
  { G::is_attendance(command) } -> std::same_as<bool>;
};

// Whether nobody at the host's own screen plays that seat, and no bot.
template <Game G>
bool awaits_guest(const typename G::State& state, core::Seat seat) {
  if constexpr (TakesGuests<G>) return seat > 0 && G::awaits_guests(state);
  return false;
}

// Whether a guest could play it: in a game for one screen, any person's seat but the first.
template <Game G>
bool suits_guest(const typename G::State& state, core::Seat seat) {
  if constexpr (TakesGuests<G>) return awaits_guest<G>(state, seat);
  return seat > 0 && is_person<G>(state, seat);
}

// The input that brings the state into line with who is there, if it is out of line.
template <Game G>
std::optional<typename G::Input> change_of_attendance(const typename G::State& state, core::Seat seat,
                                                      bool there) {
  if constexpr (TakesGuests<G>) {
    typename G::Input input{};
    input.command = G::attendance(there);
    if (G::is_present(state, seat) != there) return input;
  }
  return std::nullopt;
}

template <Game G>
bool is_for_the_host_to_write(const typename G::Input& input) {
  if constexpr (TakesGuests<G>) return input.command && G::is_attendance(*input.command);
  return false;
}

}  // namespace match
