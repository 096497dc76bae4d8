#include "hub/verifier.hpp"

#include <fmt/format.h>

namespace hub {

Verifier::Verifier(Ledger ledger, const VerifierOptions& options)
    : ledger_(std::move(ledger)), options_(options), thread_([this] { work(); }) {}

Verifier::~Verifier() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  roused_.notify_one();
  thread_.join();
}

void Verifier::nudge() {
  const std::scoped_lock lock(mutex_);
  nudged_ = true;
  roused_.notify_one();
}

bool Verifier::rest(std::chrono::milliseconds time) {
  std::unique_lock lock(mutex_);
  roused_.wait_for(lock, time, [this] { return stopping_ || nudged_; });
  nudged_ = false;
  return !stopping_;
}

// Nobody tells it of runs that other hubs have taken in or left behind, so it also looks each second.
void Verifier::work() {
  for (std::chrono::seconds pause{0}; rest(pause);) {
    pause = std::chrono::seconds(1);
    try {
      if (const std::optional<Claim> claim = ledger_.claim(options_.claim_seconds)) {
        verify(*claim);
        pause = {};
      }
      trouble_.worked();
    } catch (const std::exception& error) {
      // The claim runs out by itself, and the run is tried again.
      trouble_.failed(error.what());
    }
  }
}

void Verifier::verify(const Claim& claim) {
  constexpr int most_attempts = 5;
  std::optional<match::Proof> proof;
  try {
    proof = examine(claim);
  } catch (const Examination::Interrupted&) {
    if (claim.attempt < most_attempts) throw;
    proof = {match::Objection::too_large, "this hub's machine could not see it through"};
  }
  if (!proof) {
    ledger_.extend(claim, 0);
    return;
  }
  const net::Receipt receipt = ledger_.settle(claim, std::move(*proof));
  log_line(fmt::format("run {} is {}{}{}", receipt.ticket, core::name_of(receipt.state),
                       receipt.cause ? ": " : "", receipt.detail));
}

// Nothing if this hub is stopping, or the run is no longer its own.
std::optional<match::Proof> Verifier::examine(const Claim& claim) {
  using Clock = std::chrono::steady_clock;
  const auto between_renewals = std::chrono::milliseconds(options_.claim_seconds * 1000 / 3);
  Examination examination(claim.run.replay, options_.rations);
  for (auto renewed = Clock::now(); rest(std::chrono::milliseconds(20));) {
    if (auto proof = examination.result()) return proof;
    if (Clock::now() < renewed + between_renewals) continue;
    if (!still_holds(claim)) break;
    renewed = Clock::now();
  }
  return std::nullopt;
}

// The work goes on while the database is away, since it may be back in time for the result.
bool Verifier::still_holds(const Claim& claim) {
  try {
    return ledger_.extend(claim, options_.claim_seconds);
  } catch (const core::Error& error) {
    trouble_.failed(error.what());
    return true;
  }
}

}  // namespace hub
