#pragma once

#include <algorithm>

#include "net/network.hpp"

namespace net {

// A rate limit: a bucket that holds `burst`, and refills.
class Allowance {
 public:
  Allowance(double per_second, double burst) : per_second_(per_second), burst_(burst) {}

  bool has(Seconds now, double amount = 1) const { return spent(now) + amount <= burst_; }
  bool is_full(Seconds now) const { return spent(now) == 0; }

  // Takes nothing, and returns false, if there is too little.
  bool take(Seconds now, double amount = 1) {
    if (!has(now, amount)) return false;
    spent_ = spent(now) + amount;
    counted_at_ = now;
    return true;
  }

 private:
  double spent(Seconds now) const { return std::max(0.0, spent_ - (now - counted_at_) * per_second_); }

  double per_second_;
  double burst_;
  double spent_ = 0;
  Seconds counted_at_ = 0;
};

}  // namespace net
