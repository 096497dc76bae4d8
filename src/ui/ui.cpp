#include "ui/ui.hpp"

#include <utility>

namespace ui {
namespace {

constexpr Control left_button{Control::first_mouse};
constexpr float ease_in_seconds = 0.16F;
constexpr float ease_in_drop = 14;

// How far apart two spans are; 0 if they overlap.
float gap_between(float low, float size, float other_low, float other_size) {
  return std::max({0.0F, other_low - (low + size), low - (other_low + other_size)});
}

}  // namespace

void Ui::begin_frame(const Assets& assets, float seconds, std::optional<PaneLayout> layout) {
  assets_ = &assets;
  seconds_ = seconds;
  clock_ += seconds;
  const Surface whole{{0, 0, canvas.pixels().x, canvas.pixels().y}, canvas.scale()};
  layout_ = layout ? std::move(*layout) : PaneLayout{whole};
  everyones_keys_.read(devices, seconds, std::exchange(wants_text_, false));
  refresh(page_, keys);
  for (auto& [its_page, its_keys] : aside_) {
    if (!its_page.named && !its_page.name.empty()) its_page.turn_to("", 0);
    refresh(its_page, its_keys);
  }
  widgets_.clear();
}

void Ui::refresh(Page& page, MenuKeys& its_keys) const {
  its_keys = everyones_keys_;
  page.age += seconds_;
  page.named = false;
  page.has_pointer = true;
  page.hears_escape = true;
  page.click = devices.pressed(left_button);
  if (!devices.down(left_button)) page.grabbed = -1;
  page.last_places = std::exchange(page.places, {});
  std::erase_if(page.glides, [](const auto& entry) { return !entry.second.used; });
  for (auto& [name, glide] : page.glides) glide.used = false;
}

void Ui::Page::turn_to(std::string_view next, int first_focus) {
  memory[name].focus = focus;
  name = next;
  if (!memory.contains(name)) memory[name] = {first_focus, 0};
  focus = memory[name].focus;
  age = 0;
  grabbed = -1;
  last_places.clear();
}

void Ui::page(std::string_view name, int first_focus) {
  if (name != page_.name || page_.forget) page_.turn_to(name, first_focus);
  if (std::exchange(page_.forget, false)) {
    page_.focus = first_focus;
    scroll() = 0;
  }
  move_focus();
  page_.named = true;
  page_.start = canvas.triangles().size();
  canvas.opacity = 0.3F + 0.7F * core::smoothstep(0, ease_in_seconds, page_.age);
}

void Ui::hand_to(const MenuKeys& own, bool pointer) {
  keys = own;
  page_.hears_escape = own.pressed(MenuKey::back);
  const bool strangers_escape = devices.pressed(escape_key) && !page_.hears_escape;
  if (strangers_escape || everyones_keys_.pressed(MenuKey::pause)) keys.press(MenuKey::pause);
  page_.has_pointer = pointer;
  page_.click = page_.click && pointer;
}

bool Ui::pause_asked() const {
  return keys.pressed(MenuKey::pause) || (keys.pressed(MenuKey::back) && devices.pressed(escape_key));
}

void Ui::ease_in() {
  if (const auto start = std::exchange(page_.start, std::nullopt))
    canvas.slide(*start, ease_in_drop * core::square(1 - core::saturate(page_.age / ease_in_seconds)));
}

void Ui::end_frame() {
  ease_in();
  canvas.opacity = 1;
}

const Ui::Page& Ui::page_of(int pane) const {
  return pane == entered_ ? page_ : aside_.at(pane == no_pane ? entered_ : pane).page;
}

void Ui::enter(int pane) {
  canvas.move_to(layout_[pane].pixels, layout_[pane].scale);
  entered_ = pane;
  std::swap(page_, aside_.at(pane).page);
  std::swap(keys, aside_.at(pane).keys);
}

void Ui::leave() {
  ease_in();
  // An Escape that has closed the pane's menu does not pause as well.
  const bool used_escape = page_.hears_escape && !keys.pressed(MenuKey::back);
  std::swap(page_, aside_[entered_].page);
  std::swap(keys, aside_[entered_].keys);
  if (used_escape) keys.take(MenuKey::back);
  entered_ = no_pane;
  canvas.move_to(layout_.shared.pixels, layout_.shared.scale);
}

void Ui::note(Widget widget) {
  if (entered_ != no_pane) {
    const Surface& surface = layout_[entered_];
    const float ratio = surface.scale / layout_.shared.scale;
    const Rect& own = widget.rect;
    widget.rect = {surface.pixels.x / layout_.shared.scale + own.x * ratio, own.y * ratio, own.w * ratio,
                   own.h * ratio};
    widget.pane = entered_;
  }
  widgets_.push_back(std::move(widget));
}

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

void Ui::move_focus() {
  if (page_.last_places.empty()) return;
  const int before = page_.focus = std::clamp(page_.focus, 0, static_cast<int>(page_.last_places.size()) - 1);
  Vec2 way{0, int{keys.pressed(MenuKey::down)} - int{keys.pressed(MenuKey::up)}};
  if (way.y == 0 && !page_.last_places[page_.focus].behaviour.adjusts) {
    way.x = core::to_float(int{keys.pressed(MenuKey::right)} - int{keys.pressed(MenuKey::left)});
  }
  if (way != Vec2(0)) page_.focus = neighbour(way).value_or(page_.focus);
  if (page_.has_pointer && (devices.pointer_moved() || page_.click) && page_.grabbed < 0) {
    const auto under = std::ranges::find_if(page_.last_places, [&](const Place& place) {
      return !place.behaviour.hidden && place.rect.contains(pointer());
    });
    if (under != page_.last_places.end()) page_.focus = static_cast<int>(under - page_.last_places.begin());
  }
  if (page_.focus != before) sound("ui_move");
}

Response Ui::interact(const Rect& rect, std::string text, Behaviour behaviour) {
  const int index = places_so_far();
  page_.places.push_back({rect, behaviour});
  Response response{.focused = index == page_.focus};
  if (behaviour.hidden) return response;
  note({std::move(text), rect, true, response.focused, behaviour.enabled});
  if (!response.focused) return response;
  if (clicked(rect)) {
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
  return rect.contains(pointer()) && std::exchange(page_.click, false);
}

bool Ui::hovered(const Rect& rect) const {
  return page_.has_pointer && devices.in_use() == Device::mouse && rect.contains(pointer());
}

bool Ui::back() {
  const bool asked = keys.take(MenuKey::back);
  if (asked) sound("ui_back");
  return asked;
}

float Ui::eased(std::string_view name, float value, float half_life) {
  auto found = page_.glides.find(name);
  if (found == page_.glides.end()) found = page_.glides.emplace(name, Glide{value}).first;
  Glide& glide = found->second;
  glide = {core::mix(glide.value, value, gfx::damping(seconds_, half_life)), true};
  return glide.value;
}

std::string Ui::label_of(Control control) const {
  const std::string name = control.is_key() ? platform_.key_label(control) : std::string(name_of(control));
  const std::string key = "control." + name;
  return tr(assets_->texts.text.contains(key) ? key : name);
}

}  // namespace ui
