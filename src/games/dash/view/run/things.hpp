#pragma once

#include "games/dash/view/run/glimpse.hpp"
#include "games/dash/view/run/run_look.hpp"

namespace dash {

// The zone's own, `track_<zone>_<obstacle>`, or else the obstacle's.
std::string obstacle_model_id(const Content& content, const gfx::Models& models, Ref<Zone> zone,
                              Ref<Obstacle> obstacle);
const gfx::Model& obstacle_model(const Setting& setting, Ref<Zone> zone, Ref<Obstacle> obstacle);
// What the runner has passed drops to nothing, so that it never hides the runner or the road.
float standing_share(float far_end);

// Rings, pads and obstacles, with marks on the road for where each that moves is going.
void draw_things(gfx::Scene& scene, const Setting& setting, const RunLook& look, const Glimpse& now);

}  // namespace dash
