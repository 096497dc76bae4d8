// What the new-game screen and `--set` choose.
#pragma once

#include "core/decode.hpp"
#include "games/dash/rules/state.hpp"

namespace dash {

struct UnitList {
  std::vector<Ref<Unit>> units;
};
DW_FIELDS(UnitList, units)
// Also reads a list of ids, or "tansy,pell".
void decode_custom(const core::Value& value, UnitList& list, core::Decoder& decoder);

struct Setup {
  Mode mode = Mode::story;
  std::optional<Ref<Stage>> stage;  // naming one turns the `story` mode into `stage`
  UnitList grid;                    // with none, the game picks a team that the story would have given
  UnitList support;

  // The story's first, unless another is named.
  bool is_one_stage() const { return stage || mode == Mode::stage; }
};
DW_FIELDS(Setup, mode, stage, grid, support)
void check(const Setup& setup, core::Check& that);

}  // namespace dash
