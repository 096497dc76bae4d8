#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/run/run_hud.hpp"

namespace dash {
namespace {

void pin_portrait(const Setting& setting, Vec2 centre, const Fighter& fighter, Color ring) {
  setting.ui().canvas.disc(centre, 21, ring);
  setting.ui().canvas.disc(centre, 19, setting.theme().row);
  portrait(setting, Rect::around(centre, 38, 38), {form_of(setting.content, fighter).models.front()});
}

Vec2 along_strip(const Rect& strip, float share) {
  return {strip.x + strip.w * core::saturate(share), strip.centre().y};
}

// The first who stands.
const Fighter* leading_foe(const Sides& sides) {
  return core::find_where(sides.foes, &Fighter::stands);
}

void draw_way(const Setting& setting, const Glimpse& now, Rect room) {
  ui::Ui& ui = setting.ui();
  const Span end = std::max<Span>(*now.run.track.end, 1);
  const bool there = now.run.result == RunResult::arrived;
  const int left = there ? 0 : core::ceil_to_int(std::max(now.ahead(end), 0.0F));
  ui::label(ui, room.cut_right(80, 24), ui.tr("run.metres", {{"metres", left}}),
            {.size = 20, .align = ui::Align::right});
  room.cut_left(16);
  const Rect strip = room.centred(room.w, 12);
  const auto share = [&](Span at) { return to_metres(at) / to_metres(end); };
  ui::bar(ui, strip, core::saturate(share(now.at)), ui.theme().gold);
  const auto mark = [&](Span at, Type type, bool needed) {
    const float side = needed ? 32.0F : 20.0F;
    badge(setting, Rect::around(along_strip(strip, share(at)), side, side), type);
  };
  for (const Stretch& stretch : now.run.track.stretches) mark(stretch.from, stretch.type, !stretch.lane);
  for (const PlannedPattern& planned : now.run.itinerary.patterns) {
    const Pattern& pattern = now.content.pattern[planned.pattern];
    if (pattern.type)
      mark(planned.from, *pattern.type,
           has(needs_of(now.content, {.patterns = {planned.pattern}}), *pattern.type));
  }
  if (const Fighter* foe = leading_foe(now.level.sides)) {
    pin_portrait(setting, along_strip(strip, 1), *foe, ui.theme().health);
  } else {
    ui::icon(ui, Rect::around(along_strip(strip, 1), 40, 40), "icon_flag");
  }
  pin_portrait(setting, along_strip(strip, share(now.at)), now.hero(), ui.theme().gold);
}

void draw_gap(const Setting& setting, const RunLook& look, const Glimpse& now, Rect room) {
  constexpr float alarming = 0.8F;
  ui::Ui& ui = setting.ui();
  const float share = core::saturate(now.gap / now.content.run.widest_gap);
  const Color color = share > alarming ? ui.theme().refusal : ui.theme().text;
  ui::label(ui, room.cut_right(136, 24),
            ui.tr("run.gap", {{"metres", core::ceil_to_int(std::max(now.gap, 0.0F))}}),
            {.size = 24, .color = color, .align = ui::Align::right});
  const Rect start = room.cut_left(40);
  Rect strip = room.centred(room.w, 12);
  ui::bar(ui, strip, share, share > alarming ? look.danger : ui.theme().gold);
  ui.canvas.fill(Rect::around(along_strip(strip, 1), 4, 28), look.danger, 2);
  pin_portrait(setting, start.centre() - Vec2(4, 0), now.hero(), ui.theme().gold);
  if (const Fighter* foe = leading_foe(now.level.sides))
    pin_portrait(setting, along_strip(strip, share), *foe, ui.theme().health);
}

void draw_metres(const Setting& setting, const Glimpse& now, int record, Rect room) {
  ui::Ui& ui = setting.ui();
  const int metres = now.level.metres();
  const bool beaten = record > 0 && metres > record;
  if (record > 0) {
    Rect best = room.cut_right(200, 16);
    ui::bar(ui, best.cut_bottom(8, 4).moved(0, -4),
            core::saturate(core::to_float(metres) / core::to_float(record)),
            beaten ? ui.theme().good : ui.theme().gold);
    ui::label(ui, best, ui.tr(beaten ? "run.new_record" : "run.record", {{"metres", record}}),
              {.color = beaten ? ui.theme().good : ui.theme().quiet, .align = ui::Align::centre});
  }
  ui::label(ui, room, ui.tr("run.metres", {{"metres", metres}}), {.size = 34, .align = ui::Align::centre});
}

}  // namespace

void draw_progress(const Setting& setting, const RunLook& look, const Glimpse& now, const Progress& progress,
                   Rect room) {
  const bool endless = now.run.finish != Finish::chase && !now.run.track.end;
  const int record = progress.record(Rush::only_dash);
  if (endless && record == 0) room = room.centred(240, room.h);
  ui::panel(setting.ui(), room);
  room = room.inset(16, 4);
  if (endless) return draw_metres(setting, now, record, room);
  if (now.run.finish == Finish::chase) return draw_gap(setting, look, now, room);
  draw_way(setting, now, room);
}

}  // namespace dash
