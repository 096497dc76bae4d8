// An immediate-mode interface: each frame a screen names its page and calls widgets, which draw themselves
// and say what the player did. Layouts are in units of a 1280x720 screen.
#pragma once

#include "audio/player.hpp"
#include "gfx/canvas.hpp"
#include "ui/assets.hpp"
#include "ui/menu_keys.hpp"
#include "ui/panes.hpp"
#include "ui/touch.hpp"

namespace ui {

using gfx::Rect;

// Something on the screen, as `drive` and the tests see it.
struct Widget {
  std::string text;
  Rect rect;  // once noted, in the units and from the corner of the first window, whichever pane it is in
  bool interactive = false;
  bool focused = false;
  bool enabled = true;
  bool cut = false;  // its text did not fit
  int pane = no_pane;
};

struct Response {
  bool focused = false;
  bool pressed = false;  // only ever for an enabled widget
  bool dragged = false;  // the pointer went down on it, and still is
  int step = 0;          // left or right, for a widget that adjusts
};

struct Behaviour {
  bool enabled = true;
  bool adjusts = false;   // left and right change it, and do not move the focus
  bool hidden = false;    // scrolled out of sight, where the focus can still go
  bool previews = false;  // the focus shows what it would do, so a finger's first tap only brings that
};

class Ui {
 public:
  Ui(gfx::Canvas& surface, const Devices& input, const platform::Platform& platform, audio::Player& audio)
      : canvas(surface), devices(input), platform_(platform), audio_(audio) {}

  // The canvas has begun. It is one pane unless a `layout` shares it out.
  void begin_frame(const Assets& assets, float seconds, std::optional<PaneLayout> layout = {});
  void end_frame();

  // Starts the one page that takes input in this frame. What was drawn before it is only backdrop. A page
  // eases in when it appears, and remembers its focus until `forget_focus`. Each pane may have one more.
  void page(std::string_view name, int first_focus = 0);
  // The next page to appear starts at its first focus.
  void forget_focus() { page_.forget = true; }
  // For the rest of this frame the page answers only to `own`, and to the mouse if `pointer`. Anyone can
  // still pause. Views use `Seating::give_menu`.
  void hand_to(const MenuKeys& own, bool pointer);
  // Whether anyone asks to pause, by a key that no page has taken.
  bool pause_asked() const;
  // Call in each frame in which letters should be text.
  void want_text() { wants_text_ = true; }
  // The same, and a touch on `field` brings up the device's own keyboard: see `Devices::edited`.
  void want_text(const Rect& field, std::string text);

  // Makes `rect` a place that can have the focus.
  Response interact(const Rect& rect, std::string text, Behaviour behaviour = {});
  // For what only a pointer needs: the keyboard and the pad have a key for it.
  bool clicked(const Rect& rect);
  bool hovered(const Rect& rect) const;
  void note(Widget widget);
  // Gives `zone` that place on the screen.
  void mark(const Rect& rect, Zone zone);

  // Whether the player asks to leave the page. Answers once, with a sound.
  bool back();
  // No widget sees what was pressed in this frame.
  void swallow_input() {
    keys.clear();
    page_.click = false;
  }
  void sound(std::string_view id) { audio_.play(id); }

  // Follows `value` smoothly, so that bars glide and numbers count up.
  float eased(std::string_view name, float value, float half_life = 0.06F);
  // The first row that the page's list shows.
  int& scroll() { return page_.memory[page_.name].scroll; }
  int focus() const { return page_.focus; }
  void set_focus(int index) { page_.focus = index; }
  // Whether the last frame had anything to focus.
  bool had_focus() const { return !page_.last_places.empty(); }
  bool had_focus(int pane) const { return !page_of(pane).last_places.empty(); }
  int places_so_far() const { return static_cast<int>(page_.places.size()); }

