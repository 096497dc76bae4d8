// Who holds which device, for up to four people at one screen.
#pragma once

#include "ui/controls.hpp"
#include "ui/ui.hpp"

namespace ui {

using core::Seat;

constexpr int max_seats = 4;

// One of the players of an online match.
struct Companion {
  std::string name;
  bool present = false;
  std::optional<int> ping;  // in milliseconds; the host has none
  bool lagging = false;     // and about to be removed for it
};

// A seat that is empty, as a CPU's is, presses nothing. So does any number that is no seat.
class Seating {
 public:
  // `ui` and `actions` must outlive this.
  Seating(Ui& ui, const core::Table<Action>& actions, const Rebindings& rebindings)
      : bindings(actions, rebindings), ui_(ui) {}

  bool seated(Seat seat) const { return chair(seat).source.has_value(); }
  int people() const;
  Controls& controls(Seat seat) { return chair(seat).controls; }
  // Whether the seat is played by touch, and so needs `touch_controls`.
  bool by_touch(Seat seat) const;
  // How far the seat has moved a captured mouse or a finger in this frame, in about pixels, with y down.
  Vec2 look(Seat seat) const { return seat == looker_ ? ui_.devices.travel() + ui_.touch.look() : Vec2(0); }
  // With nobody seated, whoever is watching counts.
  bool anyone_holds(std::string_view action) const;
  // The controls to draw for these actions on the seat's own device; for an empty seat, on the one in use.
  // There are none for touch.
  std::vector<Control> shown(Seat seat, std::initializer_list<std::string_view> actions) const;
  // "Pad 2" or "Keyboard, left", translated. Empty for an empty seat.
  std::string device_name(Seat seat) const;

  // Call before `Ui::page`, in each frame in which only that seat may work the page. Its prompts then show
  // that seat's buttons. While the page has something to focus, the seat's `controls` are neither held nor
  // taken. Each pane's page may be given to a seat of its own.
  void give_menu(Seat seat);
  // For a page on which everyone chooses at once.
  MenuKeys& menu_keys(Seat seat) { return chair(seat).keys; }

  // The device that the seat was taken with.
  std::optional<Source> source(Seat seat) const { return chair(seat).source; }
  // A free device on which someone asked to join in this frame.
  std::optional<Source> newcomer() const;
  // What a newcomer may press: a pad's button, and a key while the keyboard has room.
  std::vector<Control> ways_to_join() const;
  // The keyboard is split when its second half sits down, and is whole again when either half leaves.
  void sit(Seat seat, Source source);
  void leave(Seat seat);
  void clear();

  // The rest is for the app.

  // Once a frame, before any page. See `Controls::read`.
  void read(float dead_zone, bool live);
  // Empties all other seats, and seats a lone person.
  void keep_only(const std::vector<Seat>& seats);
  // A pad that is unplugged leaves its seat, which is returned, and the next to be plugged in takes it. A
  // lone person stays seated.
  std::optional<Seat> plug(const platform::PadChanged& change);
  // Whether someone who has the mouse at hand is playing, and in no menu.
  bool can_look() const { return looker_ && !by_touch(*looker_); }
  // The pad that the seat is playing with, if any.
  std::optional<int> pad_of(Seat seat) const;

  Bindings bindings;
  // By seat, while the match is open to guests or is someone else's. Otherwise empty.
  std::vector<Companion> company;

 private:
  struct Chair {
    std::optional<Source> source;
    std::optional<int> lost_pad;
    Controls controls;
    MenuKeys keys;
  };

  static std::size_t index_of(Seat seat) { return seat >= 0 && seat < max_seats ? seat : max_seats; }
  Chair& chair(Seat seat) { return chairs_[index_of(seat)]; }
  const Chair& chair(Seat seat) const { return chairs_[index_of(seat)]; }
  std::optional<Seat> holder(Source source) const;
  // What the seat answers to: a lone person may pick up anything.
  Source heard(Seat seat) const;
  std::vector<Control> joining_keys() const;

  Ui& ui_;
  std::array<Chair, max_seats + 1> chairs_;  // the last is always empty
  Controls watcher_;
  std::map<int, Seat> menu_seats_;  // by pane
  std::optional<Seat> looker_;
};

}  // namespace ui
