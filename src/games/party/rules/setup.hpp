// What the lobby and `--set` choose.
#pragma once

#include "games/party/rules/content.hpp"

namespace party {

constexpr int fewest_turns = 10;
constexpr int most_turns = 50;

// The level at which a bot plays each seat. One with none plays at whatever level it was asked to.
struct Cpus {
  BySeat<std::optional<core::BotLevel>> levels;
};
DW_FIELDS(Cpus, levels)
// Also reads a list of four levels, or "expert,novice,novice,novice".
void decode_custom(const core::Value& value, Cpus& cpus, core::Decoder& decoder);

struct Setup {
  BoardChoice board;
  int turns = 20;
  int humans = 1;  // they take the first seats
  Cpus cpus;
  std::vector<Ref<Character>> characters;  // by seat; the rest are filled in
  std::optional<Ref<Minigame>> minigame;   // to play only that
  bool night = false;                      // for a minigame on its own
};
DW_FIELDS(Setup, board, turns, humans, cpus, characters, minigame, night)
void check(const Setup& setup, core::Check& that);

}  // namespace party
