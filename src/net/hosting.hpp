#pragma once

#include "match/attendance.hpp"
#include "match/late_inputs.hpp"
#include "match/saving.hpp"
#include "net/host.hpp"
#include "net/inputs.hpp"

namespace net {

// Lets guests into a match of any game. Each frame: `receive`; for each tick `complete` the inputs and step
// the match with them; then `Host::send`.
template <match::Game G>
class Hosting {
 public:
  using Input = typename G::Input;

  Hosting(Network& network, std::unique_ptr<Door> door, World world)
      : host(network, std::move(door), std::move(world)) {}

  void receive(const match::Match<G>& match) {
    for (const auto& [seat, tick, bytes] : host.receive(match.tick())) {
      try {
        const Input input = read_input(match.rulebook(), bytes);
        if (match::is_for_the_host_to_write<G>(input))
          throw core::Error("a guest cannot come or go by itself");
        guests_[seat].add(tick, input);
      } catch (const core::Error&) {
        host.dismiss(seat, {Reason::malformed});
      }
    }
    std::erase_if(guests_, [&](const auto& entry) { return !host.is_playing(entry.first); });
    if (host.needs_state()) host.give_state(match.tick(), match::snapshot(match));
  }

  bool is_guests(core::Seat seat) const { return host.world().characters.at(seat).has_value(); }

  // Fills in the guests' seats, which fixes the inputs of the match's next tick.
  void complete(const match::Match<G>& match, std::span<Input> inputs) {
    if (match.tick() % check_ticks == 0 && host.has_guests()) host.report(match.tick(), match.hash());
    Frame frame;
    for (core::Seat seat = 0; seat < std::ssize(inputs); ++seat) {
      if (is_guests(seat)) inputs[seat] = input_for(match, seat);
      frame.push_back(core::packed(inputs[seat]));
    }
    host.confirm(frame);
  }

  Host host;

 private:
  Input input_for(const match::Match<G>& match, core::Seat seat) {
    const bool there = host.is_playing(seat);
    if (const auto change = match::change_of_attendance<G>(match.state(), seat, there)) return *change;
    return there ? guests_[seat].take(match.tick()) : Input{};
  }

  std::map<core::Seat, match::LateInputs<G>> guests_;
};

}  // namespace net
