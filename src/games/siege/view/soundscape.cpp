#include "games/siege/view/soundscape.hpp"

namespace siege {

void play_soundscape(const Setting& setting, const State& state, Phase phase) {
  audio::Player& audio = setting.stage.audio;
  switch (phase) {
    case Phase::break_: audio.music("siege_day"); break;
    case Phase::wave: audio.music(state.wave == waves_per_round ? "siege_boss" : "siege_night"); break;
    case Phase::over: audio.music("siege_elegy"); break;
  }
  audio.loop(phase == Phase::break_ ? "birds" : "crickets");
  const Vec2 to_fire = village_fire.centre - setting.listener(state);
  audio.loop("fire", {.gain = core::smoothstep(12, 1, core::length(to_fire)),
                      .pan = std::clamp(to_fire.x / 12, -0.8F, 0.8F)});
  if (setting.in_peril(state)) audio.loop("heartbeat");
}

}  // namespace siege
