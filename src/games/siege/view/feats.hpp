#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

// Asks for the trophies that a player earns. It must see only what no rollback can take back.
class Feats {
 public:
  explicit Feats(const Setting& setting) : setting_(setting) {}
  void witness(const State& state, const Event& event);

 private:
  const Setting& setting_;
  // Since the start of this wave.
  bool unhurt_ = false;
  bool fell_ = false;
};

}  // namespace siege
