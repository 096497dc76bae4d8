// What the commands offer to those who make stages.
#pragma once

#include "content/foreign.hpp"
#include "games/trails/rules/trails.hpp"
#include "match/solved.hpp"

namespace trails {

// A Tiled map, as a file with one `[stage.ID]` table.
content::Converted read_tiled_stage(const Content& content, const std::string& path,
                                    const content::ReadFile& read);

// The `width`, `height` and `solid` cells of a stage as it was written, whatever else is wrong with it.
core::Value measure_stage(const core::Value& stage);

// Searches the setup's one stage, keeping at most `most_lives` if that is not 0.
match::Solved<Input> prove_stage(const Content& content, const Setup& setup, int most_lives);

// Nothing if the usual legend has none.
std::optional<char> usual_mark(Part part, std::optional<Way> way);

}  // namespace trails
