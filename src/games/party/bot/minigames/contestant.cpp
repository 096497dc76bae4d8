#include "games/party/bot/minigames/contestant.hpp"

namespace party {

Input Competitor::play(const core::Table<Minigame>& games, const Knack& knack, const Contest& contest) {
  if (!contest.round.plays(wits_.seat)) return {};
  if (contest.phase == Phase::card && !contest.ready[wits_.seat]) return {.command = Command{Verb::ready}};
  if (contest.phase != Phase::playing) return {};

  const Minigame& game = games[contest.game];
  if (!contestant_ || contest.game != game_ || contest.round.age < last_age_) {
    contestant_ = std::visit([](const auto& rules) { return contestant_for(rules); }, game.rules);
    wits_.knack = knack;
    wits_.until_glance = wits_.reaction();
  }
  game_ = contest.game;
  last_age_ = contest.round.age;
  return contestant_->play_in(game, contest, wits_);
}

}  // namespace party
