#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// A page with all that is known of one fighter, which the player leafs through. Returns the one to show next,
// or none once it is closed.
std::optional<Who> lay_out_dossier(const Setting& setting, const Duel& duel, const Sides& sides, Who who);

}  // namespace dash
