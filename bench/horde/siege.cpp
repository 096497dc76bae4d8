// Siege's own code, as it ships.
#include "games/siege/rules/siege.hpp"

#include "games/siege/rules/enemy_mechanics.hpp"
#include "games/siege/rules/terrain.hpp"
#include "march.hpp"
#include "store/mods.hpp"

namespace bench {
namespace {

using siege::Siege;

const siege::Content& shipped_content() {
  static const siege::Content content = [] {
    core::Problems problems;
    siege::Content loaded =
        Siege::load(store::install(store::find_built_in_content(), {}, {}).library, problems);
    if (!problems.empty()) throw core::Error(problems);
    return loaded;
  }();
  return content;
}

// All that enemies do in a tick: choosing targets, steering, keeping apart and colliding.
class Enemies {
 public:
  explicit Enemies(std::span<const Vec2> start) {
    const core::Ref<siege::EnemyKind> kind = content_.enemy.find("gnasher").value();
    content_.enemy.entries[kind.index].radius = agent_radius;
    content_.enemy.entries[kind.index].speed = agent_speed;
    state_.world = {.half_size = state_.world.half_size};
    state_.terrain = std::make_shared<const siege::Terrain>(content_, state_.world);
    for (const Vec2 place : start) spawn_enemy(turn_, kind, place);
  }

  void step() {
    ++state_.tick;
    events_.clear();
    step_enemies(turn_);
  }

  std::vector<Vec2> places() const {
    std::vector<Vec2> all(state_.enemies.size());
    std::ranges::transform(state_.enemies, all.begin(),
                           [](const siege::Enemy& enemy) { return enemy.body.position; });
    return all;
  }

 private:
  siege::Content content_ = shipped_content();
  siege::State state_ = Siege::start(content_, {}, 1);
  core::Events<siege::Event> events_;
  siege::Turn turn_{content_, state_, events_};
};

// The hero shoots northwards over the walls.
void play(siege::State& state, int ticks, core::Events<siege::Event>& events) {
  siege::Input input;
  input.hold(siege::Button::attack);
  input.set_aim({0, -1});
  for (int tick = 0; tick < ticks; ++tick) {
    events.clear();
    Siege::step(shipped_content(), state, {&input, 1}, events);
  }
}

// Ten seconds in, when the horde has closed up and the fight is at its thickest.
siege::State besieged_by(int enemies, core::Events<siege::Event>& events) {
  siege::State state = Siege::start(shipped_content(), {.horde = enemies}, 1);
  play(state, 10 * core::ticks_per_second, events);
  return state;
}

void whole_tick(benchmark::State& run) {
  core::Events<siege::Event> events;
  siege::State state = besieged_by(static_cast<int>(run.range(0)), events);
  while (run.KeepRunning()) play(state, 1, events);
  run.counters["markers"] = static_cast<double>(state.markers.size());
  run.counters["shots"] = static_cast<double>(state.shots.size());
  run.counters["kills"] = state.kills;
}

// What a late input costs online play. The copy is a new one, with none of its working memory.
void copy_and_18_ticks(benchmark::State& run) {
  core::Events<siege::Event> events;
  siege::State confirmed = besieged_by(static_cast<int>(run.range(0)), events);
  while (run.KeepRunning()) {
    siege::State guess = confirmed;
    play(guess, 18, events);
    confirmed = std::move(guess);
  }
}

BENCHMARK(march<Enemies>)->Name("march_siege")->Arg(1000)->Arg(10'000)->Apply(per_tick);
BENCHMARK(whole_tick)->Arg(1000)->Arg(10'000)->Apply(per_tick);
BENCHMARK(copy_and_18_ticks)->Arg(1000)->Iterations(50)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
