#include "games/quest/view/land/lands.hpp"

namespace quest {

LandLook read_land_look(const Content& /*content*/, const ui::Assets& /*assets*/,
                        core::Problems& /*problems*/) {
  return {};
}

}  // namespace quest
