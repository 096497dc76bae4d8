#include "games/quest/view/plates.hpp"

#include "ui/plate.hpp"

namespace quest {

std::vector<ui::Plate> map_plates(const Content& /*content*/, const ui::Assets& /*assets*/) {
  return {};
}

}  // namespace quest
