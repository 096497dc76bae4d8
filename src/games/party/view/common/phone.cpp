#include "games/party/view/common/phone.hpp"

namespace party {

float picture_scale(const ui::Ui& ui) {
  return ui.phone() ? std::min(ui.screen().w / 1280, ui.screen().h / 720) : 1;
}

std::optional<Seat> touching_seat(const Setting& setting) {
  for (const Seat seat : all_seats) {
    if (setting.stage.seating.by_touch(seat)) return seat;
  }
  return std::nullopt;
}

bool is_touched(const Setting& setting) {
  return touching_seat(setting) || (setting.stage.seating.people() == 0 && setting.stage.ui.by_touch());
}

Rect above_prompts(const Setting& setting) {
  Rect room = setting.stage.ui.screen();
  if (setting.stage.seating.people() > 1 || !is_touched(setting)) room.cut_bottom(46);
  return room;
}

Reframed::Reframed(ui::Ui& ui, Vec2 size, float zoom) : ui_(ui) {
  const ui::Surface& whole = ui.layout().shared;
  ui.canvas.move_to({whole.pixels.x, whole.pixels.y, size.x * whole.scale, size.y * whole.scale},
                    whole.scale * zoom);
}

Reframed::~Reframed() {
  ui_.canvas.move_to(ui_.layout().shared.pixels, ui_.layout().shared.scale);
}

}  // namespace party
