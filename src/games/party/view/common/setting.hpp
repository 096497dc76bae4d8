// What every part of the view has at hand.
#pragma once

#include "games/party/rules/party.hpp"
#include "ui/game_view.hpp"
#include "ui/widgets.hpp"

namespace party {

using gfx::Color;
using gfx::Rect;
using Instant = ui::Instant<State>;

// Of a person's menu, which the staging leaves room for.
constexpr float menu_width = 392;
constexpr float wide_menu_width = 560;

// A seat is told by a colour and by a shape.
struct SeatLook {
  Color color;
  core::ModelId badge;
};
DW_FIELDS(SeatLook, color, badge)

struct Setting {
  const Content& content;
  const ui::Assets& assets;
  const BySeat<SeatLook>& seats;
  ui::Stage stage;

  const gfx::Model& model(const core::ModelId& id) const { return assets.models[id]; }
  const gfx::Model& model(std::string_view id) const { return assets.models[id]; }
  const ui::Theme& theme() const { return assets.look.theme; }
  std::string tr(std::string_view key, const ui::Fillers& fillers = {}) const {
    return assets.texts(key, fillers);
  }

  const Character& character(const State& state, Seat seat) const {
    return content.character[state.players[seat].character];
  }
  std::string name(const State& state, Seat seat) const { return tr(character(state, seat).name); }
  // "Wren", "Wren and Tansy" or "Wren, Tansy and Mallow".
  std::string names(const State& state, const std::vector<Seat>& listed) const;
};

}  // namespace party
