#include "games/siege/view/teammates.hpp"

#include "games/siege/view/hud.hpp"

namespace siege {
namespace {

constexpr float row_gap = 2;
// In milliseconds. At 300 the host removes a guest.
constexpr int fair_ping = 120;
constexpr int poor_ping = 220;

float teammate_row_height(const ui::Ui& ui) {
  return compact_hud(ui) ? 28 : 36;
}

const ui::Companion* companion_in(const Setting& setting, Seat seat) {
  const std::vector<ui::Companion>& company = setting.stage.seating.company;
  return seat < std::ssize(company) ? &company[seat] : nullptr;
}

// Null for a seat with no ping to show.
const ui::Companion* pinged_in(const Setting& setting, Seat seat) {
  const ui::Companion* companion = companion_in(setting, seat);
  return companion != nullptr && companion->present && companion->ping ? companion : nullptr;
}

void cut_words(ui::Ui& ui, ui::Rect& line, const std::string& text, Color color) {
  ui::label(ui, line.cut_right(ui::text_width(ui, text, 16), 4), text, {.size = 16, .color = color});
}

// The bars say what the colour says, for those who cannot tell the colours apart.
void cut_ping(ui::Ui& ui, ui::Rect& line, const ui::Companion& companion) {
  constexpr std::array grades{"ping.poor", "ping.fair", "ping.good"};
  const std::array colors{ui.theme().refusal, ui.theme().gold, ui.theme().good};
  const int ping = std::clamp(companion.ping.value_or(0), 0, 999);
  const int grade = companion.lagging || ping >= poor_ping ? 0 : ping >= fair_ping ? 1 : 2;
  cut_words(ui, line, ui.tr("ping.figure", {{"ping", ping}}), colors[grade]);
  ui::Rect mark = line.cut_right(11, 4).centred(11, 12);
  ui.note({.text = ui.tr(grades[grade]), .rect = mark});
  for (int bar = 0; bar < std::ssize(grades); ++bar) {
    ui.canvas.fill(mark.cut_left(3, 1).cut_bottom(4 * core::to_float(bar + 1)),
                   bar <= grade ? colors[grade] : ui.theme().quiet.faded(0.25F));
  }
}

// Returns the room inside it.
ui::Rect draw_strip(ui::Ui& ui, const ui::Rect& row) {
  ui.canvas.fill(row, ui.theme().panel, 8);
  return compact_hud(ui) ? row.inset(6, 2) : row.inset(10, 4);
}

// The class's weapon, unless there is something more pressing to say.
void draw_emblem(const Setting& setting, const Hero& hero, const ui::Rect& tile) {
  ui::Ui& ui = setting.stage.ui;
  const HeroClass& kind = setting.content.class_[hero.class_];
  const bool fallen = hero.present && !hero.alive();
  if (hero.ready) {
    ui::tick_mark(ui, tile.centre(), 16, ui.theme().good);
  } else {
    ui::icon(ui, tile, fallen ? "icon_skull" : setting.content.weapon[kind.weapon].model.id,
             gfx::white.faded(hero.present ? 1 : 0.4F));
  }
  if (hero.ready || fallen) ui.note({.text = ui.tr(fallen ? "team.fallen" : "team.ready"), .rect = tile});
}

void draw_teammate(const Setting& setting, const State& state, Seat seat, const ui::Rect& row) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = state.heroes[seat];
  ui::Rect line = draw_strip(ui, row);
  draw_emblem(setting, hero, line.cut_left(line.h, 4));
  if (hero.present) {
    const float share = hero.health / stats_of(setting.content, hero).full_health;
    ui::bar(ui, line.cut_bottom(compact_hud(ui) ? 4 : 6),
            ui.eased("teammate " + std::to_string(seat), core::saturate(share)), ui.theme().health);
  }
  if (!hero.present) {
    const ui::Companion* companion = companion_in(setting, seat);
    const bool coming = companion != nullptr && companion->present;
    cut_words(ui, line, ui.tr(coming ? "team.joining" : "team.away"), ui.theme().quiet);
  } else if (const ui::Companion* companion = pinged_in(setting, seat)) {
    cut_ping(ui, line, *companion);
  }

