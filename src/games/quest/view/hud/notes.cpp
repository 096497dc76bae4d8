#include "games/quest/view/hud/notes.hpp"

#include "games/quest/rules/equipment.hpp"

namespace quest::hud {
namespace {

constexpr float note_margin = 10;
constexpr float lacking_height = 30;

float badge_width(const Note& note) {
  return note.line.face.id.empty() ? 18 : 36;
}

float rows_height(const Pane& pane, const std::string& text, float width) {
  return text.empty() ? 0 : ui::text_height(pane.ui, text, 16, width) + 5;
}

// Parted heroes each have their share of a goal where they are.
Ref<Map> map_for(const Pane& pane, const Goal& goal) {
  return goal.map == pane.partner().map ? pane.hero().map : goal.map;
}

}  // namespace

std::string place_of(const Pane& pane, const Goal& goal) {
  return pane.tr(key_for("goal.", goal.hour), {{"map", pane.name_of(map_for(pane, goal))}});
}

Note note_of_goal(const Pane& pane, const Goal& goal) {
  Note note{{.text = pane.tr(goal.text)}};
  if (map_for(pane, goal) != pane.hero().map || goal.hour != Hour::any) note.footnote = place_of(pane, goal);
  std::ranges::copy_if(goal.needs, std::back_inserter(note.lacking),
                       [&](Ref<Tool> tool) { return !carrier_of(pane.state, tool); });
  return note;
}

Note note_of_hint(const Pane& pane, const std::string& hint, std::string footnote) {
  return {line_by(pane, hint, nullptr), std::move(footnote)};
}

float height_of(const Pane& pane, const Note& note, float width) {
  width -= 2 * note_margin + badge_width(note) + ui::gap;
  const float text = rows_height(pane, note.line.name, width) + rows_height(pane, note.line.text, width) +
                     rows_height(pane, note.footnote, width) + (note.lacking.empty() ? 0 : lacking_height);
  return std::max(text - 3, badge_width(note)) + 2 * note_margin;
}

void draw_note(const Pane& pane, Rect card, const Note& note) {
  ui::Ui& ui = pane.ui;
  ui.canvas.fill(card, pane.theme().panel.faded(0.88F), 12);
  if (note.glow > 0) {
    ui.canvas.fill(card, pane.theme().gold.faded(0.2F * note.glow), 12);
    ui.canvas.outline(card, pane.theme().gold.faded(note.glow), 12, 3);
  }
  card = card.inset(note_margin);
  const Rect badge = card.cut_left(badge_width(note), ui::gap).cut_top(badge_width(note));
  if (note.line.face.id.empty()) {
    draw_diamond(pane, badge.centre(), 8, pane.theme().gold);
  } else {
    draw_face(pane, badge, note.line.face, note.line.color);
  }
  const auto write = [&](const std::string& text, Color color) {
    ui::label(ui, card.cut_top(rows_height(pane, text, card.w)), text,
              {.size = 16, .color = color, .top = true});
  };
  write(note.line.name, note.line.color);
  write(note.line.text, pane.theme().text);
  write(note.footnote, pane.theme().gold);
  if (note.lacking.empty()) return;
  const std::string bring = pane.tr("hud.bring");
  ui::label(ui, card.cut_left(ui::text_width(ui, bring, 16) + 1, ui::gap), bring,
            {.size = 16, .color = pane.theme().refusal});
  const float step = std::min(lacking_height, card.w / core::to_float(note.lacking.size()));
  for (const Ref<Tool> tool : note.lacking)
    ui::icon(ui, card.cut_left(step), pane.content.tool[tool].model.id);
}

}  // namespace quest::hud
