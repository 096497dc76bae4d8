// What happened in a tick, for the view to show. The state's moment says what is going on; these mark its
// beats.
#pragma once

#include "games/party/rules/input.hpp"

namespace party {

DW_ENUM(EventKind,
        moment,  // a new moment has begun
        die_hit, stepped, landed,
        coins,  // `amount` may be negative, as may that of `stars`
        stars, item_gained, item_lost, item_used, gate_opened,
        hand_ticked,  // the clock's hand passed a notch
        hand_stopped, readied,
        counted,  // `amount` seconds before a minigame starts, down to 0
        beat,     // something in a minigame: `beat` is one of its own
        whistle)

struct Event {
  EventKind kind = EventKind::moment;
  core::Id subject = 0;
  Seat seat = nobody;
  int amount = 0;
  std::optional<Ref<Item>> item;
  std::uint8_t beat = 0;
  Vec3 at{};  // of a beat
};

using Events = core::Events<Event>;

// The subject of an event that concerns a seat.
constexpr core::Id subject_of(Seat seat) {
  return static_cast<core::Id>(seat + 1);
}

}  // namespace party
