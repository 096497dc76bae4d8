// Who is coming: four seats, with the people first and CPUs in the rest.
#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

class Guests {
 public:
  // The first person, whose device works the lobby's menu.
  static constexpr Seat host = 0;

  // Whoever is seated stays. If nobody is, the device in use becomes the host's.
  explicit Guests(const Setting& setting);

  void recall(const Setup& setup);
  void write(Setup& setup) const;

  // Lets people join, leave and choose their characters. Returns whether someone asked to join, which is no
  // press for the menu.
  bool attend();
  // Moves on to the next character that can be had. A person may take a CPU's.
  void change_character(Seat seat, int step);
  // A CPU's next level. A person gives the seat up, unless they are the last.
  void change_player(Seat seat);

  int people() const { return people_; }
  bool person(Seat seat) const { return seat < people_; }
  Ref<Character> character(Seat seat) const { return guests_[seat].character; }
  core::BotLevel level(Seat seat) const { return guests_[seat].level; }

 private:
  struct Guest {
    Ref<Character> character;
    core::BotLevel level = core::BotLevel::regular;
  };

  void send_home(Seat seat);
  void reseat(std::optional<ui::Source> newcomer);

  const Setting& setting_;
  ui::Seating& seating_;
  BySeat<Guest> guests_;
  int people_ = 0;
};

}  // namespace party
