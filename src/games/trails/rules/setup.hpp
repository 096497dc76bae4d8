// What the new-game screen and `--set` choose.
#pragma once

#include "core/decode.hpp"
#include "games/trails/rules/state.hpp"

namespace trails {

// One of the content's stages, or one from a file. With neither, all of them.
struct StageChoice {
  std::optional<Ref<Stage>> known;
  std::string id;  // of `own`
  std::optional<Stage> own;
};
DW_FIELDS(StageChoice, known, id, own)
// Also reads a stage's id, or "all".
void decode_custom(const core::Value& value, StageChoice& choice, core::Decoder& decoder);

struct Setup {
  std::optional<Ref<World>> world;  // that one alone
  StageChoice stage;
  bool career = false;

  bool is_one_stage() const { return stage.known || stage.own; }
};
DW_FIELDS(Setup, world, stage, career)
void check(const Setup& setup, core::Check& that);

}  // namespace trails
