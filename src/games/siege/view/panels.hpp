// The menus that open while the world keeps moving. Each is one page, laid out once a frame, and keeps what
// it must remember in its struct.
#pragma once

#include "games/siege/view/sheet.hpp"

namespace siege {

// Something on the end of the cursor: a kit to set up, or a fixture to move.
struct Carried {
  Design design;
  Id fixture = 0;
};

struct PanelResult {
  std::optional<Command> command;
  std::optional<Carried> carry;
  bool close = false;
};

struct StationPanel {
  Ref<Trade> trade;
  std::optional<Ref<Service>> choosing_for;  // while the hero picks a piece for it to work on
};

struct FixturePanel {
  Id fixture = 0;
};

struct KitsPanel {};

struct SkillWeb {
  std::optional<Ref<Skill>> selected;
  Vec2 centre{};  // of the picture, in the web's own units
  int zoom = 2;
  bool follows_selection = true;
  std::optional<Vec2> dragged_from;
};

DW_ENUM(BagTab, gear, supplies, skills, hero, foes)
struct BagPanel {
  BagTab tab = BagTab::gear;
  SkillWeb web;
};

PanelResult lay_out(const Setting& setting, const State& state, StationPanel& panel);
PanelResult lay_out(const Setting& setting, const State& state, FixturePanel& panel);
PanelResult lay_out(const Setting& setting, const State& state, KitsPanel& panel);
PanelResult lay_out(const Setting& setting, const State& state, BagPanel& panel);
std::optional<Command> lay_out_web(const Setting& setting, const State& state, SkillWeb& web, Spread& spread);
void list_figures(const Setting& setting, const State& state, ui::Rect room, ui::Rect card);
// Every enemy, with those of the coming wave first.
void list_foes(const Setting& setting, const State& state, const ui::Rect& room, const ui::Rect& card);

// The kits that the hero holds.
std::vector<Design> kits_of(const Content& content, const Hero& hero);

}  // namespace siege
