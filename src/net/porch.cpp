#include "net/porch.hpp"

namespace net {
namespace {

constexpr Seconds time_to_knock = 5;
constexpr Seconds time_to_leave = 2;
constexpr std::size_t most_waiting = 32;
constexpr int most_from_one_origin = 4;
constexpr std::size_t most_origins = 4096;

// Five in a row, and then one every ten seconds.
Allowance fresh_guesses() {
  return {0.1, 5};
}

}  // namespace

std::vector<Porch::Caller> Porch::callers(Seconds now) {
  for (std::unique_ptr<Link>& link : door_->accept()) let_wait(std::move(link), now);
  for (const Waiting& waiting : leaving_) waiting.link->receive();
  std::erase_if(leaving_, [&](const Waiting& one) { return now > one.until || one.link->failure(); });
  std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_full(now); });

  std::vector<Caller> knocking;
  for (Waiting& waiting : arriving_) {
    if (std::optional<Knock> knock = hear_knock(waiting, now))
      knocking.push_back({std::move(waiting.link), std::move(*knock)});
  }
  std::erase_if(arriving_, [](const Waiting& one) { return !one.link || one.link->failure(); });
  return knocking;
}

void Porch::let_wait(std::unique_ptr<Link> link, Seconds now) {
  const auto alike =
      std::ranges::count(arriving_, link->origin(), [](const Waiting& one) { return one.link->origin(); });
  if (arriving_.size() >= most_waiting || alike >= most_from_one_origin)
    return turn_away(std::move(link), {Reason::busy}, now);
  arriving_.push_back({std::move(link), now + time_to_knock});
}

std::optional<Knock> Porch::hear_knock(Waiting& waiting, Seconds now) {
  const auto refuse = [&](Reason reason) {
    turn_away(std::move(waiting.link), {reason}, now);
    return std::nullopt;
  };
  const std::vector<core::Bytes> packets = waiting.link->receive();
  if (packets.empty()) return now > waiting.until ? refuse(Reason::silent) : std::nullopt;
  const auto guessed = guesses_.find(waiting.link->origin());
  if (guessed != guesses_.end() && !guessed->second.has(now)) return refuse(Reason::too_many_guesses);
  try {
    const Message message = read_message(packets.front());
    if (const auto* knock = std::get_if<Knock>(&message); knock != nullptr && packets.size() == 1)
      return *knock;
  } catch (const core::Error&) {
    return refuse(Reason::malformed);
  }
  return refuse(Reason::malformed);
}

void Porch::count_wrong_guess(const Link& link, Seconds now) {
  if (guesses_.size() >= most_origins) guesses_.erase(guesses_.begin());
  guesses_.try_emplace(link.origin(), fresh_guesses()).first->second.take(now);
}

void Porch::turn_away(std::unique_ptr<Link> link, const Parting& why, Seconds now) {
  if (link->failure()) return;
  send(*link, why);
  if (leaving_.size() < most_waiting) leaving_.push_back({std::move(link), now + time_to_leave});
}

}  // namespace net
