#include "net/pacer.hpp"

#include <algorithm>

namespace net {

Pace pace_of(const Guest& guest) {
  // In ticks: one packet's wait to be sent, the next's if that is lost, and one for jitter.
  constexpr double margin = 5;
  constexpr double far_out = 8;
  // With no word from the host, the world stands still rather than run on guesses for longer than this.
  constexpr core::Tick longest_lead = 45;
  constexpr double correction_per_tick = 0.02;
  constexpr Seconds recent = 2.5;

  const TickStream& stream = guest.stream();
  if (guest.parting() || guest.host_paused()) return {.speed = 0};
  const double trip = stream.ping().median(recent).value_or(0) * core::ticks_per_second;
  const double wanted =
      std::min<double>(guest.heard_tick() + trip + margin, stream.received() + longest_lead);
  const double behind = wanted - stream.pushed();
  if (behind > far_out) return {.leap = static_cast<core::Tick>(behind)};
  if (behind < -far_out || stream.pushed() - stream.received() >= longest_lead) return {.speed = 0};
  return {.speed = static_cast<float>(1 + behind * correction_per_tick)};
}

void InputDelay::measure(Seconds taken, int ticks) {
  if (ticks == 0) return;
  // One tick that the system interrupted says nothing about the next.
  const Seconds cost = std::min(taken / ticks, 2 * tick_cost_ + budget / 20);
  tick_cost_ += (cost - tick_cost_) * 0.05;
}

core::Tick InputDelay::affordable() const {
  return static_cast<core::Tick>(std::clamp(budget / std::max(tick_cost_, 1e-6), 1.0, 1000.0));
}

void InputDelay::update(core::Tick lead) {
  // Each change drops or doubles one tick of the picture, so they are spread out.
  constexpr core::Tick between_changes = 8;
  lead_ += (lead - lead_) * 0.05;
  const double excess = lead_ - affordable() - ticks_;
  if (--until_change_ > 0 || (excess <= 0 && (excess > -2 || ticks_ == 0))) return;
  ticks_ += excess > 0 ? 1 : -1;
  until_change_ = between_changes;
}

}  // namespace net
