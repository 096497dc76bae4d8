#include "games/siege/rules/mechanics.hpp"

namespace siege {

Mood mood_of(const Content& content, const State& state, Ref<Trade> trade) {
  const VillageRules& rules = content.village;
  const Village& village = state.village;
  if (!village.walls_stand()) return {};
  const float forgotten =
      core::to_seconds(village.calm) * boon_of(content, village, Boon::calm) / rules.calm_time;
  return {
      .furniture =
          rules.furniture_mood * core::saturate(base_quality(content, village, trade) / rules.full_quality),
      .walls = rules.walls_mood * core::saturate(village.health / full_wall_health(content, village.tier)),
      .calm = rules.calm_mood * core::saturate(forgotten)};
}

void step_happiness(Turn& turn) {
  // A meter moves too slowly for anyone to see the difference from every tick.
  constexpr Tick mood_ticks = 15;
  if (turn.state.tick % mood_ticks != 0) return;
  const VillageRules& rules = turn.content.village;
  const float fall = rules.happiness_rate * core::to_seconds(mood_ticks);
  // A crowded village is slower to cheer up.
  const float rise = fall * boon_of(turn.content, turn.state.village, Boon::cheer) /
                     (1 + rules.slower_per_guest * guests(turn.state));
  for (Station& station : turn.state.village.stations) {
    if (!station.keeper) continue;
    const float goal = mood_of(turn.content, turn.state, station.trade).total();
    float& happiness = station.keeper->happiness;
    happiness = core::approach(happiness, goal, happiness < goal ? rise : fall);
  }
}

void lose_happiness(Village& village, float amount) {
  for (Station& station : village.stations) {
    if (station.keeper) station.keeper->happiness = core::saturate(station.keeper->happiness - amount);
  }
}

}  // namespace siege
