#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// The numbers that trophies ask for.
struct Feats {
  int purse = 100;
  int far = 5000;
  int streak = 10;
  int cards = 20;
};
DW_FIELDS(Feats, purse, far, streak, cards)

inline void check(const Feats& feats, core::Check& that) {
  that.within(feats.purse, 1, 10'000);
  that.within(feats.far, 1, 1'000'000);
  that.within(feats.streak, 1, 10'000);
  that.within(feats.cards, 1, 10'000);
}

// Asks for the trophies and records that this event has earned.
void honour(const Content& content, const Feats& feats, const State& state, const Event& event,
            ui::Requests& requests);

}  // namespace dash
