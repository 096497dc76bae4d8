#include "ui/ui.hpp"

#include <utility>

namespace ui {
namespace {

constexpr Control left_button{Control::first_mouse};
constexpr float ease_in_seconds = 0.16F;
constexpr float ease_in_drop = 14;

}  // namespace

void Ui::begin_frame(const Assets& assets, float seconds, std::optional<PaneLayout> layout) {
  assets_ = &assets;
  seconds_ = seconds;
  clock_ += seconds;
  const Surface whole{{0, 0, canvas.pixels().x, canvas.pixels().y}, canvas.scale()};
  layout_ = layout ? std::move(*layout) : PaneLayout{whole};
  everyones_keys_.read(devices, seconds, std::exchange(wants_text_, false));
  text_field_.reset();
  touch.read(devices, canvas.scale());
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
  page.click = devices.pressed(left_button) || touch.tapped();
  if (!devices.down(left_button) && !touch.sliding_from()) page.grabbed = -1;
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

Rect Ui::to_pixels(const Rect& rect) const {
  const float scale = canvas.scale();
  const Vec2 corner = layout_[entered_].corner();
  return {corner.x + rect.x * scale, corner.y + rect.y * scale, rect.w * scale, rect.h * scale};
}

void Ui::mark(const Rect& rect, Zone zone) {
  zone.pixels = to_pixels(rect);
  zone.scale = canvas.scale();
  touch.mark(std::move(zone));
}

void Ui::want_text(const Rect& field, std::string text) {
  want_text();
  const Rect pixels = to_pixels(field);
  text_field_ = {{pixels.x, pixels.y}, pixels.size(), std::move(text)};
}

std::string Ui::tr(std::string_view key, const Fillers& fillers) const {
  if (!by_touch()) return assets_->texts(key, fillers);
  const std::string own = "touch." + std::string(key);
  return assets_->texts(assets_->texts.text.contains(own) ? own : key, fillers);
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
