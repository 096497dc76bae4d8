// A game's actions, and the keys and buttons that the players have put them on.
#pragma once

#include "ui/look.hpp"

namespace ui {

// The names of the controls for each action that a player has changed, as the settings file holds them. The
// keys of the keyboard's second half go under "<action>_second".
using Rebindings = std::map<std::string, std::vector<std::string>>;

// Where an action can be bound. `keys` includes the mouse, and is the first half of a shared keyboard.
DW_ENUM(Column, keys, second_keys, pad)

class Bindings {
 public:
  // `actions` must outlive this.
  Bindings(const core::Table<Action>& actions, const Rebindings& rebindings);

  const core::Table<Action>& actions() const { return *actions_; }
  // Whether the game has keys for a second person at the keyboard.
  bool splits_keyboard() const;

  std::vector<Control> bound(std::string_view action, Column column) const;
  // All that does `action` on that source. A whole keyboard has the keys of both halves.
  std::vector<Control> bound(std::string_view action, Source source) const;
  // What works a menu that is given to that source: its own actions first, then the usual keys.
  MenuMap menu_map(Source source) const;

  // Puts `action` on `control` alone in that column. Whichever action had it is given the old one if it would
  // be left with none.
  void rebind(std::string_view action, Column column, Control control);
  // What differs from the content's own bindings.
  Rebindings rebindings() const;
  // Every name that `Rebindings` may hold.
  std::vector<std::string_view> names() const;

 private:
  struct Entry {
    std::string action;
    std::string name;  // in the settings file
    bool second = false;
    std::vector<Control> defaults;
    std::vector<Control> controls;
  };

  void add(Entry entry, const Rebindings& rebindings);

  const core::Table<Action>* actions_;
  std::vector<Entry> entries_;
};

}  // namespace ui
