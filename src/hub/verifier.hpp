#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "hub/examination.hpp"
#include "hub/ledger.hpp"
#include "hub/log.hpp"

namespace hub {

struct VerifierOptions {
  Rations rations;
  // How long the run of a hub that has died waits before another may take it.
  int claim_seconds = 30;
};

// Works through the queue on a thread of its own, a run at a time. Destroying it hands back the one that it
// has.
class Verifier {
 public:
  Verifier(Ledger ledger, const VerifierOptions& options);
  ~Verifier();

  // There is a new run. Any thread may say so.
  void nudge();

 private:
  void work();
  void verify(const Claim& claim);
  std::optional<match::Proof> examine(const Claim& claim);
  bool still_holds(const Claim& claim);
  // Returns false once it is time to stop.
  bool rest(std::chrono::milliseconds time);

  Ledger ledger_;
  VerifierOptions options_;
  TroubleLog trouble_{"verifying"};
  std::mutex mutex_;
  std::condition_variable roused_;
  bool nudged_ = false;
  bool stopping_ = false;
  std::thread thread_;  // last, so that it starts once the rest exists
};

}  // namespace hub
