#include "games/trails/view/play/captions.hpp"

#include "games/trails/view/play/boss_figure.hpp"
#include "games/trails/view/play/hud.hpp"
#include "games/trails/view/play/star_marks.hpp"
#include "ui/prompts.hpp"

namespace trails {
namespace {

constexpr float goal_width = 164;

Rect kept_within(const Rect& rect, const Rect& room) {
  return {std::max(std::min(rect.x, room.right() - rect.w), room.x),
          std::max(std::min(rect.y, room.bottom() - rect.h), room.y), rect.w, rect.h};
}

// What each star is for, in the marks that the HUD has for them.
void lay_out_goals(ui::Ui& ui, Rect row, const Stage& stage) {
  constexpr float mark = 38;
  for (const StarKind& kind : star_kinds) {
    const std::string name = name_of_star(ui, kind, core::to_ticks(stage.time_goal));
    Rect own = row.cut_left(goal_width).centred(mark + ui::text_width(ui, name, 16) + 2, row.h);
    paint_star_mark(ui, own.cut_left(mark).centre() - Vec2(2, 0), kind, ui.theme().gold);
    ui::label(ui, own, name, {.size = 16, .color = ui.theme().quiet});
  }
}

}  // namespace

bool Captions::lay_out_card(const Attempt& attempt, const Record* record) {
  constexpr float widest = 640;
  ui::Ui& ui = setting_.ui();
  card_ = attempt.clock == 0 ? 1 : std::max(card_ - ui.seconds() * 3, 0.0F);
  if (card_ <= 0) return false;
  const std::string name = ui.tr(stage_.name);
  const std::string about = ui.tr(stage_.about);
  const std::string best =
      record != nullptr ? ui.tr("hud.best", {{"time", clock_text(record->time)}, {"score", record->score}})
                        : "";
  const bool lists_goals = record == nullptr && !stage_.boss;
  const float width =
      std::min(std::max({ui::text_width(ui, name, 32), ui::text_width(ui, about, 18),
                         ui::text_width(ui, best, 16), lists_goals ? 3 * goal_width : 200.0F}) +
                   8,
               widest);
  const float lines = about.empty() ? 0 : std::min(ui::text_height(ui, about, 18, width), 72.0F) + 8;
  const float height = 44 + lines + (lists_goals ? 36.0F : best.empty() ? 0.0F : 24.0F);
  Rect room{(ui.screen().w - width) / 2, banner_top - 20 * (1 - card_), width, height};
  const gfx::Faded faded(ui.canvas, card_);
  ui::panel(ui, room.inset(-28, -10));
  ui::label(ui, room.cut_top(44), name, {.size = 32, .color = ui.theme().gold, .align = ui::Align::centre});
  ui::label(ui, room.cut_top(lines), about, {.align = ui::Align::centre});
  ui::label(ui, room, best, {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
  if (lists_goals) lay_out_goals(ui, room.centred(3 * goal_width, room.h), stage_);
  return true;
}

void Captions::lay_out_keys(const State& state, bool has_ghost) const {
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

void Captions::lay_out_stomp(const Glimpse& now, const gfx::Viewpoint& viewpoint) const {
  if (!layout_.boss || !is_dazed(now)) return;
  ui::Ui& ui = setting_.ui();
  const Vec2 over = viewpoint.to_screen({now.boss() + Vec2(0, layout_.boss->size.y + 2.1F), 0});
  ui::label(ui, kept_within(Rect::around(over, 160, 32), ui.screen().inset(hud_edge, banner_top)),
            ui.tr("hud.stomp"),
            {.size = 26, .color = ui.theme().gold, .align = ui::Align::centre, .shadow = true});
}

bool Captions::find_sign(const Glimpse& now, const Secrets& secrets) {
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
bool Captions::lay_out_sign(const Glimpse& now, const Secrets& secrets, const gfx::Viewpoint& viewpoint,
                            Vec2 reserved) {
  ui::Ui& ui = setting_.ui();
  const bool reads = find_sign(now, secrets);
  bubble_ = core::approach(bubble_, reads ? 1 : 0, ui.seconds() * (reads ? 8.0F : 3.0F));
  if (bubble_ <= 0) return false;
  const Thing& sign = layout_.things[sign_];
  const std::string text = ui.tr(sign.text);
  Rect room = ui.screen().inset(std::max(hud_edge, reserved.x), ui::gap);
  room.cut_top(banner_top);
  room.cut_bottom(reserved.y);
  const float width = std::min({ui::text_width(ui, text, 18) + 4, 520.0F, room.w - 32});
  const Vec2 size{width + 32, ui::text_height(ui, text, 18, width) + 22};
  Vec2 tip = viewpoint.to_screen({to_metres(sign.home) - Vec2(0, 0.95F), 0});
  const bool hangs = tip.y + size.y <= room.bottom();
  if (!hangs) tip = viewpoint.to_screen({to_metres(sign.home) + Vec2(0, 1.3F), 0});
  const float side = hangs ? 1 : -1;
  const Rect bubble = kept_within(Rect::around(tip + Vec2(0, side * size.y / 2), size.x, size.y), room);

  const bool covers_pip = bubble.inset(-16).contains(viewpoint.to_screen({now.pip() + Vec2(0, 0.5F), 0}));
  const gfx::Faded faded(ui.canvas, bubble_ * ui.eased("sign", covers_pip ? 0.3F : 1, 0.04F));
  const Vec2 tail{std::clamp(tip.x, bubble.x + 20, bubble.right() - 20),
                  bubble.centre().y - side * (size.y / 2 + 4)};
  ui::arrow(ui, tail, {0, -side}, 18, ui.theme().panel);
  ui.canvas.fill(bubble, ui.theme().panel, 12);
  ui::label(ui, bubble.inset(16, 8), text, {.align = ui::Align::centre});
  return true;
}

}  // namespace trails
