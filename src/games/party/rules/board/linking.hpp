// From a draft's names and lists to a board's indices.
#pragma once

#include "games/party/rules/board/plan.hpp"

namespace party {

struct Mistake {
  std::string pointer;  // a JSON pointer into the draft
  std::string cause;
};

// The board, but for its keepers. It is only fit to use if there are no mistakes.
struct Linked {
  Board board;
  std::vector<Mistake> mistakes;
};

Linked link_up(const BoardDraft& draft);

// The same mistakes, or if there are none, the flaws that a survey finds.
std::vector<Mistake> mistakes_in(const BoardDraft& draft);

}  // namespace party
