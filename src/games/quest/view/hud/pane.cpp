#include "games/quest/view/hud/pane.hpp"

#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/fixtures.hpp"

namespace quest::hud {
namespace {

constexpr int hearts_in_a_row = 10;

}  // namespace

const Room* puzzle_around(const Pane& pane, Who who) {
  const Hero& hero = pane.state.hero(who);
  if (hero.room == nothing || is_solved(pane.content, pane.state.flags, hero.map, hero.room)) return nullptr;
  return &pane.content.map[hero.map].rooms[hero.room];
}

std::string tavern_of(const Pane& pane, Ref<Map> map) {
  for (const Thing& thing : pane.content.map[map].things) {
    if (!thing.person) continue;
    const Person& keeper = pane.content.person[*thing.person];
    if (keeper.service == Service::tavern && !keeper.house.empty())
      return pane.tr("lies.house", {{"house", pane.tr(keeper.house)}, {"map", pane.name_of(map)}});
  }
  return pane.name_of(map);
}

std::string whereabouts_of(const Pane& pane, Ref<Tool> tool) {
  const Belonging* owned = belonging_of(pane.state, tool);
  if (owned == nullptr) return pane.tr("lies.unfound");
  if (!owned->map || owned->where < Whereabouts::at_tavern) return pane.about(owned->hero, "lies.carried");
  if (owned->where == Whereabouts::at_tavern)
    return pane.tr("lies.at_tavern", {{"tavern", tavern_of(pane, *owned->map)}});
  return pane.tr(owned->due > pane.state.clock.day() ? "lies.in_post" : "lies.at_office",
                 {{"map", pane.name_of(*owned->map)}, {"day", owned->due}});
}

void draw_face(const Pane& pane, const Rect& rect, const core::ModelId& model, Color color) {
  gfx::Canvas& canvas = pane.ui.canvas;
  const float radius = rect.w / 5;
  canvas.fill(rect, blend(pane.theme().well, color, 0.35F), radius);
  const Vec3 turn{core::radians(4), core::radians(16), 0};
  canvas.portrait(rect.inset(2),
                  {.model = &pane.ui.model(model.id), .turn = turn, .zoom = rect.w < 56 ? 1.9F : 1.6F});
  canvas.outline(rect, color, radius, 2);
}

void draw_face(const Pane& pane, const Rect& rect, Who who) {
  draw_face(pane, rect, pane.content.character(who).model, pane.look.color_of(who));
}

Vec2 size_of_hearts(const State& state, float size) {
  const int hearts = (state.full_health + 1) / 2;
  return Vec2(std::min(hearts, hearts_in_a_row), (hearts + hearts_in_a_row - 1) / hearts_in_a_row) * size;
}

void draw_hearts(const Pane& pane, Vec2 corner, int health, float size) {
  gfx::Canvas& canvas = pane.ui.canvas;
  const auto heart = [&](const Rect& cell, Color color) {
    const auto at = [&](float x, float y) { return Vec2(cell.x, cell.y) + Vec2(x, y) * size; };
    canvas.disc(at(0.3F, 0.36F), size * 0.235F, color);
    canvas.disc(at(0.7F, 0.36F), size * 0.235F, color);
    canvas.polygon(std::array{at(0.11F, 0.5F), at(0.5F, 0.3F), at(0.89F, 0.5F), at(0.5F, 0.92F)}, color);
  };
  const float throb = health <= 2 ? 0.2F + 0.2F * std::sin(pane.ui.clock() * 8) : 0;
  for (int index = 0; 2 * index < pane.state.full_health; ++index) {
    const Vec2 place = corner + Vec2(index % hearts_in_a_row, index / hearts_in_a_row) * size;
    const Rect cell{place.x, place.y, size, size};
    const int halves = health - 2 * index;
    if (halves < 2) heart(cell, pane.theme().border);
    if (halves <= 0) continue;
    if (halves == 1) canvas.clip({cell.x, cell.y, size / 2, size});
    heart(cell, blend(pane.theme().health, gfx::white, throb));
    canvas.disc(place + Vec2(0.26F, 0.31F) * size, size * 0.07F, gfx::white.faded(0.6F));
    if (halves == 1) canvas.unclip();
  }
}

void draw_coins(const Pane& pane, Rect& room, int coins, Color color) {
  const std::string figure = std::to_string(coins);
  ui::label(pane.ui, room.cut_right(ui::text_width(pane.ui, figure, 18) + 1, 4), figure, {.color = color});
  ui::icon(pane.ui, room.cut_right(22, ui::gap), "coin");
}

void draw_diamond(const Pane& pane, Vec2 centre, float radius, Color color) {
  const auto diamond = [&](float reach, Color paint) {
    pane.ui.canvas.polygon(std::array{centre - Vec2(0, reach), centre + Vec2(reach * 0.8F, 0),
                                      centre + Vec2(0, reach), centre - Vec2(reach * 0.8F, 0)},
                           paint);
  };
  diamond(radius + 3, pane.theme().well.faded(color.a));
  diamond(radius, color);
}

bool tap_button(const Pane& pane, const Rect& rect, const std::string& text, bool bold) {
  const ui::Theme& theme = pane.theme();
  pane.ui.canvas.fill(rect, bold ? theme.gold : theme.panel.faded(0.8F), 10);
  if (!bold) pane.ui.canvas.outline(rect, theme.border, 10, 2);
  ui::label(pane.ui, rect, text, {.color = bold ? theme.well : theme.text, .align = ui::Align::centre});
  const bool tapped = pane.ui.clicked(rect);
  if (tapped) pane.ui.sound("ui_accept");
  return tapped;
}

}  // namespace quest::hud
