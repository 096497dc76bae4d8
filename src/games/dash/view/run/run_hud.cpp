#include "games/dash/view/run/run_hud.hpp"

#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/common/top_row.hpp"
#include "games/dash/view/land/roadway.hpp"
#include "ui/prompts.hpp"

namespace dash {
namespace {

constexpr float corner_width = 288;

std::string title_of(const Setting& setting, const Glimpse& now) {
  const Outing& outing = now.level.outing;
  return outing.stage ? setting.tr(now.content.stage[*outing.stage].name)
                      : setting.word("rush", *outing.rush);
}

std::string ending_of(const Setting& setting, const Glimpse& now) {
  if (now.run.rammed) return setting.tr("run.rammed", {{"percent", now.content.run.ram}});
  if (now.run.result == RunResult::arrived) return setting.word("run.arrived", now.run.finish);
  if (const auto type = now.lacked()) return setting.word("run.lacked", *type);
  return now.fell() ? setting.tr("run.fell") : setting.word("run.lost", now.run.result);
}

void shade_band(ui::Ui& ui, Rect band) {
  const Color shade = ui.theme().well.faded(0.7F);
  ui.canvas.gradient(band.cut_left(band.w / 4), {shade.faded(0), shade, shade, shade.faded(0)});
  ui.canvas.gradient(band.cut_right(band.w / 3), {shade, shade.faded(0), shade.faded(0), shade});
  ui.canvas.gradient(band, {shade, shade, shade, shade});
}

}  // namespace

void RunHud::witness(const Event& event) {
  switch (event.kind) {
    case EventKind::counted:
    case EventKind::started:
      count_ = event.kind == EventKind::counted ? event.amount : 0;
      counted_ = 1;
      break;
    case EventKind::ring: gained_ = 1; break;
    case EventKind::stumbled: lost_ = 1; break;
    case EventKind::swapped:
      just_swapped_ = true;
      refused_ = 0;
      break;
    default: break;
  }
}

void RunHud::advance(float seconds) {
  counted_ = core::approach(counted_, 0, seconds / 0.55F);
  gained_ = core::approach(gained_, 0, seconds / 0.15F);
  lost_ = core::approach(lost_, 0, seconds / 0.8F);
  refused_ = core::approach(refused_, 0, seconds / 1.6F);
}

void RunHud::draw_rings(const Glimpse& now, Rect room) const {
  ui::Ui& ui = setting_.ui();
  const Sides& sides = now.level.sides;
  const Rect purse = room.cut_left(ui.phone() ? 116 : 152, ui::gap);
  ui::panel(ui, purse);
  const bool bare = sides.rings == 0 && now.racing();
  const float alarm = bare ? 0.7F + 0.3F * std::sin(ui.clock() * 8) : lost_;
  if (alarm > 0) ui.canvas.outline(purse, look_.danger.faded(alarm), 10, 3);
  Rect inside = purse.inset(ui::gap);
  ui::icon(ui, inside.cut_left(inside.h, ui::gap).moved(0, -4 * gained_), "ring");
  ui::label(ui, inside.inset(0, -4), std::to_string(sides.rings),
            {.size = ui.phone() ? 28.0F : 34.0F,
             .color = alarm > 0 ? ui.theme().refusal : blend(ui.theme().gold, gfx::white, gained_)});
  const Rect reds = room.cut_left(ui.phone() ? 84 : 96);
  ui::panel(ui, reds);
  inside = reds.inset(ui::gap);
  counter(setting_, inside, "red_ring", sides.red_rings, {.size = 26});
}

void RunHud::draw_boost(const Glimpse& now, Rect room, bool touched) const {
  ui::Ui& ui = setting_.ui();
  const Runner& runner = now.run.runner;
  const bool ready = runner.meter >= 1 && !now.boosting();
  const float length = stat(now.content, now.level.sides, {Side::heroes, runner.slot}, Stat::length);
  const float share = now.boosting() ? core::to_seconds(runner.boosting) / length : runner.meter;
  const float shown = ui.eased("boost_meter", core::saturate(share));
  if (touched) return lay_out_boost_button(setting_, look_, now, room, shown);
  room = room.cut_right(ui.phone() ? 192 : 256).cut_bottom(72);
  ui::panel(ui, room);
  const Color pulse = blend(look_.boost, gfx::white, 0.3F + 0.3F * std::sin(ui.clock() * 8));
  if (ready) ui.canvas.outline(room, pulse, 10, 3);
  room = room.inset(16, 12);
  ui::bar(ui, room.cut_bottom(16, 6), shown, ready || now.boosting() ? pulse : look_.boost.shaded(0.8F));
  if (ready) {
    ui::prompt(ui, room,
               {setting_.stage.seating.shown(0, {"boost"}),
                ui.tr(now.can_ram() ? "run.boost.ram" : "run.boost.ready")},
               20);
  } else {
    ui::label(ui, room, ui.tr(now.boosting() ? "run.boost.on" : "run.boost.charging"),
              {.size = 18, .color = now.boosting() ? look_.boost : ui.theme().quiet});
  }
}

void RunHud::explain_refusal(const Glimpse& now, Rect room, bool live) {
  ui::Ui& ui = setting_.ui();
  const bool may_be_refused = !std::exchange(just_swapped_, false) && live && now.racing();
  for (const Move move : {Move::swap_next, Move::swap_back}) {
    if (!may_be_refused || !setting_.stage.seating.controls(0).pressed(core::name_of(move))) continue;
    const Sides& sides = now.level.sides;
    const Refused refused = swap_refusal(now.content, sides, now.run, swap_slot(sides, now.run, move));
    if (!refused) continue;
    refusal_ = ui.tr(*refused);
    refused_ = 1;
    ui.sound("ui_refuse");
  }
  if (refused_ == 0) return;
  room.w = std::min(ui::text_width(ui, refusal_, 18) + 32, 480.0F);
  ui::panel(ui, room);
  ui::label(ui, room.inset(12, 0), refusal_, {.color = ui.theme().refusal, .align = ui::Align::centre});
}

bool RunHud::draw_announcement(const Glimpse& now, Rect room) const {
  ui::Ui& ui = setting_.ui();
  const RunPhase phase = now.run.phase;
  if (counted_ > 0 && phase <= RunPhase::running) {
    const gfx::Faded faded(ui.canvas, core::saturate(counted_ * 3));
    const Vec2 centre{room.centre().x, room.bottom() + 96 - 24 * core::square(counted_ * counted_)};
    ui.canvas.disc(centre, count_ > 0 ? 52.0F : 64.0F, ui.theme().panel.faded(0.85F));
    ui::label(ui, Rect::around(centre, 128, 96), count_ > 0 ? std::to_string(count_) : ui.tr("run.go"),
              {.size = count_ > 0 ? 72.0F : 56.0F,
               .color = count_ > 0 ? ui.theme().text : ui.theme().good,
               .align = ui::Align::centre});
  }
  if (phase == RunPhase::running) return false;
  shade_band(ui, room);
  if (phase == RunPhase::countdown) {
    ui::label(ui, room.cut_top(ui.phone() ? 36 : 52), title_of(setting_, now),
              {.size = ui.phone() ? 28.0F : 36.0F,
               .color = ui.theme().gold,
               .align = ui::Align::centre,
               .shadow = true});
    ui::label(ui, room.cut_top(28), setting_.word("run.aim", now.run.finish),
              {.size = 20, .align = ui::Align::centre});
  } else {
    const bool won = now.run.result == RunResult::arrived;
    ui::label(ui, room, ending_of(setting_, now),
              {.size = 44,
               .color = won ? ui.theme().gold : ui.theme().refusal,
               .align = ui::Align::centre,
               .shadow = true});
  }
  return true;
}

void RunHud::draw_top(const Glimpse& now, const Progress& progress, Rect row) const {
  ui::Ui& ui = setting_.ui();
  if (ui.phone()) {
    draw_rings(now, row);
    return draw_progress(setting_, look_, now, progress, row.centred(440, row.h));
  }
  row = clear_of_level_buttons(ui, row);
  draw_rings(now, row.cut_left(corner_width));
  Rect corner = row.cut_right(corner_width).cut_right(256);
  ui::panel(ui, corner);
  corner = corner.inset(12, 6);
  ui::label(ui, corner.cut_top(24), title_of(setting_, now), {.align = ui::Align::centre});
  ui::label(ui, corner, ui.tr(now.content.zone[zone_at(now.run.track, now.at)].name),
            {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
  draw_progress(setting_, look_, now, progress, row.centred(480, row.h));
}

bool RunHud::lay_out(const Glimpse& now, const Progress& progress, bool live) {
  ui::Ui& ui = setting_.ui();
  const bool touched = live && setting_.stage.seating.by_touch(0);
  if (touched) lay_out_swipes(setting_);
  // On a very wide screen it stays within a glance of the runner.
  Rect room = ui.phone() ? ui.screen().inset(ui::gap, 6)
                         : ui.screen().centred(1680, ui.screen().h).inset(ui::margin, 16);
  if (!live) room.cut_bottom(replay_room);
  draw_top(now, progress, room.cut_top(ui.phone() ? 44 : 56, ui::gap));
  const Rect sky = room.cut_top(ui.phone() ? 64 : 88);

  Rect bottom = room.cut_bottom(ui.phone() ? 72 : 128, ui::gap);
  draw_boost(now, bottom, touched);
  draw_runner_cards(setting_, now, bottom, touched);
  room.cut_left(bottom.x - room.x);
  explain_refusal(now, room.cut_bottom(40), live);
  return draw_announcement(now, sky.centred(800, sky.h)) || draw_warning(setting_, look_, now, sky);
}

}  // namespace dash
