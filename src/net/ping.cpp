#include "net/ping.hpp"

#include <algorithm>

namespace net {
namespace {

// However packets bunch, as they do after a spike, each stretch of this length counts once.
constexpr Seconds sample_spacing = 0.09;
// Well within the minute after which stamps wrap.
constexpr Seconds longest_hold = 20;

std::uint16_t wrapped_milliseconds(Seconds time) {
  return static_cast<std::uint16_t>(static_cast<std::int64_t>(time * 1000));
}

}  // namespace

Stamps Ping::stamp(Seconds now) const {
  if (!heard_at_ || now - *heard_at_ > longest_hold) return {wrapped_milliseconds(now)};
  return {wrapped_milliseconds(now), heard_, wrapped_milliseconds(now - *heard_at_)};
}

bool Ping::hear(const Stamps& stamps, Seconds now) {
  if (heard_at_ && static_cast<std::int16_t>(stamps.sent - heard_) < 0) return false;
  heard_ = stamps.sent;
  heard_at_ = now;
  if (stamps.held == Stamps::nothing_held) return true;

  const auto milliseconds = static_cast<std::int16_t>(wrapped_milliseconds(now) - stamps.echo - stamps.held);
  const Seconds trip = std::max<Seconds>(milliseconds, 0) / 1000;
  // The least of a stretch has waited the least for a frame to read it.
  if (!samples_.empty() && now - samples_.back().taken < sample_spacing) {
    samples_.back().trip = std::min(samples_.back().trip, trip);
  } else {
    samples_.push_back({now, trip});
  }
  while (now - samples_.front().taken > memory) samples_.pop_front();
  return true;
}

std::optional<Seconds> Ping::median(Seconds span) const {
  std::vector<Seconds> trips;
  for (const Sample& sample : samples_) {
    if (samples_.back().taken - sample.taken <= span) trips.push_back(sample.trip);
  }
  if (trips.empty()) return std::nullopt;
  const auto middle = trips.begin() + (std::ssize(trips) - 1) / 2;
  std::ranges::nth_element(trips, middle);
  return *middle;
}

void PingWatch::update(const Ping& ping, Seconds now) {
  // A guest who echoes nothing must not escape the limit by that.
  const bool high = now - began_ >= Ping::memory && ping.median(Ping::memory).value_or(grace) > limit;
  high_since_ = high ? std::optional(high_since_.value_or(now)) : std::nullopt;
}

}  // namespace net
