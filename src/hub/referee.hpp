#pragma once

#include <map>

#include "app/commands/game_tools.hpp"

namespace hub {

// Whether the game's poster gives it one.
bool has_leaderboard(const content::Library& library, std::string_view game);

// Judges replays under the built-in rules. A stranger's may cost any time and memory, so a hub does this only
// in a child process: see Examination.
class Referee {
 public:
  Referee(std::vector<commands::GameTools> games, content::Library library)
      : games_(std::move(games)), library_(std::move(library)) {}

  // What is wrong with the replay is the proof's objection. Throws an Error only if the content is broken.
  match::Proof judge(core::Bytes file);

 private:
  match::Proof play(const match::Replay& replay);

  std::vector<commands::GameTools> games_;
  content::Library library_;
  std::map<std::string, commands::GameTools::Prover> provers_;
};

}  // namespace hub
