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

void Ui::begin_frame(const Assets& assets, float seconds) {
  assets_ = &assets;
  seconds_ = seconds;
  clock_ += seconds;
  page_age_ += seconds;
  everyones_keys_.read(devices, seconds, std::exchange(wants_text_, false));
  keys = everyones_keys_;
  has_pointer_ = true;
  click_ = devices.pressed(left_button);
  if (!devices.down(left_button)) grabbed_ = -1;
  last_places_ = std::exchange(places_, {});
  widgets_.clear();
  std::erase_if(glides_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [name, glide] : glides_) glide.used = false;
}

void Ui::page(std::string_view name, int first_focus) {
  if (name != page_ || forget_) {
    memory_[page_].focus = focus_;
    page_ = name;
    if (forget_ || !memory_.contains(page_)) memory_[page_] = {first_focus, 0};
    focus_ = memory_[page_].focus;
    forget_ = false;
    page_age_ = 0;
    grabbed_ = -1;
    last_places_.clear();
  }
  move_focus();
  page_start_ = canvas.triangles().size();
  canvas.opacity = 0.3F + 0.7F * core::smoothstep(0, ease_in_seconds, page_age_);
}

void Ui::hand_to(const MenuKeys& own, bool pointer) {
  keys = own;
  const bool strangers_escape = devices.pressed(escape_key) && !own.pressed(MenuKey::back);
  if (strangers_escape || everyones_keys_.pressed(MenuKey::pause)) keys.press(MenuKey::pause);
  has_pointer_ = pointer;
  click_ = click_ && pointer;
}

bool Ui::pause_asked() const {
  return keys.pressed(MenuKey::pause) || (keys.pressed(MenuKey::back) && devices.pressed(escape_key));
}

void Ui::end_frame() {
  canvas.slide(page_start_, ease_in_drop * core::square(1 - core::saturate(page_age_ / ease_in_seconds)));
  canvas.opacity = 1;
}

std::optional<int> Ui::neighbour(Vec2 way) const {
  // Going off one end comes in at the other, as if the page repeated this far away.
  constexpr float repeat = 10'000;
  const Rect& from = last_places_[focus_].rect;
  std::optional<int> best;
  float least = 0;
  for (int index = 0; index < std::ssize(last_places_); ++index) {
    const Rect& to = last_places_[index].rect;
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
  if (last_places_.empty()) return;
  const int before = focus_ = std::clamp(focus_, 0, static_cast<int>(last_places_.size()) - 1);
  Vec2 way{0, int{keys.pressed(MenuKey::down)} - int{keys.pressed(MenuKey::up)}};
  if (way.y == 0 && !last_places_[focus_].behaviour.adjusts) {
    way.x = core::to_float(int{keys.pressed(MenuKey::right)} - int{keys.pressed(MenuKey::left)});
  }
  if (way != Vec2(0)) focus_ = neighbour(way).value_or(focus_);
  if (has_pointer_ && (devices.pointer_moved() || click_) && grabbed_ < 0) {
    const auto under = std::ranges::find_if(last_places_, [&](const Place& place) {
      return !place.behaviour.hidden && place.rect.contains(pointer());
    });
    if (under != last_places_.end()) focus_ = static_cast<int>(under - last_places_.begin());
  }
  if (focus_ != before) sound("ui_move");
}

Response Ui::interact(const Rect& rect, std::string text, Behaviour behaviour) {
  const int index = places_so_far();
  places_.push_back({rect, behaviour});
  Response response{.focused = index == focus_};
  if (behaviour.hidden) return response;
  note({std::move(text), rect, true, response.focused, behaviour.enabled});
  if (!response.focused) return response;
  if (clicked(rect)) {
    grabbed_ = index;
    response.pressed = true;
  }
  if (keys.take(MenuKey::accept)) response.pressed = true;
  if (response.pressed && !behaviour.adjusts) sound(behaviour.enabled ? "ui_accept" : "ui_refuse");
  if (!behaviour.enabled) return {.focused = true};
  response.dragged = grabbed_ == index;
  if (behaviour.adjusts) response.step = int{keys.take(MenuKey::right)} - int{keys.take(MenuKey::left)};
  return response;
}

bool Ui::clicked(const Rect& rect) {
  return rect.contains(pointer()) && std::exchange(click_, false);
}

bool Ui::hovered(const Rect& rect) const {
  return has_pointer_ && devices.in_use() == Device::mouse && rect.contains(pointer());
}

bool Ui::back() {
  const bool asked = keys.take(MenuKey::back);
  if (asked) sound("ui_back");
  return asked;
}

float Ui::eased(std::string_view name, float value, float half_life) {
  auto found = glides_.find(name);
  if (found == glides_.end()) found = glides_.emplace(name, Glide{value}).first;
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
