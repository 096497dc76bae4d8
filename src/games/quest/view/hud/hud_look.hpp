// The look's `[view.hud]`.
#pragma once

#include "games/quest/rules/content/gear.hpp"
#include "ui/diorama.hpp"

namespace quest {

struct HudLook {
  gfx::Color freya;
  gfx::Color benjamin;
  ui::DioramaRecipe front;  // behind the new-game screen

  gfx::Color color_of(Who who) const { return who == Who::freya ? freya : benjamin; }
};
DW_FIELDS(HudLook, freya, benjamin, front)

}  // namespace quest
