// How a question and its choices are put to a person, with the odds and the warnings that bear on them.
#pragma once

#include "games/party/view/pieces.hpp"

namespace party {

struct Wording {
  ui::Caption caption;
  std::string caveat;
  int star_percent = 0;  // the chance that the move concerned passes the star
};

ui::Caption heading_of(const Setting& setting, const State& state, const Question& question);
Wording word_choice(const Setting& setting, const State& state, const Question& question,
                    const Choice& choice);
// The command's rival, as the one to aim it at.
Wording word_target(const Setting& setting, const State& state, const Command& command);

}  // namespace party
