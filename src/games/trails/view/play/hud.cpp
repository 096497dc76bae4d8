#include "games/trails/view/play/hud.hpp"

#include "games/trails/view/play/boss_figure.hpp"
#include "games/trails/view/play/star_marks.hpp"
#include "ui/prompts.hpp"

namespace trails {
namespace {

constexpr float hud_edge = 16;
constexpr float hud_row = 40;

void hud_plate(ui::Ui& ui, const Rect& rect) {
  ui.canvas.fill(rect, ui.theme().panel.faded(0.8F), 12);
}

Rect kept_within(const Rect& rect, const Rect& room) {
  return {std::max(std::min(rect.x, room.right() - rect.w), room.x),
          std::max(std::min(rect.y, room.bottom() - rect.h), room.y), rect.w, rect.h};
}

// Each figure has a column of its own, so that a running clock does not tremble.
void steady_figures(ui::Ui& ui, const Rect& rect, const std::string& text, float size, Color color) {
  const float column = ui::text_width(ui, "0", size);
  float x = rect.x;
  for (const char& letter : text) {
    const std::string_view one(&letter, 1);
    const float own = ui::text_width(ui, one, size);
    const float width = letter >= '0' && letter <= '9' ? column : own;
    ui.canvas.text({x + (width - own) / 2, rect.centre().y + size * 0.35F}, one, size, color);
    x += width;
  }
  ui.note({.text = text, .rect = {rect.x, rect.centre().y - size / 2, x - rect.x, size}});
}

}  // namespace

Hud::Hud(const Setting& setting, const Stage& stage, const Layout& layout)
    : setting_(setting), stage_(stage), layout_(layout), embers_(layout.count(Part::ember)) {
  for (const Thing& thing : layout.things) {
    if (thing.part == Part::bell) longest_bell_ = std::max(longest_bell_, thing.lasts);
  }
}

// A star is bright while this run can still earn it, and has a tick if an earlier one did.
void Hud::lay_out_clock(const Attempt& attempt, const Record* record) const {
  constexpr float mark = 34;
  ui::Ui& ui = setting_.ui();
  const ui::Theme& theme = ui.theme();
  const Tick goal = core::to_ticks(stage_.time_goal);
  const bool ranked = !stage_.boss;
  const bool late = ranked && attempt.clock > goal;
  const std::string time = clock_text(attempt.clock);
  const std::string against = ranked ? ui.tr("hud.goal", {{"time", clock_text(goal)}}) : "";
  const float figures = ui::text_width(ui, std::string(time.size(), '0'), 24) - 2;
  const float words = ranked ? ui::text_width(ui, against, 16) + 12 : 0;
  Rect row{hud_edge, hud_edge, figures + words + 24 + (ranked ? 3 * mark : 0), hud_row};
  hud_plate(ui, row);
  row = row.inset(12, 0);
  steady_figures(ui, row.cut_left(figures), time, 24, late ? theme.refusal : theme.text);
  if (!ranked) return;
  ui::label(ui, row.cut_left(words), against, {.size = 16, .color = theme.quiet});
  const Stars in_reach{attempt.deaths == 0, !late, layout_.count(Part::orb) > 0};
  for (const StarKind& kind : star_kinds) {
    const Vec2 centre = row.cut_left(mark).centre();
    const bool open = in_reach.*kind.earned;
    const bool waits = kind.earned == &Stars::orb && !attempt.life.orb;
    paint_star(ui.canvas, centre - Vec2(3, 2), 14, !open ? theme.border : waits ? theme.quiet : theme.gold);
    ui::icon(ui, Rect::around(centre + Vec2(6, 6), 22, 22), kind.icon, gfx::white.faded(open ? 1 : 0.35F));
    if (!open) ui.canvas.line(centre + Vec2(-11, 11), centre + Vec2(11, -11), 2.5F, theme.refusal);
    if (record != nullptr && record->stars.*kind.earned)
      ui::tick_mark(ui, centre + Vec2(10, -11), 10, theme.good);
  }
}

void Hud::lay_out_haul(const Attempt& attempt) const {
  constexpr float picture = 28;
  ui::Ui& ui = setting_.ui();
  const Life& life = attempt.life;
  std::vector<std::pair<std::string_view, std::string>> items;
  if (life.keys > 0) items.emplace_back("key", std::to_string(life.keys));
  if (life.piece) items.emplace_back("piece", "");
  if (life.orb) items.emplace_back("orb", "");
  if (embers_ > 0)
    items.emplace_back("ember", ui.tr("hud.embers", {{"count", life.embers}, {"all", embers_}}));
  items.emplace_back("icon_skull", std::to_string(attempt.deaths));
  const auto width_of = [&](const std::string& text) {
    return text.empty() ? 4 : ui::text_width(ui, text, 18) + 14;
  };
  float width = 12;
  for (const auto& [model, text] : items) width += picture + width_of(text);
  Rect row{ui.screen().w - hud_edge - width, hud_edge, width, hud_row};
  hud_plate(ui, row);
  row.cut_left(8);
  for (const auto& [model, text] : items) {
    ui::icon(ui, row.cut_left(picture).centred(picture, picture), model);
    ui::label(ui, row.cut_left(width_of(text)).moved(2, 0), text);
  }
}

// A full pip for each phase that is left.
void Hud::lay_out_boss(const Boss& boss, const Fight& fight, Rect& column) const {
  constexpr float pip_width = 26;
  ui::Ui& ui = setting_.ui();
  const std::string name = ui.tr(boss.name);
  const auto phases = static_cast<int>(boss.phases.size());
  const float pips = core::to_float(phases) * pip_width;
  Rect row = column.cut_top(hud_row, 4).centred(ui::text_width(ui, name, 20) + pips + 44, hud_row);
  hud_plate(ui, row);
  row = row.inset(14, 0);
  Rect marks = row.cut_right(pips, 8);
  ui::label(ui, row, name, {.size = 20});
  for (int phase = 0; phase < phases; ++phase) {
    const Vec2 centre = marks.cut_left(pip_width).centre();
    const bool left = phase < phases - fight.phase;
    ui.canvas.disc(centre, 10, left ? ui.theme().text : ui.theme().border);
    ui.canvas.disc(centre, 8, left ? ui.theme().health : ui.theme().well);
  }
}

void Hud::lay_out_bell(Tick left, Rect& column) const {
  ui::Ui& ui = setting_.ui();
  Rect row = column.cut_top(32).centred(200, 32);
  hud_plate(ui, row);
  row = row.inset(8, 3);
  ui::icon(ui, row.cut_left(row.h, 6), "bell");
  ui::bar(ui, row.centred(row.w, 10), core::to_float(left) / core::to_float(longest_bell_),
          left < core::ticks_per_second ? ui.theme().refusal : ui.theme().gold);
}

void Hud::lay_out(const Attempt& attempt, const Record* record) const {
  lay_out_clock(attempt, record);
  lay_out_haul(attempt);
  Rect column = setting_.ui().screen().inset(400, hud_edge);
  if (layout_.boss) lay_out_boss(*layout_.boss, attempt.life.fight, column);
  if (attempt.life.bell > 0) lay_out_bell(attempt.life.bell, column);
}

bool Hud::lay_out_card(const Attempt& attempt, const Record* record) {
  constexpr float widest = 640;
  ui::Ui& ui = setting_.ui();
  card_ = attempt.clock == 0 ? 1 : std::max(card_ - ui.seconds() * 3, 0.0F);
  if (card_ <= 0) return false;
  const std::string name = ui.tr(stage_.name);
  const std::string about = ui.tr(stage_.about);
  const std::string best =
      record != nullptr ? ui.tr("hud.best", {{"time", clock_text(record->time)}, {"score", record->score}})
                        : "";
  const float width = std::min(std::max({ui::text_width(ui, name, 32), ui::text_width(ui, about, 18),
                                         ui::text_width(ui, best, 16), 200.0F}) +
                                   8,
                               widest);
  const float lines = about.empty() ? 0 : std::min(ui::text_height(ui, about, 18, width), 72.0F) + 8;
  const float height = 44 + lines + (best.empty() ? 0.0F : 24.0F);
  Rect room{(ui.screen().w - width) / 2, banner_top - 20 * (1 - card_), width, height};
  const float opacity = std::exchange(ui.canvas.opacity, ui.canvas.opacity * card_);
  ui::panel(ui, room.inset(-28, -10));
  ui::label(ui, room.cut_top(44), name, {.size = 32, .color = ui.theme().gold, .align = ui::Align::centre});
  ui::label(ui, room.cut_top(lines), about, {.align = ui::Align::centre});
  ui::label(ui, room, best, {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
  ui.canvas.opacity = opacity;
  return true;
}

void Hud::lay_out_keys(const State& state, bool has_ghost) const {
  ui::Ui& ui = setting_.ui();
  std::vector<ui::Prompt> prompts;
  const auto offer = [&](std::string_view action, std::string_view text) {
    prompts.push_back({setting_.stage.seating.shown(0, {action}), ui.tr(text)});
  };
  offer("restart", "hud.restart");
  if (state.mode != Mode::stage) offer("leave", "hud.leave");
  if (has_ghost) offer("ghost", state.progress.ghosts ? "hud.hide_ghost" : "hud.show_ghost");
  float width = 0;
  for (const ui::Prompt& prompt : prompts) width += ui::prompt_width(ui, prompt) + ui::margin;
  Rect row = Rect::around({ui.screen().centre().x, ui.screen().h - hud_edge - hud_row / 2}, width, hud_row);
  hud_plate(ui, row);
  row.cut_left(ui::margin / 2);
  for (const ui::Prompt& prompt : prompts) {
    Rect own = row.cut_left(ui::prompt_width(ui, prompt) + ui::margin);
    ui::prompt(ui, own, prompt);
  }
}

void Hud::lay_out_stomp(const Glimpse& now, const gfx::Viewpoint& viewpoint) const {
  if (!layout_.boss || !is_dazed(now)) return;
  ui::Ui& ui = setting_.ui();
  const Vec2 over = viewpoint.to_screen({now.boss() + Vec2(0, layout_.boss->size.y + 2.1F), 0});
  ui::label(ui, kept_within(Rect::around(over, 160, 32), ui.screen().inset(hud_edge, banner_top)),
            ui.tr("hud.stomp"),
            {.size = 26, .color = ui.theme().gold, .align = ui::Align::centre, .shadow = true});
}

bool Hud::find_sign(const Glimpse& now, const Secrets& secrets) {
  float nearest = 3;
  bool found = false;
  for (ThingId id = 0; id < std::ssize(layout_.things); ++id) {
    if (layout_.things[id].part != Part::sign || now.pose(id).act == Act::absent) continue;
    const Vec2 at = to_metres(layout_.things[id].home);
    if (core::distance(at, now.pip()) >= nearest || secrets.hides(at)) continue;
    nearest = core::distance(at, now.pip());
    sign_ = id;
    found = true;
  }
  return found;
}

// The bubble hangs over the ground if there is room, where it is in the way of no jump.
bool Hud::lay_out_sign(const Glimpse& now, const Secrets& secrets, const gfx::Viewpoint& viewpoint,
                       float reserved) {
  constexpr float widest = 520;
  ui::Ui& ui = setting_.ui();
  const bool reads = find_sign(now, secrets);
  bubble_ = core::approach(bubble_, reads ? 1 : 0, ui.seconds() * (reads ? 8.0F : 3.0F));
  if (bubble_ <= 0) return false;
  const Thing& sign = layout_.things[sign_];
  const std::string text = ui.tr(sign.text);
  const float width = std::min(ui::text_width(ui, text, 18) + 4, widest);
  const Vec2 size{width + 32, ui::text_height(ui, text, 18, width) + 22};
  Rect room = ui.screen().inset(hud_edge, ui::gap);
  room.cut_top(banner_top);
  room.cut_bottom(reserved);
  Vec2 tip = viewpoint.to_screen({to_metres(sign.home) - Vec2(0, 0.95F), 0});
  const bool hangs = tip.y + size.y <= room.bottom();
  if (!hangs) tip = viewpoint.to_screen({to_metres(sign.home) + Vec2(0, 1.3F), 0});
  const float side = hangs ? 1 : -1;
  const Rect bubble = kept_within(Rect::around(tip + Vec2(0, side * size.y / 2), size.x, size.y), room);

  const bool covers_pip = bubble.inset(-16).contains(viewpoint.to_screen({now.pip() + Vec2(0, 0.5F), 0}));
  const float shown = bubble_ * ui.eased("sign", covers_pip ? 0.3F : 1, 0.04F);
  const float opacity = std::exchange(ui.canvas.opacity, ui.canvas.opacity * shown);
  const Vec2 tail{std::clamp(tip.x, bubble.x + 20, bubble.right() - 20),
                  bubble.centre().y - side * (size.y / 2 + 4)};
  ui::arrow(ui, tail, {0, -side}, 18, ui.theme().panel);
  ui.canvas.fill(bubble, ui.theme().panel, 12);
  ui::label(ui, bubble.inset(16, 8), text, {.align = ui::Align::centre});
  ui.canvas.opacity = opacity;
  return true;
}

}  // namespace trails
