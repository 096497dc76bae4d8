// Party's whole matches, and its frames on each board and in each minigame.
#include "app/commands/command_line.hpp"
#include "timed_window.hpp"

namespace bench {
namespace {

std::string party_id(std::string_view table, std::int64_t index) {
  return built_in_content().library.catalog("party").ids(table).at(static_cast<std::size_t>(index));
}

// Twenty turns by four experts, minigames included, with a new seed each time.
void party_match(benchmark::State& state) {
  const std::vector<commands::GameTools> games = commands::built_in_games();
  const auto simulate =
      std::ranges::find(games, "party", &commands::GameTools::id)->simulator(built_in_content().library, {});
  commands::Trial trial{.level = core::BotLevel::expert,
                        .most_ticks = std::numeric_limits<core::Tick>::max()};
  while (state.KeepRunning()) {
    ++trial.seed;
    benchmark::DoNotOptimize(simulate(trial));
  }
}
BENCHMARK(party_match)->Iterations(20)->Unit(benchmark::kMillisecond);

// One frame in every twelve of those that show the board, which covers a day, a night and the changes
// between.
void party_board_on_low(benchmark::State& state) {
  const std::string board = party_id("board", state.range(0));
  TimedWindow window("party", {"humans=0", "board=" + board});
  window.warm_up();
  while (state.KeepRunning()) {
    do window.skip(11);
    while (window.app().ui.page_name() != "play" && window.app().ui.page_name() != "pause");
    window.time_frame(state);
  }
  window.report(state, board);
}
BENCHMARK(party_board_on_low)
    ->DenseRange(0, 1)
    ->Iterations(600)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// By night, when there are most lamps.
void party_minigame_on_low(benchmark::State& state) {
  const std::string game = party_id("minigame", state.range(0));
  TimedWindow window("party", {"humans=0", "night=true", "minigame=" + game});
  window.skip(300);
  window.warm_up();
  while (state.KeepRunning()) {
    window.skip(3);
    window.time_frame(state);
  }
  window.report(state, game);
}
BENCHMARK(party_minigame_on_low)
    ->DenseRange(0, 13)
    ->Iterations(100)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
