// Which widget has the focus, and what keys and the pointer do to it.
#include <utility>

#include "ui/ui.hpp"

namespace ui {
namespace {

// How far apart two spans are; 0 if they overlap.
float gap_between(float low, float size, float other_low, float other_size) {
  return std::max({0.0F, other_low - (low + size), low - (other_low + other_size)});
}

}  // namespace

std::optional<int> Ui::neighbour(Vec2 way) const {
  // Going off one end comes in at the other, as if the page repeated this far away.
  constexpr float repeat = 10'000;
  const Rect& from = page_.last_places[page_.focus].rect;
  std::optional<int> best;
  float least = 0;
  for (int index = 0; index < std::ssize(page_.last_places); ++index) {
    const Rect& to = page_.last_places[index].rect;
    const bool sideways = way.x != 0;
    const float gap_x = gap_between(from.x + 1, from.w - 2, to.x, to.w);
    const float gap_y = gap_between(from.y + 1, from.h - 2, to.y, to.h);
    if ((sideways ? gap_x : gap_y) == 0 || (sideways && gap_y > 0)) continue;
    const Vec2 offset = to.centre() - from.centre();
    const float ahead = glm::dot(offset, way);
    const float cost = (ahead > 0 ? ahead : ahead + repeat) + (sideways ? 0 : gap_x) +
                       0.01F * std::abs(glm::dot(offset, core::perpendicular(way)));
    if (!best || cost < least) {
      best = index;
      least = cost;
    }
  }
  return best;
}

void Ui::follow_pointer() {
  const std::optional<Vec2> slide = touch.tapped() ? std::nullopt : touch.sliding_from();
  if (!devices.pointer_moved() && !page_.click && !slide) return;
  const Vec2 place = slide ? to_units(*slide) : pointer();
  const auto under = std::ranges::find_if(page_.last_places, [&](const Place& one) {
    return !one.behaviour.hidden && one.rect.contains(place) && (!slide || one.behaviour.adjusts);
  });
  if (under == page_.last_places.end()) return;
  const auto index = static_cast<int>(under - page_.last_places.begin());
  if (touch.tapped() && under->behaviour.previews && index != page_.focus) page_.click = false;
  if (slide) page_.grabbed = index;
  page_.focus = index;
}

void Ui::move_focus() {
  if (page_.last_places.empty()) return;
  const int before = page_.focus = std::clamp(page_.focus, 0, static_cast<int>(page_.last_places.size()) - 1);
  Vec2 way{0, int{keys.pressed(MenuKey::down)} - int{keys.pressed(MenuKey::up)}};
  if (way.y == 0 && !page_.last_places[page_.focus].behaviour.adjusts) {
    way.x = core::to_float(int{keys.pressed(MenuKey::right)} - int{keys.pressed(MenuKey::left)});
  }
  if (way != Vec2(0)) page_.focus = neighbour(way).value_or(page_.focus);
  if (page_.has_pointer && page_.grabbed < 0) follow_pointer();
  if (page_.focus != before) sound("ui_move");
}

Response Ui::interact(const Rect& rect, std::string text, Behaviour behaviour) {
  const int index = places_so_far();
  page_.places.push_back({rect, behaviour});
  Response response{.focused = index == page_.focus};
  if (behaviour.hidden) return response;
  note({std::move(text), rect, true, response.focused, behaviour.enabled});
  if (page_.has_pointer) mark(rect, {});
  if (!response.focused) return response;
  if (take_click(rect)) {
    page_.grabbed = index;
    response.pressed = true;
  }
  if (keys.take(MenuKey::accept)) response.pressed = true;
  if (response.pressed && !behaviour.adjusts) sound(behaviour.enabled ? "ui_accept" : "ui_refuse");
  if (!behaviour.enabled) return {.focused = true};
  response.dragged = page_.grabbed == index;
  if (behaviour.adjusts) response.step = int{keys.take(MenuKey::right)} - int{keys.take(MenuKey::left)};
  return response;
}

bool Ui::clicked(const Rect& rect) {
  if (page_.has_pointer) mark(rect, {});
  return take_click(rect);
}

bool Ui::take_click(const Rect& rect) {
  return rect.contains(pointer()) && std::exchange(page_.click, false);
}

bool Ui::hovered(const Rect& rect) const {
  return page_.has_pointer && devices.in_use() == Device::mouse && rect.contains(pointer());
}

}  // namespace ui
