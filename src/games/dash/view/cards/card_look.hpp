// `look.view.cards`.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// The metal of one kind of card, and the emblems on its crest.
struct BorderLook {
  Color light;
  Color metal;
  Color deep;
  Color jewel;
  std::vector<core::ModelId> emblems;
};
DW_FIELDS(BorderLook, light, metal, deep, jewel, emblems)

// How a character sits for its card.
struct Sitting {
  std::string clip;
  float phase = 0.5F;
  float turn = 20;  // degrees
  float zoom = 1.1F;
};
DW_FIELDS(Sitting, clip, phase, turn, zoom)
void check(const Sitting& sitting, core::Check& that);

struct CardLook {
  std::array<BorderLook, 4> borders;            // by Kind
  std::array<std::array<Color, 2>, 3> grounds;  // behind the art, from the top down, by Sign
  BorderLook back;
  Sitting sitting;
  std::map<std::string, Sitting, std::less<>> sittings;  // by model, in place of the usual one

  const BorderLook& border(Kind kind) const { return borders[static_cast<int>(kind)]; }
};
DW_FIELDS(CardLook, borders, grounds, back, sitting, sittings)

}  // namespace dash
