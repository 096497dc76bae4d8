#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/run/run_hud.hpp"
#include "ui/prompts.hpp"

namespace dash {
namespace {

// What to do about a stretch whose type the runner lacks.
ui::Prompt advice_for(const Setting& setting, const Glimpse& now, Type type) {
  const std::optional<Move> move = swap_for(now, type);
  if (!move) return {{}, setting.tr("run.warning.nobody")};
  const Fighter& hero = now.level.sides.heroes[swap_slot(now.level.sides, now.run, *move)];
  return {setting.stage.seating.shown(0, {core::name_of(*move)}),
          setting.ui().tr("run.warning.swap", {{"name", setting.tr(name_of(now.content, hero))}})};
}

// One line, for a route, or for a need that is met. It keeps to the side, off the far road.
void draw_notice(const Setting& setting, const Glimpse& now, const Stretch& stretch, Rect room) {
  constexpr std::array<std::string_view, 3> lanes{"run.route.left", "run.route.middle", "run.route.right"};
  ui::Ui& ui = setting.ui();
  const bool fit = now.has_type(now.run.runner.slot, stretch.type);
  const std::string text = ui.tr(stretch.lane ? lanes[*stretch.lane + 1] : "run.warning.ready",
                                 {{"type", setting.word("type", stretch.type)}});
  const ui::Prompt advice = fit ? ui::Prompt{} : advice_for(setting, now, stretch.type);
  const float width = ui::text_width(ui, text, 20) + 2;
  room = room.cut_top(48).cut_left(width + 80 + (fit ? 24 : ui::prompt_width(ui, advice, 18)));
  ui::panel(ui, room);
  room = room.inset(12, 8);
  badge(setting, room.cut_left(32, 8), stretch.type);
  ui::label(ui, room.cut_left(width, 12), text, {.size = 20, .color = setting.emblem(stretch.type).color});
  if (fit) return ui::tick_mark(ui, room.centre(), 22, ui.theme().good);
  ui::prompt(ui, room, advice, 18);
}

void draw_alarm(const Setting& setting, const RunLook& look, const Glimpse& now, const Stretch& stretch,
                Rect room) {
  ui::Ui& ui = setting.ui();
  const ui::Prompt advice = advice_for(setting, now, stretch.type);
  const Color color = setting.emblem(stretch.type).color;
  const float beat = 0.5F + 0.5F * std::sin(ui.clock() * 12) * setting.stage.comfort.flashes;
  room = room.centred(std::max(ui::prompt_width(ui, advice, 24), 264.0F) + 224, room.h);
  ui.canvas.fill(room.inset(-4 - 4 * beat), look.danger.faded(0.5F + 0.4F * beat), 16);
  ui::panel(ui, room);
  room = room.inset(12, ui.phone() ? 4 : 8);
  badge(setting, room.cut_left(room.h, 16), stretch.type);
  const int metres = core::ceil_to_int(std::max(now.ahead(stretch.from), 0.0F));
  ui::label(ui, room.cut_right(96, 8), ui.tr("run.metres", {{"metres", metres}}),
            {.size = 28, .align = ui::Align::right});
  ui::label(ui, room.cut_top(ui.phone() ? 30 : 38),
            ui.tr("run.warning.need", {{"type", setting.word("type", stretch.type)}}),
            {.size = ui.phone() ? 26.0F : 30.0F, .color = color});
  ui::prompt(ui, room, advice, 24);
}

}  // namespace

bool draw_warning(const Setting& setting, const RunLook& look, const Glimpse& now, Rect room) {
  const Stretch* stretch = stretch_of_note(now);
  if (stretch == nullptr) return false;
  if (stretch->lane || now.has_type(now.run.runner.slot, stretch->type)) {
    draw_notice(setting, now, *stretch, room);
  } else {
    draw_alarm(setting, look, now, *stretch, room);
  }
  return true;
}

}  // namespace dash
