#include "app/screens/decor.hpp"

namespace app {

Emblem emblem_of(const App& app, const Cabinet& game) {
  const ui::Theme& theme = app.collection.common.look.theme;
  const std::array colors{theme.refusal, theme.gold, theme.shield, theme.good, theme.blight, theme.quiet};
  const auto& games = app.collection.games;
  const auto found = std::ranges::find(games, &game, [](const auto& each) { return each.get(); });
  return {&app.collection.icon_of(game), colors[(found - games.begin()) % std::ssize(colors)]};
}

Emblem emblem_of(const ui::Ui& ui, std::string_view model) {
  return {&ui.model(model), ui.theme().gold};
}

void draw_emblem(ui::Ui& ui, ui::Rect& row, const Emblem& emblem, bool faint) {
  const float side = std::min(row.h - 12, 64.0F);
  row.cut_left(std::min((row.h - side) / 2, 12.0F));
  const ui::Rect tile = row.cut_left(side).centred(side, side);
  ui.canvas.fill(tile, blend(ui.theme().well, emblem.color, faint ? 0.06F : 0.42F), 8);
  ui.canvas.outline(tile, faint ? ui.theme().border : emblem.color, 8, 2);
  ui.canvas.portrait(tile.inset(3), {emblem.icon}, gfx::white.faded(faint ? 0.35F : 1));
}

ui::Rect emblem_window(ui::Ui& ui, const Emblem& emblem, const std::string& title, float width,
                       float height) {
  const ui::Rect room = ui::window(ui, {}, width, height);
  ui::Rect heading =
      ui.phone() ? ui::Rect{room.x, room.y - 42, room.w, 32} : ui::Rect{room.x, room.y - 56, room.w, 40};
  ui.canvas.portrait(heading.cut_left(heading.h, 12), {emblem.icon});
  ui::label(ui, heading, title, {.size = ui.phone() ? 24.0F : 28.0F});
  return room;
}

ui::Rect beside_footer(const ui::Ui& ui, ui::Rect room, float prompts_width) {
  room.cut_left(prompts_width);
  return room.cut_bottom(ui.phone() ? 44 : 40).moved(0, ui.phone() ? 0 : 4);
}

float tag_width(const ui::Ui& ui, const std::string& text) {
  return ui::text_width(ui, text, ui::smallest_text) + 20;
}

void draw_tag(ui::Ui& ui, ui::Rect& row, const std::string& text, gfx::Color color) {
  const float width = tag_width(ui, text);
  const ui::Rect pill = row.cut_right(width, ui::gap).centred(width, 26);
  ui.canvas.fill(pill, color, pill.h / 2);
  ui::label(ui, pill, text,
            {.size = ui::smallest_text, .color = ui.theme().well, .align = ui::Align::centre});
}

void draw_place(ui::Ui& ui, const ui::Rect& rect, int place) {
  const ui::Theme& theme = ui.theme();
  const std::array metals{theme.gold, blend(theme.quiet, theme.text, 0.4F),
                          blend(theme.gold, theme.health, 0.45F).shaded(0.9F)};
  const bool medal = place >= 1 && place <= std::ssize(metals);
  if (medal) {
    const float radius = std::min(rect.w, rect.h - 12) / 2;
    ui.canvas.disc(rect.centre(), radius, metals[place - 1].shaded(0.72F));
    ui.canvas.disc(rect.centre(), radius - 3, metals[place - 1]);
  }
  ui::label(ui, rect, std::to_string(place),
            {.size = rect.h > 56 ? 24.0F : 18.0F,
             .color = medal ? theme.well : theme.quiet,
             .align = ui::Align::centre});
}

void draw_nothing_yet(ui::Ui& ui, ui::Rect room, std::string_view icon, const std::string& text) {
  room = room.centred(640, 176);
  const ui::Rect picture = room.cut_top(112, 16);
  ui.canvas.disc(picture.centre(), picture.h / 2, ui.theme().row);
  ui::icon(ui, picture.inset(16), icon);
  ui::label(ui, room, text, {.color = ui.theme().quiet, .align = ui::Align::centre, .top = true});
}

std::string when_text(const ui::Ui& ui, std::int64_t seconds_since_1970) {
  constexpr std::int64_t day = 86'400;
  std::string date = date_text(seconds_since_1970);
  const std::size_t space = date.find(' ');
  if (space == std::string::npos) return date;
  const std::int64_t now = store::time_now();
  for (const auto& [key, then] : {std::pair("date.today", now), std::pair("date.yesterday", now - day)}) {
    if (date_text(then).starts_with(date.substr(0, space)))
      return ui.tr(key, {{"time", date.substr(space + 1)}});
  }
  return date;
}

}  // namespace app
