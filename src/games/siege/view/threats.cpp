#include "games/siege/view/hud.hpp"

namespace siege {
namespace {

// Where a line from the middle of the screen towards `way` leaves the part that the HUD keeps clear.
Vec2 edge_towards(const ui::Rect& screen, Vec2 way) {
  const bool level = std::abs(way.y) * screen.w < std::abs(way.x) * screen.h * 0.35F;
  const Vec2 half = screen.size() / 2.0F - Vec2(level ? 40 : 96, way.y < 0 ? 148 : 204);
  return screen.centre() +
         way * std::min(half.x / std::max(std::abs(way.x), 1e-3F), half.y / std::max(std::abs(way.y), 1e-3F));
}

// The direction of a place on the screen, if it is out of sight or behind the panels along the top.
std::optional<Vec2> way_out(const gfx::Viewpoint& viewpoint, Vec2 place) {
  const Vec3 body{place.x, 0.8F, place.y};
  if (viewpoint.sees(body, 0) && viewpoint.to_screen(body).y > hud_top) return std::nullopt;
  const Vec2 offset = place - Vec2(viewpoint.camera.target.x, viewpoint.camera.target.z);
  return core::unit(offset * Vec2(1, std::sin(viewpoint.camera.pitch)), {0, 1});
}

void draw_badge(const Setting& setting, Vec2 way, const gfx::Model& icon, Color color,
                std::string_view name) {
  ui::Ui& ui = setting.stage.ui;
  const Vec2 centre = edge_towards(ui.screen(), way);
  ui::arrow(ui, centre + way * (26 + 2 * std::sin(ui.clock() * 6)), way, 16, color);
  ui.canvas.disc(centre, 19, color);
  ui.canvas.disc(centre, 16.5F, setting.theme().panel);
  ui.canvas.portrait(ui::Rect::around(centre, 26, 26), {&icon});
  ui.note({.text = ui.tr(name), .rect = ui::Rect::around(centre, 0, 0)});
}

}  // namespace

void draw_health_bars(const Setting& setting, const Cast& cast, const gfx::Viewpoint& viewpoint) {
  gfx::Canvas& canvas = setting.stage.ui.canvas;
  cast.for_each_hurt([&](Vec3 top, float share, bool friendly) {
    const ui::Rect bar = ui::Rect::around(viewpoint.to_screen(top), 30, 6);
    canvas.fill(bar, setting.theme().well.faded(0.8F));
    canvas.fill(bar.inset(1).cut_left(28 * core::saturate(share)),
                friendly ? setting.theme().good : setting.theme().health);
  });
}

void draw_threats(const Setting& setting, const State& state, const gfx::Viewpoint& viewpoint) {
  // One badge for each slice of the compass, showing the strongest enemy in it.
  constexpr int slices = 10;
  struct Slice {
    Vec2 ways{};
    const EnemyKind* worst = nullptr;
  };
  std::array<Slice, slices> compass{};
  for (const Enemy& enemy : state.enemies) {
    const auto way = way_out(viewpoint, enemy.body.position);
    if (!way) continue;
    Slice& slice = compass[core::round_to_int((core::angle_of(*way) / core::tau + 1) * slices) % slices];
    const EnemyKind& kind = setting.content.enemy[enemy.kind];
    slice.ways += *way;
    if (slice.worst == nullptr || kind.health > slice.worst->health) slice.worst = &kind;
  }
  for (const auto& [ways, worst] : compass) {
    if (worst != nullptr)
      draw_badge(setting, core::unit(ways), setting.model(worst->model), setting.look.danger, "hud.threat");
  }
  const Vec2 hero = setting.hero(state).body.position;
  if (const auto home = way_out(viewpoint, sim::nearest_in(yard, hero))) {
    const Color color = is_compromised(state.village) ? setting.theme().refusal : setting.theme().shield;
    draw_badge(setting, *home, setting.model(setting.content.wall_tier[state.village.tier].tower), color,
               "hud.home");
  }
  if (!state.enemies.empty() || break_ticks_left(state) > 10 * core::ticks_per_second) return;
  for (const Side side : state.plan.sides) {
    if (const auto way = way_out(viewpoint, spawn_point(setting.content, state.world, side))) {
      draw_badge(setting, *way, setting.model("icon_skull"), setting.look.danger, "hud.threat");
    }
  }
}

std::optional<Vec2> point_out(const Setting& setting, const gfx::Viewpoint& viewpoint, Vec3 place) {
  if (const auto way = way_out(viewpoint, {place.x, place.z})) {
    draw_badge(setting, *way, setting.model("icon_star"), setting.theme().gold, "hud.goal");
    return std::nullopt;
  }
  const Vec2 seen = viewpoint.to_screen(place);
  return Vec2(seen.x, std::max(seen.y, hud_top + 42));
}

}  // namespace siege
