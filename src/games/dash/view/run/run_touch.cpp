#include "games/dash/view/common/top_row.hpp"
#include "games/dash/view/run/run_hud.hpp"
#include "ui/touch_controls.hpp"

namespace dash {
namespace {

// Clockwise from the top.
void draw_meter(ui::Ui& ui, Vec2 centre, float radius, float share, Color color) {
  constexpr int steps = 40;
  const auto rim = [&](int step) {
    return centre + core::direction(core::tau * (share * core::to_float(step) / steps - 0.25F)) * radius;
  };
  for (int step = 0; step < steps && share > 0.01F; ++step)
    ui.canvas.line(rim(step), rim(step + 1), 7, color);
}

}  // namespace

void lay_out_swipes(const Setting& setting) {
  ui::Ui& ui = setting.ui();
  ui::touch_swipes(ui, ui.screen(), {.left = "left", .right = "right", .up = "jump", .down = "slide"});
  offer_leave_button(setting);
}

void lay_out_boost_button(const Setting& setting, const RunLook& look, const Glimpse& now, Rect room,
                          float share) {
  constexpr float diameter = 104;
  ui::Ui& ui = setting.ui();
  const bool ready = now.run.runner.meter >= 1 && !now.boosting();
  const Vec2 centre = room.inset(ui::gap).cut_right(diameter).cut_bottom(diameter).centre();
  ui::touch_button(ui, centre, diameter, "boost",
                   {.icon = "icon_bolt",
                    .text = ui.tr(now.can_ram() ? "run.boost.ram_button"
                                  : ready       ? "run.boost.ready"
                                                : "run.boost.button"),
                    .faint = !ready && !now.boosting(),
                    .lit = ready});
  draw_meter(ui, centre, diameter / 2 - 4, share, look.boost);
}

}  // namespace dash
