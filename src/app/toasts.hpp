#pragma once

#include <deque>

#include "ui/widgets.hpp"

namespace app {

// Messages that slide in at the edge of any screen, a few at a time, and leave once there was time to read
// them.
class Toasts {
 public:
  // `icon` must outlive this.
  void add(std::string text, const gfx::Model& icon);
  void update(ui::Ui& ui, float seconds);

 private:
  struct Toast {
    std::string text;
    const gfx::Model* icon;
    float age = 0;

    float life() const { return 4 + core::to_float(text.size()) / 20; }
  };

  std::deque<Toast> toasts_;
};

}  // namespace app
