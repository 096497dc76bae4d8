// What panels are made of: a list of choices on the left, and a sheet about the focused one on the right.
#pragma once

#include "games/siege/view/hud.hpp"

namespace siege {

constexpr float dock_width = 856;
constexpr float sheet_width = 352;

float choice_height(const ui::Ui& ui);

// Draws the panel, no larger than the screen allows, and returns the room inside it.
ui::Rect dock(ui::Ui& ui, float height, float width = dock_width);

struct Spread {
  ui::Rect list;
  ui::Rect card;
  ui::Footer footer;
};
// A finger's buttons fit under the list, so on a phone the card goes down beside them.
Spread spread_of(ui::Ui& ui, ui::Rect room);

// One thing to buy or choose. It says what it changes, or why it cannot be had.
struct Choice {
  const gfx::Model& icon;
  std::string name;
  std::string effect;
  std::string after;  // if given, `effect` ends with the present value, and this is the next
  Price price;
  Refused refusal;
  std::optional<Color> color;      // of the name
  std::optional<float> condition;  // shown as a bar under the icon
};
// A finger only picks the row out, so that nothing is spent unread.
ui::Response offer_choice(const Setting& setting, const Hero& hero, ui::List::Row row, const Choice& choice);
// Whether the row was pressed, or the button that a finger is given for it.
bool confirmed(ui::Ui& ui, ui::Footer& footer, const ui::Response& response, std::string_view text_key);

// Lines that flow down a card, most important first: any that would not fit is left out.
class Sheet {
 public:
  Sheet(const Setting& setting, const ui::Rect& card);

  void title(const std::string& text, std::optional<Color> color = {});
  void text(const std::string& text, std::optional<Color> color = {});
  void quiet(const std::string& words) { text(words, setting_.theme().quiet); }
  void space() { room_.cut_top(6); }
  // A name and its value, with an arrow from `before` if that differs.
  void figure(std::string_view key, float value, std::optional<float> before = {});
  void gauge(const std::string& name, float share, Color color);
  void bonuses(const std::vector<BonusLine>& lines);
  // Each thing's name and how much of it the hero has, and where to get what is lacking.
  void cost(const Hero& hero, const Price& price);
  // Fills what room is left, if that is enough.
  void picture(const core::ModelId& model);

  void gear(const Hero& hero, const Gear& piece);
  void design(const State& state, const Design& design, const Design* before = nullptr);
  // What it does, if it is a potion or a kit.
  void item(const State& state, Ref<Item> item);

 private:
  std::optional<ui::Rect> line(float height);

  const Setting& setting_;
  ui::Rect room_;
};

// The name of a piece, and the colour that says how special it is.
Choice choice_of(const Setting& setting, const Hero& hero, const Gear& piece);
// `list`, which may be empty, with one more on its end.
std::string joined(const Setting& setting, const std::string& list, const std::string& item);
// "Wood ×3, Iron ore ×2".
std::string list_text(const Setting& setting, const Price& stacks);
std::string percent_text(const Setting& setting, float share);

}  // namespace siege
