// A line of a story, typed in a letter at a time.
#pragma once

#include "ui/ui.hpp"

namespace ui {

class Speech {
 public:
  // `text` has been through `tr`.
  void begin(std::string text);
  // Whether a voice should blip, as it does every few letters.
  bool advance(float seconds);
  // Shows the rest at once. Returns whether there was none.
  bool finish();
  void draw(Ui& ui, const Rect& box, Color color) const;

 private:
  std::string text_;
  float length_ = 0;
  float typed_ = 0;
};

}  // namespace ui
