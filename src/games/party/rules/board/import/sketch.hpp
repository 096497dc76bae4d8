// A foreign board on its way to becoming one of ours. Each stage has a file, and import.cpp runs them in
// order.
#pragma once

#include <set>

#include "games/party/rules/board/board.hpp"

namespace party {

struct Sketch {
  static constexpr int added = -1;

  // What was changed or left behind, and at which of the file's spaces.
  struct Loss {
    std::string what;
    std::set<int> spaces;
  };

  Board board;
  std::vector<int> numbers;  // by place: its index in the file, or `added`
  std::vector<Loss> losses;

  Place add(Node node, int number = added);
  // Drops the places that the start does not lead to.
  void keep_reachable();
  void lose(std::string_view what, int number = added);
  std::vector<std::string> loss_lines() const;
};

// The places that the start leads to, still in pixels. Throws an Error for a file that is not such a board.
Sketch read_planner_board(std::string_view json);

// From pixels to metres, round the origin.
void scale_to_town(Sketch& sketch);
// Pushes apart places that overlap.
void spread_out(Board& board);

// Opens gates both ways, leads dead ends and traps back into play, and sees to the star sites.
void mend(Sketch& sketch);

// The board as a plan in TOML. It has no gears or landmarks.
std::string plan_text(const Sketch& sketch);

}  // namespace party
