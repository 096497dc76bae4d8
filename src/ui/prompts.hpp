// Keys and buttons drawn as they look on the device in use. No key is drawn for someone who plays by touch.
#pragma once

#include "ui/widgets.hpp"

namespace ui {

constexpr float keycap_height = 26;

float keycap_width(const Ui& ui, Control control);
// Cuts its width and a small gap off the left of `room`.
void keycap(Ui& ui, Rect& room, Control control);

// Some controls, and what they do.
struct Prompt {
  std::vector<Control> controls;
  std::string text;
};
float prompt_width(const Ui& ui, const Prompt& prompt, float size = 16);
// Cuts itself off the left of `room`, and returns where it went.
Rect prompt(Ui& ui, Rect& room, const Prompt& prompt, float size = 16);
// The same in a panel of its own.
void prompt_bubble(Ui& ui, Vec2 centre, const Prompt& prompt, float size = 16);

// The row of prompts at the foot of a page. A pointer can click them, and for a finger they are buttons.
class Footer {
 public:
  // Cuts the row off the bottom of `room`.
  Footer(Ui& ui, Rect& room)
      : ui_(ui), room_(ui.phone() ? room.cut_bottom(44, 10) : room.cut_bottom(32, 12)) {}

  // Only shows what the key does.
  void hint(MenuKey key, std::string_view text_key);
  // Whether the player pressed the key or clicked its prompt.
  bool offer(MenuKey key, std::string_view text_key);
  bool back(std::string_view text_key = "ui.back") { return offer(MenuKey::back, text_key); }

 private:
  Rect add(MenuKey key, std::string_view text_key);
  Rect add_button(std::string_view text_key);

  Ui& ui_;
  Rect room_;
};

}  // namespace ui
