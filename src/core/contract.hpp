// The words that every game's rules share with the engine. match/game.hpp says how they fit together.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

namespace core {

// A player's place in a match, from 0.
using Seat = std::int32_t;

// Names one thing in a state for as long as it exists, wherever it moves in its array. 0 is nothing.
using Id = std::uint32_t;

// What happened during one tick. Rules only ever add to it.
template <class Event>
using Events = std::vector<Event>;

DW_ENUM(Outcome, playing, won, lost, finished)
DW_ENUM(BotLevel, novice, regular, expert)

template <class Summary>
struct Status {
  Outcome outcome = Outcome::playing;
  std::int64_t score = 0;
  Summary summary;
};

// Why a command cannot run: a text key, and what fills its {amount}, {subject} and {source}. The views must
// outlive the refusal, so they point at literals or into the content.
struct Refusal {
  std::string_view reason;
  std::int64_t amount = 0;
  std::string_view subject;
  std::string_view source;  // where to get a subject that is lacking
};

}  // namespace core
