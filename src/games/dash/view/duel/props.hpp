// What a show throws, drops, grows and sets circling.
#pragma once

#include "games/dash/view/duel/performance.hpp"

namespace dash {

void draw_props(const Setting& setting, const Performance& performance, float time, gfx::Scene& scene);
// The trails and bursts of the props, from the time `since` up to `time`, which took `seconds`.
void shed_particles(const Performance& performance, float since, float time, float seconds,
                    gfx::Particles& particles);

}  // namespace dash
