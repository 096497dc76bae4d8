#include "dash/run/trial.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash {
namespace {

// Knows of a thing only a quarter of a second after it comes into plain view, and presses each key late.
class LatePlayer {
 public:
  explicit LatePlayer(core::Seed seed) : sprinter_(flawless, seed), random_(core::Random::from(seed)) {}

  Moves play(const Trial& trial) {
    constexpr Tick latest = 8;
    ++tick_;
    const Moves wanted = sprinter_.play(trial.content, known_part(trial), trial.sides);
    Moves moves{.ducking = wanted.ducking && trial.run.runner.gait == Gait::sliding};
    for (const Move move : core::enum_values<Move>) {
      Tick& due = due_[static_cast<int>(move)];
      if (wanted.has(move) && due < tick_) due = tick_ + random_.between(0, latest);
      if (due == tick_ && move != Move::boost) moves.press(move);
    }
    return moves;
  }

 private:
  // From a camera a little lower and nearer than the game's.
  static bool is_in_view(const Trial& trial, const Thing& thing) {
    constexpr float eye_height = 5;
    constexpr float eye_behind = 9;
    constexpr float seconds_of_sight = 1.5F;
    const Runner& runner = trial.run.runner;
    const auto range = [&](Span at) { return to_metres(at - runner.at) + eye_behind; };
    if (to_metres(thing.at - runner.at) > runner.speed * seconds_of_sight) return false;
    const float middle = thing.obstacle ? trial.content.obstacle[*thing.obstacle].height / 2 : thing.height;
    return std::ranges::none_of(running::things_between(trial.run.track, runner.at, thing.at - 1),
                                [&](const Thing& nearer) {
                                  if (!nearer.obstacle || nearer.lane != thing.lane) return false;
                                  const Obstacle& screen = trial.content.obstacle[*nearer.obstacle];
                                  const float share = (range(nearer.at) + screen.length) / range(thing.at);
                                  return core::mix(eye_height, middle, share) < screen.height;
                                });
  }

  Run known_part(const Trial& trial) {
    constexpr Tick reaction = 15;
    Run run = trial.run;
    std::erase_if(run.track.things, [&](const Thing& thing) {
      if (!seen_.contains(thing.id) && is_in_view(trial, thing)) seen_[thing.id] = tick_;
      return !seen_.contains(thing.id) || tick_ < seen_[thing.id] + reaction;
    });
    return run;
  }

  Sprinter sprinter_;
  core::Random random_;
  Tick tick_ = 0;
  std::array<Tick, move_count> due_{};
  std::map<core::Id, Tick> seen_;
};

TEST(FairTracks, ALatePlayerWhoKnowsOnlyWhatIsInViewClearsThemAtTheStorysPace) {
  constexpr int runs = 7;
  Trial trial({every_type});
  trial.add_foe(10, {"shot_bolt", "shot_wave", "shot_sweep"});
  for (int difficulty = 1; difficulty <= hardest_difficulty; ++difficulty) {
    int arrivals = 0;
    int stumbles = 0;
    for (int seed = 0; seed < runs; ++seed) {
      trial.start({trial.content.zone.ref(seed % 7), {.difficulty = difficulty, .pace = 110}, Finish::ambush},
                  seed);
      LatePlayer player(seed);
      while (trial.alive()) trial.step(player.play(trial));
      arrivals += trial.run.result == RunResult::arrived ? 1 : 0;
      stumbles += trial.sides.stumbles;
    }
    EXPECT_GE(arrivals, runs - 1) << difficulty;
    EXPECT_LE(stumbles, runs) << difficulty;
  }
}

}  // namespace
}  // namespace dash
