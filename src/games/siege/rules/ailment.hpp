// What lingers on an enemy after a hit.
#pragma once

#include "core/check.hpp"
#include "core/fields.hpp"

namespace siege {

// With no `seconds` it does nothing. Ailments of one sort do not stack: the strongest holds.
struct Ailment {
  float burn = 0;    // damage a second
  float slow = 0;    // share of speed lost
  float expose = 0;  // share of extra damage taken
  float seconds = 0;
};
DW_FIELDS(Ailment, burn, slow, expose, seconds)
void check(const Ailment& ailment, core::Check& that);

}  // namespace siege
