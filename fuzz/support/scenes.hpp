// Where the saves, the replays and the mods of each game are tried.
#pragma once

#include "support/game.hpp"

namespace fuzz {

struct Staged {
  std::string id;
  const Game& (*game)();
  std::vector<Scene> scenes;
};

inline std::vector<Staged> staged_games() {
  std::vector<Scene> party{{{"humans=0"}, 400}, {{"humans=0", "board=tidewheel_harbour"}, 1500}};
  const core::Catalog catalog = built_in_library().catalog("party");
  for (const std::string& minigame : catalog.ids("minigame"))
    party.push_back({{"humans=0", "minigame=" + minigame}, 600});
  return {
      {"siege", siege_game, {{{}, 120}, {{"players=2", "round=4", "horde=12"}, 240}}},
      {"party", party_game, party},
      {"dash",
       dash_game,
       {{{"mode=career"}, 1},
        {{"mode=only_dash"}, 400},
        {{"mode=only_duel"}, 300},
        {{"stage=slagjaw"}, 300}}},
      {"trails",
       trails_game,
       {{{"career=true"}, 1}, {{}, 400}, {{"stage=orrery"}, 120}, {{"stage=stoker"}, 200}}},
      {"quest",
       quest_game,
       {{{}, 60}, {{"players=2", "chapter=3", "map=moor", "hour=23"}, 60}, {{"chapter=4", "map=forge"}, 60}}},
  };
}

}  // namespace fuzz
