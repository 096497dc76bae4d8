#include "games/siege/rules/mechanics.hpp"

namespace siege {

Mood mood_of(const Content& content, const State& state) {
  // The most that each cause can give. Together they fill the meter.
  constexpr Mood best{.home = 0.3F, .walls = 0.4F, .calm = 0.3F};
  const Village& village = state.village;
  if (!village.walls_stand()) return {};
  return {best.home, best.walls * core::saturate(village.health / full_wall_health(content, village.tier)),
          best.calm * core::saturate(core::to_seconds(village.calm) / content.village.calm_time)};
}

void step_happiness(Turn& turn) {
  const Mood mood = mood_of(turn.content, turn.state);
  const float goal = core::saturate(mood.home + mood.walls + mood.calm);
  const float step = turn.content.village.happiness_rate * core::tick_seconds;
  for (Station& station : turn.state.village.stations) {
    if (!station.keeper) continue;
    float& happiness = station.keeper->happiness;
    // A crowded village is slower to cheer up.
    happiness =
        core::approach(happiness, goal, happiness < goal ? step / (1 + guests(turn.state) / 2) : step);
  }
}

void lose_happiness(Village& village, float amount) {
  for (Station& station : village.stations) {
    if (station.keeper) station.keeper->happiness = core::saturate(station.keeper->happiness - amount);
  }
}

}  // namespace siege
