// What every part of the view has at hand.
#pragma once

#include "games/trails/rules/trails.hpp"
#include "ui/activity_screen.hpp"
#include "ui/widgets.hpp"

namespace trails {

using core::Vec3;
using gfx::Color;
using gfx::Rect;
using Instant = ui::Instant<State>;

class Screen : public ui::ActivityScreen<Trails> {
 public:
  // Once a frame, before it is laid out.
  virtual void attend(ui::Attention /*attention*/) {}
};

struct Setting {
  const Content& content;
  const ui::Assets& assets;
  ui::Stage stage;

  ui::Ui& ui() const { return stage.ui; }
  const gfx::Model& model(const core::ModelId& id) const { return assets.models[id]; }
  const gfx::Model& model(std::string_view id) const { return assets.models[id]; }
  const ui::Theme& theme() const { return assets.look.theme; }
  std::string tr(std::string_view key, const ui::Fillers& fillers = {}) const {
    return assets.texts(key, fillers);
  }
  // The model "pip", or "pip_<world>" for a costume that has one.
  const gfx::Model& pip(std::optional<Ref<World>> costume) const;
};

// A boss once it is beaten: the model "<its own>_freed", if there is one.
const gfx::Model& freed_form(const gfx::Models& models, const gfx::Model& boss);

// "1:02.35", or "12.50" under a minute.
std::string clock_text(Tick ticks);

}  // namespace trails
