#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/value.hpp"

namespace store {

// Why a run is unranked. A mark is saved with the run and never comes off.
struct Marks {
  bool imported = false;
  bool modded = false;
  bool bot = false;
  bool special = false;  // started with settings that the game does not rank

  bool ranked() const { return !imported && !modded && !bot && !special; }
};
DW_FIELDS(Marks, imported, modded, bot, special)

// What is known about a run besides its state.
struct Run {
  std::uint64_t id = 0;
  std::uint64_t owner = 0;  // the profile's id
  core::Seed seed = 0;
  core::Value setup;  // the game's Setup, by field name
  std::vector<std::string> names;
  Marks marks;
  std::vector<std::string> character_ids;  // by seat, for guests. They are secrets, and only a save has them.
};
DW_FIELDS(Run, id, owner, seed, setup, names, marks, character_ids)

}  // namespace store
