// What every part of the HUD has at hand in one frame, and the small things that they all draw.
#pragma once

#include "games/quest/rules/quest.hpp"
#include "games/quest/view/hud/hud_look.hpp"
#include "ui/prompts.hpp"
#include "ui/stage.hpp"

namespace quest::hud {

using gfx::Rect;

constexpr float edge = 16;  // between the HUD and the side of its pane

struct Pane {
  const Content& content;
  const HudLook& look;
  const ui::Stage& stage;
  ui::Ui& ui;
  const State& state;
  core::Seat seat = 0;
  bool listens = false;  // a person is playing, and not a bot or a replay
  Rect area;

  Who who() const { return state.hero_of(seat); }
  Who other() const { return partner_of(who()); }
  const Hero& hero() const { return state.hero(who()); }
  const Hero& partner() const { return state.hero(other()); }
  Stage here() const { return {content, state.site(who())}; }
  Refused refusal(const Command& command) const { return refusal_of(content, state, seat, command); }

  // As half of a split screen is.
  bool is_narrow() const { return area.w < (ui.phone() ? ui::phone_room.x * 0.75F : 960); }
  bool by_touch() const { return listens && stage.seating.by_touch(seat); }
  // What the pause button takes of this pane's top right corner.
  float corner() const { return ui.phone() && ui.pane() == ui.panes() - 1 ? ui::finger_room : 0; }
  const ui::Theme& theme() const { return ui.theme(); }
  ui::Controls& controls() const { return stage.seating.controls(seat); }
  std::vector<ui::Control> keys(std::string_view action) const { return stage.seating.shown(seat, {action}); }
  std::string tr(std::string_view key, const ui::Fillers& fillers = {}) const { return ui.tr(key, fillers); }
  std::string name_of(Who hero) const { return tr(content.character(hero).name); }
  std::string name_of(Ref<Tool> tool) const { return tr(content.tool[tool].name); }
  std::string name_of(Ref<Map> map) const { return tr(content.map[map].name); }
  // Text with a {hero} in it.
  std::string about(Who hero, std::string_view key) const { return tr(key, {{"hero", name_of(hero)}}); }
};

// The text of a named choice, such as "deed.talk".
std::string key_for(std::string_view prefix, auto choice) {
  return std::string(prefix).append(core::name_of(choice));
}

// In seconds, for someone who is playing meanwhile.
inline float reading_time(const std::string& text) {
  return 2.4F + core::to_float(text.size()) / 30;
}

inline bool is_climbing(const Hero& hero) {
  return hero.task.doing >= Doing::mantling && hero.task.doing <= Doing::hooked;
}

// The room that the hero is in, if it is still to be solved.
const Room* puzzle_around(const Pane& pane, Who who);
// "The Thimble and Hen, Thimbleby".
std::string tavern_of(const Pane& pane, Ref<Map> map);
// Who carries it, or where it lies.
std::string whereabouts_of(const Pane& pane, Ref<Tool> tool);

// A head and shoulders, framed in a colour.
void draw_face(const Pane& pane, const Rect& rect, const core::ModelId& model, Color color);
void draw_face(const Pane& pane, const Rect& rect, Who who);
// Ten to a row, each of that size.
void draw_hearts(const Pane& pane, Vec2 corner, int health, float size);
Vec2 size_of_hearts(const State& state, float size);
// Against the right of `room`, from which it is cut.
void draw_coins(const Pane& pane, Rect& room, int coins, Color color);
void draw_diamond(const Pane& pane, Vec2 centre, float radius, Color color);

// A button for a finger, which takes no focus. Returns whether it was tapped.
bool tap_button(const Pane& pane, const Rect& rect, const std::string& text, bool bold = false);

}  // namespace quest::hud
