#include "ui/widgets.hpp"

namespace ui {

List::List(Ui& ui, Rect area, int count, float height, int columns)
    : area_(area), height_(height), shown_(std::max(1, core::floor_to_int((area.h + gap) / (height + gap)))) {
  int& first = ui.scroll();
  if (count <= shown_) {
    first = 0;
    return;
  }
  // The rows share out what is left over, so that a list that scrolls fills its area.
  height_ = std::min(height * 1.25F, (area.h + gap) / core::to_float(shown_) - gap);
  const Rect track = area_.cut_right(8, 12);
  const int before = first;
  const int first_place = ui.places_so_far();
  const int place = ui.focus() - first_place;
  const bool has_focus = place >= 0 && place < count * columns;
  if (has_focus) first = std::clamp(first, place / columns - shown_ + 1, place / columns);
  first += ui.wheel();
  if (ui.hovered(track.inset(-gap, 0)) && ui.devices.down({Control::first_mouse})) {
    first = core::round_to_int((ui.pointer().y - track.y) / track.h * core::to_float(count)) - shown_ / 2;
  }
  first_ = first = std::clamp(first, 0, count - shown_);
  // Scrolling takes the focus along, so that it stays in sight.
  if (has_focus && first != before) {
    ui.set_focus(first_place + std::clamp(place / columns, first, first + shown_ - 1) * columns +
                 place % columns);
  }
  const float unit = track.h / core::to_float(count);
  ui.canvas.fill(track, ui.theme().well, 4);
  ui.canvas.fill({track.x, track.y + unit * core::to_float(first), track.w, unit * core::to_float(shown_)},
                 ui.theme().quiet, 4);
}

List::Row List::operator[](int index) const {
  return {{area_.x, area_.y + core::to_float(index - first_) * (height_ + gap), area_.w, height_},
          index < first_ || index >= first_ + shown_};
}

}  // namespace ui
