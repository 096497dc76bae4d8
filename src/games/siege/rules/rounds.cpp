// Break, wave, break, wave: four waves to a round, until the host's hero falls.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

void announce(Turn& turn, EventKind kind, int amount) {
  turn.emit({.kind = kind, .amount = core::to_float(amount), .index = turn.state.plan.faction.index});
}

void end_round(Turn& turn) {
  announce(turn, EventKind::round_end, turn.state.round);
  regrow(turn);
  tell_everyone(turn, Occasion::victory);
  welcome_newcomers(turn);
  turn.state.round = std::min(turn.state.round + 1, round_limit);
}

void end_wave(Turn& turn) {
  State& state = turn.state;
  const WaveRules& rules = turn.content.waves;
  announce(turn, EventKind::wave_end, state.wave);
  std::erase_if(state.shots, [](const Shot& shot) { return shot.hostile; });
  if (state.wave == waves_per_round) end_round(turn);
  state.wave = state.wave % waves_per_round + 1;
  return_fallen_guests(turn);
  harvest_furniture(turn);
  const float shrunk = rules.longest_break - rules.break_shrink * core::to_float(state.round - 1);
  begin_break(turn,
              std::max(rules.shortest_break, shrunk) * boon_of(turn.content, state.village, Boon::daylight));
}

void step_wave(Turn& turn) {
  State& state = turn.state;
  add_capped(state.fighting_ticks, 1);
  state.longest_wave = std::max(state.longest_wave, state.phase_ticks);
  if (state.setup.horde > 0) return keep_horde(turn);
  if (!state.plan.arrivals.empty()) return send_arrivals(turn);
  if (state.enemies.empty()) return end_wave(turn);

  add_capped(state.straggle_ticks, 1);
  if (state.enraged || state.straggle_ticks < core::to_ticks(turn.content.waves.enrage_after)) return;
  state.enraged = true;
  announce(turn, EventKind::enrage, state.wave);
}

}  // namespace

void begin_break(Turn& turn, float seconds) {
  State& state = turn.state;
  state.phase = Phase::break_;
  state.phase_ticks = 0;
  state.break_ticks = core::to_ticks(seconds);
  state.straggle_ticks = 0;
  state.enraged = false;
  plan_wave(turn);
}

void begin_wave(Turn& turn) {
  turn.state.phase = Phase::wave;
  turn.state.phase_ticks = 0;
  turn.state.gear_dropped = 0;
  for (Hero& hero : present_heroes(turn.state)) {
    hero.ready = false;
    hero.second_wind_spent = false;
  }
  announce(turn, EventKind::wave_start, turn.state.wave);
}

void step_round(Turn& turn) {
  State& state = turn.state;
  if (const Hero& host = state.heroes.front(); !host.alive()) {
    state.phase = Phase::over;
    return turn.emit(EventKind::run_end, host, host.class_.index);
  }
  add_capped(state.phase_ticks, 1);
  if (state.phase == Phase::wave) return step_wave(turn);
  const auto waited_for = [&](const Hero& hero) { return is_waited_for(state, hero); };
  if (break_ticks_left(state) > 0 && std::ranges::any_of(state.heroes, waited_for)) return;
  state.plan.bounty = bounty_on_offer(turn.content, state);
  begin_wave(turn);
}

// A guest who lies fallen in a break has no way to say that they are ready.
bool is_waited_for(const State& state, const Hero& hero) {
  return state.phase == Phase::break_ && !hero.ready && (hero.in_play() || !state.setup.guests);
}

int waves_so_far(const State& state) {
  return (state.round - 1) * waves_per_round + state.wave;
}

int phases_so_far(const State& state) {
  return 2 * waves_so_far(state) + int{state.phase == Phase::wave};
}

Tick break_ticks_left(const State& state) {
  return state.phase == Phase::break_ ? std::max(0, state.break_ticks - state.phase_ticks) : 0;
}

int bounty_on_offer(const Content& content, const State& state) {
  const float left = core::to_float(break_ticks_left(state)) / core::to_float(std::max(1, state.break_ticks));
  return core::round_to_int(100 * content.waves.early_bounty * left);
}

Refused refusal_of(const Content& /*content*/, const State& state, const Hero& hero,
                   const Ready& /*command*/) {
  if (state.phase != Phase::break_) return core::Refusal{"refusal.during_wave"};
  if (hero.ready) return core::Refusal{"refusal.already_ready"};
  return std::nullopt;
}

void carry_out(Turn& /*turn*/, Hero& hero, const Ready& /*command*/) {
  hero.ready = true;
}

}  // namespace siege
