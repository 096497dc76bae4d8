#pragma once

#include <deque>

#include "net/network.hpp"
#include "net/protocol.hpp"

namespace net {

// The round trip, from the stamps that each packet of ticks carries.
class Ping {
 public:
  static constexpr Seconds memory = 5;

  Stamps stamp(Seconds now) const;
  // Returns false for a packet that a later one has overtaken.
  bool hear(const Stamps& stamps, Seconds now);

  // Of the last `span`, which is at most `memory`.
  std::optional<Seconds> median(Seconds span) const;

 private:
  struct Sample {
    Seconds taken;
    Seconds trip;
  };

  std::deque<Sample> samples_;
  std::optional<Seconds> heard_at_;
  std::uint16_t heard_ = 0;
};

// Warns of a median that is too high, and then gives up on it.
class PingWatch {
 public:
  static constexpr Seconds limit = 0.3;
  static constexpr Seconds grace = 5;

  explicit PingWatch(Seconds now) : began_(now) {}

  void update(const Ping& ping, Seconds now);
  bool warned() const { return high_since_.has_value(); }
  bool hopeless(Seconds now) const { return high_since_ && now - *high_since_ >= grace; }

 private:
  Seconds began_;
  std::optional<Seconds> high_since_;
};

}  // namespace net
