#include "games/siege/view/hud.hpp"
#include "games/siege/view/teammates.hpp"

namespace siege {
namespace {

// Where a line from the middle of the screen towards `way` leaves the part that the HUD keeps clear.
Vec2 edge_towards(const ui::Ui& ui, Vec2 way) {
  const ui::Rect screen = ui.screen();
  if (compact_hud(ui)) {
    // An oval passes inside the thumbs' corners.
    const Vec2 radii = screen.size() / 2.0F - Vec2(272, way.y < 0 ? 100 : 44);
    return screen.centre() + way / core::length(way / radii);
  }
  const bool level = std::abs(way.y) * screen.w < std::abs(way.x) * screen.h * 0.35F;
  const Vec2 half = screen.size() / 2.0F - Vec2(level ? 40 : 96, way.y < 0 ? 148 : 204);
  return screen.centre() +
         way * std::min(half.x / std::max(std::abs(way.x), 1e-3F), half.y / std::max(std::abs(way.y), 1e-3F));
}

// The direction of a place on the screen, if it is out of sight or behind the panels along the top.
std::optional<Vec2> way_out(const Setting& setting, const gfx::Viewpoint& viewpoint, Vec2 place) {
  const Vec3 body{place.x, 0.8F, place.y};
  if (viewpoint.sees(body, 0) && viewpoint.to_screen(body).y > hud_top(setting.stage.ui)) return std::nullopt;
  const Vec2 offset = place - core::flat(viewpoint.camera.target);
  return core::unit(offset * Vec2(1, std::sin(viewpoint.camera.pitch)), {0, 1});
}

// It keeps below `warnings_end` where the warnings hang, in the middle of the top edge.
void draw_badge(const Setting& setting, Vec2 way, const gfx::Model& icon, Color color,
                const std::string& name, float warnings_end = 0) {
  ui::Ui& ui = setting.stage.ui;
  Vec2 centre = edge_towards(ui, way);
  const float behind = core::smoothstep(260, 200, std::abs(centre.x - ui.screen().centre().x));
  centre.y += behind * std::max(0.0F, warnings_end + 28 - centre.y);
  ui::arrow(ui, centre + way * (26 + 2 * std::sin(ui.clock() * 6)), way, 16, color);
  ui.canvas.disc(centre, 19, color);
  ui.canvas.disc(centre, 16.5F, setting.theme().panel);
  ui.canvas.portrait(ui::Rect::around(centre, 26, 26), {&icon});
  ui.note({.text = name, .rect = ui::Rect::around(centre, 0, 0)});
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

void draw_names(const Setting& setting, const State& state, const Cast& cast,
                const gfx::Viewpoint& viewpoint) {
  constexpr float size = ui::smallest_text;
  ui::Ui& ui = setting.stage.ui;
  std::vector<ui::Rect> taken;
  for (Seat seat = 0; seat < Siege::seats(state); ++seat) {
    const Hero& hero = state.heroes[seat];
    if (seat == setting.seat || !hero.present) continue;
    const gfx::Model& model = setting.model(setting.content.class_[hero.class_].model);
    const std::string name = name_of_seat(setting, state, seat);
    if (const auto way = way_out(setting, viewpoint, cast.place_of(hero))) {
      draw_badge(setting, *way, model, setting.color_of(seat), name);
      continue;
    }
    // Not a label: it is part of the world, and may pass under the HUD.
    ui::Rect tag = ui::Rect::around(viewpoint.to_screen(cast.top_of(hero)) - Vec2(0, 14),
                                    ui::text_width(ui, name, size), size + 2);
    for (const ui::Rect& other : taken) {
      if (const ui::Rect shared = tag.overlap(other); shared.w > 0 && shared.h > 0) tag.y = other.y - tag.h;
    }
    taken.push_back(tag);
    const Vec2 pen{tag.x, tag.bottom() - 3};
    for (const Vec2 edge : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1.5F), Vec2(1, 1.5F)})
      ui.canvas.text(pen + edge, name, size, ui.theme().well.faded(0.8F));
    ui.canvas.text(pen, name, size, setting.color_of(seat));
  }
}

void draw_threats(const Setting& setting, const State& state, const gfx::Viewpoint& viewpoint,
                  float warnings_end) {
  // One badge for each slice of the compass, showing the strongest enemy in it.
  constexpr int slices = 10;
  struct Slice {
    Vec2 ways{};
    const EnemyKind* worst = nullptr;
  };
  std::array<Slice, slices> compass{};
  for (const Enemy& enemy : state.enemies) {
    const auto way = way_out(setting, viewpoint, enemy.body.position);
    if (!way) continue;
    Slice& slice = compass[core::round_to_int((core::angle_of(*way) / core::tau + 1) * slices) % slices];
    const EnemyKind& kind = setting.content.enemy[enemy.kind];
    slice.ways += *way;
    if (slice.worst == nullptr || kind.health > slice.worst->health) slice.worst = &kind;
  }
  for (const auto& [ways, worst] : compass) {
    if (worst != nullptr)
      draw_badge(setting, core::unit(ways), setting.model(worst->model), setting.look.danger,
                 setting.tr("hud.threat"), warnings_end);
  }
  const Vec2 hero = setting.listener(state);
  if (const auto home = way_out(setting, viewpoint, sim::nearest_in(yard, hero))) {
    const Color color = is_compromised(state.village) ? setting.theme().refusal : setting.theme().shield;
    draw_badge(setting, *home, setting.model(setting.content.wall_tier[state.village.tier].tower), color,
               setting.tr("hud.home"), warnings_end);
  }
  if (!state.enemies.empty() || break_ticks_left(state) > 10 * core::ticks_per_second) return;
  for (const Side side : state.plan.sides) {
    if (const auto way = way_out(setting, viewpoint, spawn_point(setting.content, state.world, side))) {
      draw_badge(setting, *way, setting.model("icon_skull"), setting.look.danger, setting.tr("hud.threat"),
                 warnings_end);
    }
  }
}

std::optional<Vec2> point_out(const Setting& setting, const gfx::Viewpoint& viewpoint, Vec3 place) {
  if (const auto way = way_out(setting, viewpoint, {place.x, place.z})) {
    draw_badge(setting, *way, setting.model("icon_star"), setting.theme().gold, setting.tr("hud.goal"));
    return std::nullopt;
  }
  const Vec2 seen = viewpoint.to_screen(place);
  return Vec2(seen.x, std::max(seen.y, hud_top(setting.stage.ui) + 42));
}

}  // namespace siege
