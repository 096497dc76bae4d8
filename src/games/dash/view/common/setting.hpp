// What every part of the view has at hand.
#pragma once

#include "games/dash/rules/dash.hpp"
#include "ui/game_view.hpp"
#include "ui/widgets.hpp"

namespace dash {

using gfx::Color;
using gfx::Rect;
using Instant = ui::Instant<State>;

struct Emblem {
  core::ModelId icon;
  Color color;
};
DW_FIELDS(Emblem, icon, color)

// Each is in the order of its enum.
struct Emblems {
  std::array<Emblem, 3> signs;
  std::array<Emblem, 3> types;
};
DW_FIELDS(Emblems, signs, types)

struct Setting {
  const Content& content;
  const ui::Assets& assets;
  const Emblems& emblems;
  ui::Stage stage;

  ui::Ui& ui() const { return stage.ui; }
  const gfx::Model& model(const core::ModelId& id) const { return assets.models[id]; }
  const gfx::Model& model(std::string_view id) const { return assets.models[id]; }
  const ui::Theme& theme() const { return assets.look.theme; }
  std::string tr(std::string_view key, const ui::Fillers& fillers = {}) const {
    return assets.texts(key, fillers);
  }

  const Emblem& emblem(Sign sign) const { return emblems.signs[static_cast<int>(sign)]; }
  const Emblem& emblem(Type type) const { return emblems.types[static_cast<int>(type)]; }
  // The text "<table>.<choice>", as in `word("sign", Sign::rock)`.
  std::string word(std::string_view table, core::NamedEnum auto choice,
                   const ui::Fillers& fillers = {}) const {
    return tr(std::string(table) + "." + std::string(core::name_of(choice)), fillers);
  }
};

}  // namespace dash
