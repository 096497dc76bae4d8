// A CPU's answer to a question on the board.
#pragma once

#include "games/party/bot/appraiser.hpp"

namespace party {

// The open choice that seems to gain the appraiser most. The question must be the present moment.
Command best_answer(const Appraiser& appraiser, const Question& question, core::Random& random);

}  // namespace party