  const std::string name = shortened(ui, name_of_seat(setting, state, seat), line.w);
  const Color color = hero.present ? setting.color_of(seat) : ui.theme().quiet;
  line.cut_left(ui::label(ui, line, name, {.size = 16, .color = color}).w, 6);
  const std::string calling = ui.tr(setting.content.class_[hero.class_].name);
  if (calling != name && ui::text_width(ui, calling, 16) <= line.w)
    ui::label(ui, line, calling, {.size = 16, .color = ui.theme().quiet});
}

}  // namespace

std::string name_of_seat(const Setting& setting, const State& state, Seat seat) {
  const ui::Companion* companion = companion_in(setting, seat);
  if (companion != nullptr && !companion->name.empty()) return companion->name;
  if (state.setup.guests) return setting.tr("team.player", {{"number", seat + 1}});
  return setting.tr(setting.content.class_[state.heroes[seat].class_].name);
}

std::string shortened(const ui::Ui& ui, std::string_view name, float width) {
  const ui::Paragraph fitted =
      ui::fit_text(ui.canvas.font(), name, ui::smallest_text, {width, ui::smallest_text});
  return fitted.lines.empty() ? "" : fitted.lines.front();
}

std::string waiting_text(const Setting& setting, const State& state) {
  std::string list;
  for (Seat seat = 0; seat < Siege::seats(state); ++seat) {
    if (!is_waited_for(state, state.heroes[seat])) continue;
    const std::string name = shortened(setting.stage.ui, name_of_seat(setting, state, seat), 160);
    list = list.empty() ? name : setting.tr("list.last", {{"list", list}, {"item", name}});
  }
  return setting.tr("forecast.waiting", {{"names", list}});
}

ui::Rect party_room(const Setting& setting, const State& state) {
  const ui::Ui& ui = setting.stage.ui;
  const int rows = Siege::seats(state) - 1 + int{pinged_in(setting, setting.seat) != nullptr};
  const ui::Rect vitals = vitals_frame(ui);
  return {vitals.x, vitals.bottom() + (compact_hud(ui) ? 6 : ui::gap), vitals.w,
          (teammate_row_height(ui) + row_gap) * core::to_float(rows) + (rows > 0 ? 2 * row_gap : 0)};
}

void draw_teammates(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  ui::Rect room = party_room(setting, state);
  if (const ui::Companion* own = pinged_in(setting, setting.seat)) {
    ui::Rect line = draw_strip(ui, room.cut_top(teammate_row_height(ui), row_gap));
    cut_ping(ui, line, *own);
    ui::label(ui, line, ui.tr("ping.own"), {.size = 16, .color = ui.theme().quiet});
  }
  for (Seat seat = 0; seat < Siege::seats(state); ++seat) {
    if (seat != setting.seat)
      draw_teammate(setting, state, seat, room.cut_top(teammate_row_height(ui), row_gap));
  }
}

void draw_sidelined(const Setting& setting, const State& state) {
  const Hero& hero = setting.hero(state);
  if (setting.seat == 0 || hero.in_play() || state.phase == Phase::over) return;
  ui::Ui& ui = setting.stage.ui;
  const char* reason = !hero.present                ? "team.entering"
                       : state.phase == Phase::wave ? "team.back_at_dawn"
                                                    : "team.back_tomorrow";
  const std::string text = ui.tr(reason, {{"name", shortened(ui, name_of_seat(setting, state, 0), 160)}});
  ui::prompt_bubble(ui, {ui.screen().centre().x, ui.screen().h - (compact_hud(ui) ? 48.0F : 72.0F)},
                    {{}, text}, 18);
}

}  // namespace siege
