#pragma once

#include "games/trails/view/common/setting.hpp"

namespace trails {

// The numbers that trophies ask for.
struct Feats {
  int stars = 50;
  int deaths = 20;  // in one stage
};
DW_FIELDS(Feats, stars, deaths)

inline void check(const Feats& feats, core::Check& that) {
  that.within(feats.stars, 1, 10'000);
  that.within(feats.deaths, 1, 10'000);
}

// Asks for the trophies and records that this event has earned.
void honour(const Content& content, const Feats& feats, const State& state, const Event& event,
            ui::Requests& requests);

}  // namespace trails
