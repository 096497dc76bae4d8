#include "games/siege/view/hud.hpp"

namespace siege {

ui::Rect minimap_frame(const ui::Ui& ui) {
  if (compact_hud(ui)) return thumb_field(ui).inset(ui::gap, 0).cut_top(104).cut_right(104);
  return ui.screen().inset(ui::margin).cut_bottom(168).cut_right(168);
}

void draw_minimap(const Setting& setting, const State& state, const std::shared_ptr<const gfx::Image>& map) {
  constexpr std::size_t most_dots = 400;
  ui::Ui& ui = setting.stage.ui;
  gfx::Canvas& canvas = ui.canvas;
  const ui::Theme& theme = setting.theme();
  const ui::Rect frame = minimap_frame(ui);
  const ui::Rect area = frame.inset(compact_hud(ui) ? 5 : 7);
  const float scale = area.w / core::to_float(2 * state.world.half_size);
  const auto spot = [&](Vec2 place) { return area.centre() + place * scale; };
  const auto dot = [&](Vec2 place, float size, Color color) {
    canvas.fill(ui::Rect::around(spot(place), size, size), color);
  };

  ui::panel(ui, frame);
  canvas.picture(area, map);
  ui.note({.text = ui.tr("hud.map"), .rect = area});
  const bool trouble = !state.village.walls_stand() || is_compromised(state.village);
  canvas.outline(ui::Rect::around(spot({}), 2 * yard.half.x * scale, 2 * yard.half.y * scale),
                 trouble ? theme.refusal : theme.shield, 2, 2);
  for (const Node& node : state.world.nodes) {
    const auto colored = setting.look.mapped.find(setting.content.resource.id(node.kind));
    if (node.left > 0 && colored != setting.look.mapped.end()) dot(node.position, 2, colored->second);
  }
  for (const Turret& turret : state.village.turrets) dot(turret.body.position, 3, theme.shield);
  for (const Side road : state.plan.sides) {
    ui::arrow(ui, spot(spawn_point(setting.content, state.world, road)), -outward(road), 11,
              setting.look.danger);
  }
  const std::size_t stride = state.enemies.size() / most_dots + 1;
  for (std::size_t at = 0; at < state.enemies.size(); at += stride) {
    const Enemy& enemy = state.enemies[at];
    dot(enemy.body.position, setting.content.enemy[enemy.kind].boss ? 7 : 3, setting.look.danger);
  }
  for (const Pickup& pickup : state.pickups) {
    if (pickup.gear) canvas.disc(spot(pickup.position), 3, theme.gold);
  }
  for (Seat seat = 0; seat < Siege::seats(state); ++seat) {
    const Hero& hero = state.heroes[seat];
    if (!hero.present) continue;
    canvas.disc(spot(hero.body.position), 4.5F, theme.well);
    canvas.disc(spot(hero.body.position), 3, seat == setting.seat ? theme.text : setting.color_of(seat));
  }
}

}  // namespace siege
