#pragma once

#include <functional>

#include "gfx/scene.hpp"

namespace ui {

// A picture of something larger than a model, such as a whole stage, for `duskwheel gallery`.
struct Plate {
  std::string id;    // what `--only` looks at
  std::string name;  // of its file
  std::string caption;
  core::Vec2 pixels{};
  std::function<void(gfx::Scene&)> draw;
};

}  // namespace ui
