#include "games/trails/view/play/secrets.hpp"

namespace trails {

Secrets::Secrets(const scenery::Survey& survey)
    : size_(survey.size()), rooms_(static_cast<std::size_t>(size_.x) * size_.y, -1) {
  for (const std::vector<Cell>& veil : survey.veils()) {
    for (const Cell cell : veil) {
      if (holds(cell)) rooms_[cell.y * size_.x + cell.x] = static_cast<int>(open_for_.size());
    }
    open_for_.push_back(0);
  }
}

int Secrets::room_at(Vec2 point) const {
  const Cell cell = cell_of(to_point(point));
  return holds(cell) ? rooms_[cell.y * size_.x + cell.x] : -1;
}

void Secrets::advance(float seconds, Vec2 pip) {
  // For as long as a veil takes to close.
  constexpr float lingering = 0.3F;
  constexpr float reach = 0.2F;
  for (float& left : open_for_) left = std::max(left - seconds, 0.0F);
  for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
    if (const int room = room_at(pip + corner * reach); room >= 0) open_for_[room] = lingering;
  }
}

bool Secrets::hides(Vec2 point) const {
  const int room = room_at(point);
  return room >= 0 && open_for_[room] <= 0;
}

}  // namespace trails
