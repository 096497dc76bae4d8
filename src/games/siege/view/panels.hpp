// The menus that open at the side while the world keeps moving. Each is one page, laid out once a frame.
#pragma once

#include "games/siege/view/hud.hpp"

namespace siege {

struct PanelResult {
  std::optional<Command> command;
  bool close = false;
};

PanelResult station_panel(const Setting& setting, const State& state, const Station& station);
PanelResult turret_panel(const Setting& setting, const State& state, const Turret& turret);

DW_ENUM(BagTab, gear, skills, materials)
// `doomed` is the weapon that one more press will throw away.
struct Bag {
  BagTab tab = BagTab::gear;
  int doomed = -1;
};
PanelResult bag_panel(const Setting& setting, const State& state, Bag& bag);

// What panels share.

constexpr float dock_width = 536;
constexpr float offer_height = 64;

// Draws the panel, at most `height` tall, and returns the room inside it.
ui::Rect dock(ui::Ui& ui, float height);

// One thing to buy or choose. It says what it changes, or why it cannot be had.
struct Choice {
  const gfx::Model& icon;
  std::string name;
  std::string effect;
  std::string after;  // if given, `effect` ends with the present value, and this is the next
  Price price;
  std::optional<core::Refusal> refusal;
};
ui::Response offer_choice(const Setting& setting, const Hero& hero, ui::List::Row row, const Choice& choice);

}  // namespace siege
