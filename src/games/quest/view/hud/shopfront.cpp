#include "games/quest/view/hud/shopfront.hpp"

#include "games/quest/rules/talking.hpp"

namespace quest::hud {
namespace {

constexpr float smallest_front = 132;
constexpr float counter_height = 28;
constexpr float largest_keeper = 280;
constexpr float largest_stock = 88;

void draw_wall(const Pane& pane, const Rect& wall, Color color) {
  constexpr int boards = 9;
  pane.ui.canvas.fill(wall, color.shaded(0.62F), 10);
  for (int board = 1; board < boards; ++board)
    pane.ui.canvas.fill({wall.x + wall.w * core::to_float(board) / boards, wall.y, 2, wall.h},
                        color.shaded(0.52F));
}

void draw_counter(const Pane& pane, Rect counter) {
  const Color wood = pane.look.satchel.band;
  pane.ui.canvas.fill(counter, wood.shaded(0.8F), 10);
  pane.ui.canvas.fill(counter.cut_top(10), blend(wood, pane.look.satchel.accent, 0.3F));
  pane.ui.canvas.fill(counter.cut_top(4), wood.shaded(0.6F));
}

// It is cut off the top of `room`, and points to the left.
void draw_motto(const Pane& pane, Rect& room, const std::string& motto) {
  const Rect bubble = room.cut_top(ui::text_height(pane.ui, motto, 16, room.w - 24) + 20, 4);
  const Vec2 foot{bubble.x + 1, bubble.bottom() - 12};
  pane.ui.canvas.fill(bubble, pane.theme().text, 12);
  pane.ui.canvas.polygon(std::array{foot - Vec2(0, 14), foot, foot + Vec2(-14, 4)}, pane.theme().text);
  ui::label(pane.ui, bubble.inset(12, 4), motto, {.size = 16, .color = pane.theme().panel});
}

}  // namespace

const House* house_at(const Pane& pane) {
  if (person_with(pane.content, pane.state, pane.who()) == nullptr) return nullptr;
  const std::optional<Ref<Person>> keeper = pane.here().layout.things[pane.hero().task.thing].thing.person;
  const auto found = keeper ? pane.look.houses.find(pane.content.person.id(*keeper)) : pane.look.houses.end();
  return found == pane.look.houses.end() ? nullptr : &found->second;
}

void draw_shopfront(const Pane& pane, Rect room) {
  const House* house = house_at(pane);
  if (house == nullptr || room.h < smallest_front) return;
  ui::Ui& ui = pane.ui;
  draw_wall(pane, room, house->band);
  const Rect counter = room.cut_bottom(counter_height);
  const float side = std::min({room.h, room.w * 0.45F, largest_keeper});
  const Rect keeper = room.cut_left(side, ui::gap).cut_bottom(side);
  ui.canvas.disc(keeper.centre(), side * 0.46F, pane.theme().gold.faded(0.16F));
  ui.canvas.portrait(keeper, {.model = &ui.model(person_with(pane.content, pane.state, pane.who())->model.id),
                              .turn = Vec3(core::radians(4), core::radians(20), 0),
                              .zoom = 1.3F});
  draw_counter(pane, counter);

  room.cut_right(12);
  room.cut_top(std::max(keeper.y - room.y, 10.0F));
  draw_motto(pane, room, pane.tr(house->motto));
  const float step = room.w / core::to_float(std::max(house->stock.size(), std::size_t{1}));
  const float size = std::min({step, room.h + 8, largest_stock});
  for (const core::ModelId& model : house->stock)
    ui::icon(ui, room.cut_left(step).moved(0, 8).cut_bottom(size).centred(size, size), model.id);
}

}  // namespace quest::hud
