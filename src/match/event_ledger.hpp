#pragma once

#include <map>
#include <vector>

#include "core/contract.hpp"
#include "core/time.hpp"

namespace match {

// Remembers which events were handed out, so that running their ticks again hands out none twice.
class EventLedger {
 public:
  // How far a re-run may move an event, either way, and leave it the same event.
  static constexpr core::Tick slack = 10;

  // Whether this event is new. One that repeats an undone event takes that one's place instead.
  bool admit(core::Tick tick, int kind, core::Id subject);
  // The ticks after this one will be run again.
  void undo_after(core::Tick tick);
  // The ticks up to this one will never be run again.
  void confirm(core::Tick tick);

 private:
  struct Entry {
    core::Tick tick;
    bool undone;
  };

  std::map<std::pair<int, core::Id>, std::vector<Entry>> entries_;
};

}  // namespace match
