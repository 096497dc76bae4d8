// The list of minigames. Each is a struct of tuning from content, which names its `Play` (what changes), its
// `Beat`s and its `group`, with two functions: `begin` and `step`.
#pragma once

#include <boost/mp11/algorithm.hpp>

#include "games/party/rules/minigames/bakery_rush.hpp"
#include "games/party/rules/minigames/barrel_run.hpp"
#include "games/party/rules/minigames/beach_volley.hpp"
#include "games/party/rules/minigames/bell_choir.hpp"
#include "games/party/rules/minigames/broadside.hpp"
#include "games/party/rules/minigames/cog_sumo.hpp"
#include "games/party/rules/minigames/crate_stack.hpp"
#include "games/party/rules/minigames/cuckoo_clock.hpp"
#include "games/party/rules/minigames/harbour_regatta.hpp"
#include "games/party/rules/minigames/lamplighters.hpp"
#include "games/party/rules/minigames/lighthouse.hpp"
#include "games/party/rules/minigames/minute_hand.hpp"
#include "games/party/rules/minigames/net_haul.hpp"
#include "games/party/rules/minigames/quick_chime.hpp"

namespace party {

using MinigameRules =
    std::variant<CogSumo, MinuteHand, Lamplighters, HarbourRegatta, BellChoir, CrateStack, BarrelRun,
                 Lighthouse, CuckooClock, BeachVolley, BakeryRush, NetHaul, QuickChime, Broadside>;

template <class Rules>
using PlayOf = typename Rules::Play;
using Play = boost::mp11::mp_transform<PlayOf, MinigameRules>;

// What the stick and the buttons do for one side, as the rules card says. One that does nothing is left
// empty.
struct Handling {
  std::string role;  // if the sides differ
  std::string move;
  std::string act;
  std::string other;
};
DW_FIELDS(Handling, role, move, act, other)

struct Minigame {
  static constexpr std::string_view table = "minigame";
  std::string name;
  std::string goal;
  std::string at_night;  // what changes then, if anything
  core::ModelId icon;
  float seconds = 30;              // at most
  std::vector<Handling> controls;  // one for all, or one for each side
  MinigameRules rules;

  Group group() const {
    return std::visit([](const auto& held) { return held.group; }, rules);
  }
};
DW_FIELDS(Minigame, name, goal, at_night, icon, seconds, controls, rules)
void check(const Minigame& game, core::Check& that);

// In seconds.
struct ContestPace {
  float card = 1;  // at least
  float count = 1;
  int counts = 3;
  float whistle = 2;
};
DW_FIELDS(ContestPace, card, count, counts, whistle)
void check(const ContestPace& pace, core::Check& that);

// How well a CPU of one level handles a minigame.
struct Knack {
  float reaction = 0.3F;  // seconds
  float slip = 0.1F;      // the chance of a plain mistake
  float skill = 0.5F;     // from 0 to 1, for all else
};
DW_FIELDS(Knack, reaction, slip, skill)
void check(const Knack& knack, core::Check& that);

}  // namespace party
