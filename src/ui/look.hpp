// The `look` section of content: colours, light, effects, controls, trophies and the rules pages.
#pragma once

#include "core/check.hpp"
#include "gfx/lighting.hpp"
#include "gfx/particles.hpp"
#include "ui/menu_keys.hpp"

namespace ui {

using core::Vec2;
using gfx::Color;

struct Theme {
  Color panel;
  Color border;
  Color row;
  Color focused_row;
  Color well;  // behind a bar
  Color text;
  Color quiet;
  Color gold;
  Color health;
  Color shield;
  Color good;
  Color refusal;
  Color blight;
};
DW_FIELDS(Theme, panel, border, row, focused_row, well, text, quiet, gold, health, shield, good, refusal,
          blight)

// Something that a player can do, and what does it until they rebind it.
struct Action {
  static constexpr std::string_view table = "action";
  std::string name;
  std::vector<Control> controls;
  std::vector<Control> second;  // the keys of a second person at the keyboard
  std::optional<MenuKey> menu;  // what it does in a menu that is given to one seat
};
DW_FIELDS(Action, name, controls, second, menu)

// A trophy, or one paragraph of the rules.
struct Card {
  std::string name;
  std::string about;
  core::ModelId icon;
};
DW_FIELDS(Card, name, about, icon)

// How the title screen presents a game.
struct Poster {
  std::string name;
  std::string about;
  std::string kind;     // such as "Platformer"
  std::string players;  // such as "1–4"
  core::ModelId icon;
  std::vector<std::string> results;  // the summary's keys, as the end of a match lists them
  std::vector<std::string> records;  // those whose highest value the profile keeps
  bool leaderboard = true;           // without one, the results compare the seats and offer a rematch
  bool campaign = false;             // a slot is lasting progress, so the title leads back to it
  float linger = 3;                  // seconds from a match's end to its results
};
DW_FIELDS(Poster, name, about, kind, players, icon, results, records, leaderboard, campaign, linger)

inline void check(const Poster& poster, core::Check& that) {
  that.within(poster.linger, 0, 30);
}

struct Look {
  Theme theme;
  std::map<std::string, gfx::Lighting, std::less<>> light;
  gfx::Effects effect;
  core::Table<Action> action;
  core::Table<Card> trophy;
  core::Table<Card> guide;
  Poster poster;
  core::Value title;  // read by the title screen
  core::Value view;   // read by the game's own view
  core::Value scene;  // likewise: a table of its scenes, if it has many

  // Daylight for a name that content lacks.
  gfx::Lighting lighting(std::string_view name) const {
    const auto found = light.find(name);
    return found == light.end() ? gfx::Lighting{} : found->second;
  }
};
DW_FIELDS(Look, theme, light, effect, action, trophy, guide, poster, title, view, scene)

}  // namespace ui