  const Assets& assets() const { return *assets_; }
  const gfx::Model& model(std::string_view id) const { return assets_->models[id]; }
  const Theme& theme() const { return assets_->look.theme; }
  // For someone who plays by touch, the text "touch.<key>" stands in, if there is one.
  std::string tr(std::string_view key, const Fillers& fillers = {}) const;
  std::string tr(const core::Refusal& refusal) const { return assets_->texts(refusal); }
  // What is printed on a key or button.
  std::string label_of(Control control) const;

  int panes() const { return static_cast<int>(layout_.panes.size()); }
  // The one that an `InPane` has entered, or else the first.
  int pane() const { return std::max(entered_, 0); }
  // The same, or else `no_pane`.
  int entered() const { return entered_; }
  // Whether each pane is a window.
  bool apart() const { return layout_.apart; }
  // Whether the screen may be as small as `phone_room`, with `finger_room` for each target.
  bool phone() const { return layout_.phone; }
  // Whether the page is being worked by a finger.
  bool by_touch() const { return keys.device() == Device::touch; }
  const PaneLayout& layout() const { return layout_; }

  Rect screen() const { return canvas.bounds(); }
  Vec2 to_units(Vec2 pixels) const { return (pixels - layout_[entered_].corner()) / canvas.scale(); }
  Vec2 pointer() const { return to_units(devices.has_touch() ? touch.pointer() : devices.pointer()); }
  int wheel() const { return page_.has_pointer ? devices.wheel() + touch.rows_scrolled() : 0; }
  // The length of this frame, whatever the speed of the match.
  float seconds() const { return seconds_; }
  float clock() const { return clock_; }
  float page_age() const { return page_.age; }
  const std::string& page_name() const { return page_.name; }
  // Empty for a pane that has no page open.
  const std::string& page_name(int pane) const { return page_of(pane).name; }
  const std::vector<Widget>& widgets() const { return widgets_; }
  bool wants_text() const { return wants_text_; }
  const std::optional<platform::TextField>& text_field() const { return text_field_; }

  gfx::Canvas& canvas;
  const Devices& devices;
  MenuKeys keys;
  Touch touch;

 private:
  friend class InPane;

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
  struct Page {
    std::string name;
    float age = 0;
    std::optional<std::size_t> start;  // its first point on the canvas, until it has been eased in
    bool named = false;                // in this frame
    bool forget = false;
    bool has_pointer = true;
    bool click = false;
    bool hears_escape = false;
    int focus = 0;
    int grabbed = -1;
    std::vector<Place> places;
    std::vector<Place> last_places;
    std::map<std::string, Memory> memory;
    std::map<std::string, Glide, std::less<>> glides;

    void turn_to(std::string_view next, int first_focus);
  };
  struct Aside {
    Page page;
    MenuKeys keys;
  };

  void refresh(Page& page, MenuKeys& its_keys) const;
  const Page& page_of(int pane) const;
  void enter(int pane);
  void leave();
  void ease_in();
  void move_focus();
  void follow_pointer();
  Rect to_pixels(const Rect& rect) const;
  bool take_click(const Rect& rect);
  std::optional<int> neighbour(Vec2 way) const;

  const platform::Platform& platform_;
  audio::Player& audio_;
  const Assets* assets_ = nullptr;
  float seconds_ = 0;
  float clock_ = 0;

  PaneLayout layout_;
  int entered_ = no_pane;
  Page page_;
  std::array<Aside, max_panes> aside_;  // an entered pane has changed places with `page_` and `keys`
  bool wants_text_ = false;
  std::optional<platform::TextField> text_field_;
  MenuKeys everyones_keys_;
  std::vector<Widget> widgets_;
};

// While it lives, that pane is the screen: it has its own origin, scale, page, focus and menu keys. These do
// not nest.
class InPane {
 public:
  InPane(Ui& ui, int pane) : ui_(ui), opacity_(ui.canvas.opacity) { ui.enter(pane); }
  InPane(const InPane&) = delete;
  InPane& operator=(const InPane&) = delete;
  ~InPane() {
    ui_.leave();
    ui_.canvas.opacity = opacity_;
  }

 private:
  Ui& ui_;
  float opacity_;
};

}  // namespace ui
