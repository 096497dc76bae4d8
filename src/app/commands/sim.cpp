#include <fmt/format.h>

#include <mutex>

#include "app/commands/commands.hpp"
#include "app/commands/progress_bar.hpp"
#include "app/commands/results.hpp"
#include "platform/worker.hpp"

namespace commands {
namespace {

constexpr int most_runs = 100'000;

struct SimOptions {
  MatchOptions match;
  int runs = 1;
  int ticks = 8 * 3600 * core::ticks_per_second;
  platform::Path record;
  bool paranoid = false;
  bool json = false;
};

// Gathers runs as they end on any thread, and prints them in order of seed.
class Tally {
 public:
  Tally(const Context& context, const SimOptions& options)
      : context_(context),
        json_(options.json),
        bar_(context.err, context.err_is_terminal, options.runs),
        runs_(options.runs) {}

  void add_ticks(core::Tick ticks) {
    const std::scoped_lock lock(mutex_);
    bar_.add_ticks(ticks);
  }

  // A run has either a result or a failure.
  void add(int index, std::optional<Result> result, std::string failure) {
    const std::scoped_lock lock(mutex_);
    runs_[index] = {std::move(result), std::move(failure)};
    for (; next_ < runs_.size() && (runs_[next_].result || !runs_[next_].failure.empty()); ++next_) {
      print(runs_[next_]);
    }
    bar_.finish_run();
  }

  int finish() {
    bar_.erase();
    if (!json_) context_.out << results_table(results_);
    return results_.size() == runs_.size() ? exit_success : exit_failure;
  }

 private:
  struct Ending {
    std::optional<Result> result;
    std::string failure;
  };

  void print(const Ending& run) {
    if (json_ || !run.result) bar_.erase();
    if (!run.result) {
      context_.err << "duskwheel: " << run.failure << '\n';
      return;
    }
    results_.push_back(*run.result);
    if (json_) context_.out << json_line(*run.result) << std::flush;
  }

  const Context& context_;
  bool json_;
  std::mutex mutex_;
  ProgressBar bar_;
  std::vector<Ending> runs_;
  std::size_t next_ = 0;
  std::vector<Result> results_;
};

int run_sim(const Context& context, const SimOptions& options) {
  const bool recording = !options.record.empty();
  if (recording && options.runs > 1) throw UsageError("--record keeps one run; leave out --runs");
  const GameTools& game = context.game(options.match.game);
  const auto simulate = game.simulator(context.install(Data::none).library, options.match.assignments);

  Tally tally(context, options);
  core::Bytes replay;
  platform::run_on_all_cores(options.runs, [&](int index) {
    const Trial trial{.seed = options.match.seed.value_or(1) + index,
                      .level = options.match.bot.value_or(core::BotLevel::regular),
                      .most_ticks = options.ticks,
                      .paranoid = options.paranoid,
                      .replay = recording ? &replay : nullptr,
                      .progress = [&](core::Tick ticks) { tally.add_ticks(ticks); }};
    try {
      tally.add(index, Result{game.id, trial.seed, simulate(trial)}, {});
    } catch (const std::exception& error) {
      tally.add(index, std::nullopt, fmt::format("seed {}: {}", trial.seed, error.what()));
    }
  });
  const int status = tally.finish();
  if (recording) platform::replace_file(options.record, replay);
  return status;
}

}  // namespace

void add_sim(CommandLine& line) {
  const auto options = std::make_shared<SimOptions>();
  line.add("sim", "Let bots play with no window, on all cores",
           [&line, options] { return run_sim(line.context(), *options); })
      .match(options->match)
      .number("--runs", options->runs, 1, most_runs, "How many runs, with seeds counting up (default 1)")
      .number("--ticks", options->ticks, 0, match::max_tick,
              "Stop each run here; 60 make a second (default 8 hours)")
      .path("--record", options->record, "FILE", "Write the run's replay")
      .flag("--paranoid", options->paranoid, "Save, reload and roll back at random, and compare")
      .flag("--json", options->json, "Print one line of JSON per run");
}

}  // namespace commands
