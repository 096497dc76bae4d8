// Any game, behind one interface. Each function throws an Error for what the game refuses, and plays a moment
// of whatever it accepts.
#pragma once

#include "match/rulebook.hpp"
#include "support/subject.hpp"

namespace fuzz {

// Somewhere that a bot can get to in a moment.
struct Scene {
  std::vector<std::string> setup;  // as for `--set`
  int ticks = 0;
};

struct Played {
  core::Value state;
  core::Bytes replay;  // of what follows that state
};

class Game {
 public:
  virtual ~Game() = default;

  virtual const match::Stamp& stamp() const = 0;
  virtual core::Value usual_setup() const = 0;
  virtual Played play(const Scene& scene) const = 0;

  virtual void resume(const core::Value& state, const match::Stamp& written) const = 0;
  virtual void watch(core::Bytes replay) const = 0;
  // As `--set KEY=FILE` does, for a file with these tables.
  virtual void start_own(const std::string& key, const core::Value& tables) const = 0;
  // Starts a match under other content, and resumes a state that was saved under the built-in content.
  virtual void play_modded(const content::Library& library, const std::vector<std::string>& setup,
                           const core::Value& old_state) const = 0;
};

const Game& siege_game();
const Game& party_game();
const Game& dash_game();
const Game& trails_game();
const Game& quest_game();

}  // namespace fuzz
