#include "games/siege/view/soundscape.hpp"

namespace siege {

void play_soundscape(const Setting& setting, const State& state) {
  audio::Player& audio = setting.stage.audio;
  const Hero& hero = setting.hero(state);
  switch (state.phase) {
    case Phase::break_: audio.music("siege_day"); break;
    case Phase::wave: audio.music(state.wave == waves_per_round ? "siege_boss" : "siege_night"); break;
    case Phase::over: audio.music("siege_elegy"); break;
  }
  audio.loop(state.phase == Phase::break_ ? "birds" : "crickets");
  const Vec2 to_fire = village_fire.centre - hero.body.position;
  audio.loop("fire", {.gain = core::smoothstep(12, 1, core::length(to_fire)),
                      .pan = std::clamp(to_fire.x / 12, -0.8F, 0.8F)});
  if (hero.alive() && hero.health < stats_of(setting.content, hero).full_health * 0.3F)
    audio.loop("heartbeat");
}

}  // namespace siege
