#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// The panel under the duel's hand. Each call takes its own room, so `describe` comes last.
class OrderStrip {
 public:
  // `setting` must outlive this.
  OrderStrip(const Setting& setting, const Rect& rect);

  // A button at the right, which plays what a finger has only previewed.
  bool confirm(std::string_view text, bool enabled);
  // A prompt at the right, which a pointer can click.
  bool offer(ui::MenuKey key, std::string_view text);
  void name_actor(const Fighter& actor);
  void describe(const std::string& first, const std::string& second, bool refused);

 private:
  bool touch_button(std::string_view text, Color fill, Color ink);

  const Setting& setting_;
  Rect room_;
};

}  // namespace dash
