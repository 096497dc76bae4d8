// A person's questions as lists: the go itself, the star, shops, visitors and stakes.
#pragma once

#include "games/party/view/wording.hpp"

namespace party {

struct Answer {
  std::optional<Command> command;
  bool survey = false;  // they want to look over the board first
};

// Lives for one question.
class Menu {
 public:
  Menu(const Setting& setting, const Question& question) : setting_(setting), question_(question) {}

  Answer lay_out(const State& state);

 private:
  struct Row {
    Choice choice;
    bool needs_rival = false;
  };

  std::vector<Row> rows(const State& state) const;
  ui::Caption heading(const State& state) const;
  Wording describe(const State& state, const Row& row) const;
  // Returns the room under its heading, which is `height` high if the screen allows.
  Rect open_panel(const State& state, float width, float height) const;
  ui::Response offer(const Wording& shown, const Row& row, ui::List::Row place) const;
  void explain(const Wording& shown, Rect room) const;
  void explain_beside(const Wording& shown, float width) const;
  bool confirms(const Row& row, int place, bool pressed, const Rect& button);

  const Setting& setting_;
  Question question_;
  std::optional<Command> aiming_;  // chosen, but for its rival
  int tapped_ = -1;                // the row that a finger has asked about
};

}  // namespace party
