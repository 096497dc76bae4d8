#include "games/quest/view/play/conductor.hpp"

namespace quest {

std::string_view Conductor::choose(const Content& content, const State& state, std::string_view of_the_place,
                                   float seconds) {
  battle_left_ = std::max(battle_left_ - seconds, 0.0F);
  if (battle_left_ == 0) battle_ = {};
  for (const Who who : both_heroes) {
    if (!state.is_played(who)) continue;
    for (const Monster& monster : state.site(who).monsters) {
      const bool is_boss = content.monster[monster.breed].is_boss();
      const bool is_near = core::within(monster.body.at, state.hero(who).body.at, look_.fight_range);
      if (monster.mood == Mood::idle || (!is_boss && !is_near)) continue;
      if (battle_ != look_.boss) battle_ = is_boss ? look_.boss : look_.fight;
      battle_left_ = look_.lingers;
    }
  }
  if (state.outcome == core::Outcome::won) return look_.ending;
  if (!state.cinematics.empty()) {
    const std::string& own = content.cinematic[state.cinematics.front().scene].music;
    if (!own.empty()) return own;
  }
  return battle_.empty() ? of_the_place : battle_;
}

}  // namespace quest
