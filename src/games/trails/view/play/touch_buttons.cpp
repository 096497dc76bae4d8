#include "games/trails/view/play/touch_buttons.hpp"

#include "games/trails/view/play/coach.hpp"
#include "ui/touch_controls.hpp"

namespace trails {

// Nobody looks at a thumb in mid-jump, so each button answers from far around itself.
void lay_out_move_buttons(ui::Ui& ui, const Layout& layout, const Pip& pip, std::string_view taught) {
  constexpr float parting = 120;  // between left and right
  const Rect screen = ui.screen();
  const float top = screen.h - thumb_corner.y;
  for (const float side : {-1.0F, 1.0F}) {
    const std::string action = side < 0 ? "move_left" : "move_right";
    ui::touch_button(ui, {parting + side * 55, screen.h - 62}, 100, action,
                     {.arrow = Vec2(side, 0), .lit = taught == action});
  }
  ui::touch_area(ui, {0, top, parting, thumb_corner.y}, "move_left");
  ui::touch_area(ui, {parting, top, 2 * parting, thumb_corner.y}, "move_right");

  if (std::ranges::find(layout.tiles, Part::ledge, &Tile::part) != layout.tiles.end()) {
    const gfx::Faded faded(ui.canvas, ui.eased("drop", stands_on_ledge(layout, pip) ? 1 : 0.35F));
    ui::touch_button(ui, {parting, top - 35}, 68, "move_down",
                     {.arrow = Vec2(0, 1), .lit = taught == "move_down"});
  }

  ui::touch_button(ui, {screen.w - 88, screen.h - 74}, 124, "jump",
                   {.text = ui.tr("hud.jump"), .lit = taught == "jump"});
  ui::touch_area(ui, Rect(screen).cut_bottom(300).cut_right(360), "jump");
}

void lay_out_stage_buttons(ui::Ui& ui, const State& state, bool has_ghost, std::string_view taught) {
  constexpr float pitch = 68;
  Vec2 centre = ui::pause_corner(ui).centre();
  const auto offer = [&](const std::string& action, std::string_view icon, std::string_view name,
                         bool faint) {
    centre.x -= pitch;
    ui::touch_button(ui, centre, 44, action, {.icon = icon, .faint = faint, .lit = taught == action});
    if (state.play()->attempt.clock > 0) return;
    const Rect tag = Rect::around(centre + Vec2(0, 37), pitch - 2, 22);
    ui.canvas.fill(tag, ui.theme().panel.faded(0.8F), 8);
    ui::label(ui, tag, ui.tr(name), {.size = 16, .align = ui::Align::centre});
  };
  offer("restart", "icon_restart", "hud.restart", false);
  if (state.mode != Mode::stage) offer("leave", "icon_map", "hud.leave", false);
  if (has_ghost) offer("ghost", "icon_ghost", "hud.ghost", !state.progress.ghosts);
}

}  // namespace trails
