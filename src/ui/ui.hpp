// An immediate-mode interface: each frame a screen names its page and calls widgets, which draw themselves
// and say what the player did. Layouts are in units of a 1280x720 screen.
#pragma once

#include "audio/player.hpp"
#include "gfx/canvas.hpp"
#include "ui/assets.hpp"
#include "ui/menu_keys.hpp"

namespace ui {

using gfx::Rect;

// Something on the screen, as `drive` and the tests see it.
struct Widget {
  std::string text;
  Rect rect;
  bool interactive = false;
  bool focused = false;
  bool enabled = true;
  bool cut = false;  // its text did not fit
};

struct Response {
  bool focused = false;
  bool pressed = false;  // only ever for an enabled widget
  bool dragged = false;  // the pointer went down on it, and still is
  int step = 0;          // left or right, for a widget that adjusts
};

struct Behaviour {
  bool enabled = true;
  bool adjusts = false;  // left and right change it, and do not move the focus
  bool hidden = false;   // scrolled out of sight, where the focus can still go
};

class Ui {
 public:
  Ui(gfx::Canvas& surface, const Devices& input, const platform::Platform& platform, audio::Player& audio)
      : canvas(surface), devices(input), platform_(platform), audio_(audio) {}

  void begin_frame(const Assets& assets, float seconds);
  void end_frame();

  // Starts the one page that takes input in this frame. What was drawn before it is only backdrop. A page
  // eases in when it appears, and remembers its focus until `forget_focus`.
  void page(std::string_view name, int first_focus = 0);
  // The next page to appear starts at its first focus.
  void forget_focus() { forget_ = true; }
  // For the rest of this frame the page answers only to `own`, and to the mouse if `pointer`. Anyone can
  // still pause. Views use `Seating::give_menu`.
  void hand_to(const MenuKeys& own, bool pointer);
  // Whether anyone asks to pause, by a key that no page has taken.
  bool pause_asked() const;
  // Call in each frame in which letters should be text.
  void want_text() { wants_text_ = true; }

  // Makes `rect` a place that can have the focus.
  Response interact(const Rect& rect, std::string text, Behaviour behaviour = {});
  // For what only a pointer needs: the keyboard and the pad have a key for it.
  bool clicked(const Rect& rect);
  bool hovered(const Rect& rect) const;
  void note(Widget widget) { widgets_.push_back(std::move(widget)); }

  // Whether the player asks to leave the page. Answers once, with a sound.
  bool back();
  // No widget sees what was pressed in this frame.
  void swallow_input() {
    keys.clear();
    click_ = false;
  }
  void sound(std::string_view id) { audio_.play(id); }

  // Follows `value` smoothly, so that bars glide and numbers count up.
  float eased(std::string_view name, float value, float half_life = 0.06F);
  // The first row that the page's list shows.
  int& scroll() { return memory_[page_].scroll; }
  int focus() const { return focus_; }
  void set_focus(int index) { focus_ = index; }
  // Whether the last frame had anything to focus.
  bool had_focus() const { return !last_places_.empty(); }
  int places_so_far() const { return static_cast<int>(places_.size()); }

  const Assets& assets() const { return *assets_; }
  const gfx::Model& model(std::string_view id) const { return assets_->models[id]; }
  const Theme& theme() const { return assets_->look.theme; }
  std::string tr(std::string_view key, const Fillers& fillers = {}) const {
    return assets_->texts(key, fillers);
  }
  std::string tr(const core::Refusal& refusal) const { return assets_->texts(refusal); }
  // What is printed on a key or button.
  std::string label_of(Control control) const;

  Rect screen() const { return canvas.bounds(); }
  Vec2 pointer() const { return devices.pointer() / canvas.scale(); }
  int wheel() const { return has_pointer_ ? devices.wheel() : 0; }
  // The length of this frame, whatever the speed of the match.
  float seconds() const { return seconds_; }
  float clock() const { return clock_; }
  float page_age() const { return page_age_; }
  const std::string& page_name() const { return page_; }
  const std::vector<Widget>& widgets() const { return widgets_; }
  bool wants_text() const { return wants_text_; }

  gfx::Canvas& canvas;
  const Devices& devices;
  MenuKeys keys;

 private:
  struct Place {
    Rect rect;
    Behaviour behaviour;
  };
  struct Memory {
    int focus = 0;
    int scroll = 0;
  };
  struct Glide {
    float value = 0;
    bool used = true;
  };

  void move_focus();
  std::optional<int> neighbour(Vec2 way) const;

  const platform::Platform& platform_;
  audio::Player& audio_;
  const Assets* assets_ = nullptr;
  float seconds_ = 0;
  float clock_ = 0;

  std::string page_;
  float page_age_ = 0;
  std::size_t page_start_ = 0;  // its first point on the canvas
  bool forget_ = false;
  bool wants_text_ = false;
  MenuKeys everyones_keys_;
  bool has_pointer_ = true;
  bool click_ = false;
  int focus_ = 0;
  int grabbed_ = -1;
  std::vector<Place> places_;
  std::vector<Place> last_places_;
  std::vector<Widget> widgets_;
  std::map<std::string, Memory> memory_;
  std::map<std::string, Glide, std::less<>> glides_;
};

}  // namespace ui
