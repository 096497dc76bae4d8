#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

// Asks for the trophies that a player earns.
class Feats {
 public:
  explicit Feats(const Setting& setting) : setting_(setting) {}
  void witness(const State& state, const Event& event);

 private:
  const Setting& setting_;
  bool unhurt_ = false;  // since the start of this wave
};

}  // namespace siege
