// The endless modes' ladder: every ranked enemy from the weakest up, and then all again, stronger.
#include "games/dash/rules/level.hpp"

namespace dash {

Encounter rush_encounter(const Content& content, int duels_won, core::Random& random) {
  std::vector<Ref<Enemy>> ladder = content.enemy.refs();
  std::erase_if(ladder, [&](Ref<Enemy> enemy) { return content.enemy[enemy].rank == 0; });
  std::ranges::stable_sort(ladder, {}, [&](Ref<Enemy> enemy) { return content.enemy[enemy].rank; });
  const int rungs = static_cast<int>(ladder.size());
  const int rung = duels_won % rungs;
  const int lap = duels_won / rungs;
  const RushRules& rules = content.rush;
  Encounter encounter{
      {ladder[rung]},
      std::min(rules.first_might + duels_won * rules.might_step + lap * rules.lap_might, most_might)};

  // The escorts are enemies that have been beaten already. A boss has none until its second lap.
  if (lap == 0) ladder.resize(rung);
  std::erase_if(ladder, [&](Ref<Enemy> enemy) { return content.enemy[enemy].boss; });
  const int earned = content.enemy[encounter.enemies[0]].boss ? lap : duels_won / rules.duels_to_escort;
  for (int left = std::min(earned, rules.escorts); left > 0 && !ladder.empty(); --left)
    encounter.enemies.push_back(random.pick(ladder));
  return encounter;
}

}  // namespace dash
