// Runs the horde's benchmarks, and holds their times against the targets.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <iostream>
#include <map>

namespace bench {
namespace {

struct Goal {
  std::string_view what;
  std::string_view time;
  std::string_view over;  // if any, the time that it is divided by
  bool at_least;
  double limit;
};

constexpr std::array<Goal, 9> goals{{
    {"Movement, times as fast as DetourCrowd", "march_detour/10000", "march_siege/10000", true, 15},
    {"Movement, times as fast as Box2D", "march_box2d/10000", "march_siege/10000", true, 8},
    {"Whole tick, times as fast as DetourCrowd", "march_detour/10000", "whole_tick/10000", true, 5},
    {"Movement, cost of ten times the enemies", "march_siege/10000", "march_siege/1000", false, 12},
    {"Whole tick, cost of ten times the enemies", "whole_tick/10000", "whole_tick/1000", false, 12},
    {"Copy and 18 ticks, milliseconds", "copy_and_18_ticks/1000", "", false, 5},
    {"A guest's frame, 99th percentile, ms", "guest_frame/1000/p99_ms", "", false, 8},
    {"A guest sends, kB a second", "guest_frame/1000/up_kB", "", false, 8},
    {"A guest receives, kB a second", "guest_frame/1000/down_kB", "", false, 8},
}};

// Prints as usual, and keeps each benchmark's median CPU time and counters.
class Scorer : public benchmark::ConsoleReporter {
 public:
  Scorer() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median") continue;
      const std::string name = run.run_name.function_name + "/" + run.run_name.args;
      times_[name] = run.GetAdjustedCPUTime();
      for (const auto& [counter, figure] : run.counters) times_[fmt::format("{}/{}", name, counter)] = figure;
      if (run.run_type == Run::RT_Aggregate || run.repetitions == 1) ConsoleReporter::ReportRuns({run});
    }
  }

  void print_goals() const {
    for (const Goal& goal : goals) {
      const auto time = times_.find(goal.time);
      const auto over = times_.find(goal.over);
      if (time == times_.end() || (!goal.over.empty() && over == times_.end())) continue;
      const double figure = goal.over.empty() ? time->second : time->second / over->second;
      const bool met = goal.at_least ? figure >= goal.limit : figure <= goal.limit;
      std::cout << fmt::format("{:<42} {:6.2f}  {} {:<3} {}\n", goal.what, figure,
                               goal.at_least ? "at least" : "at most ", goal.limit, met ? "met" : "MISSED");
    }
  }

 private:
  std::map<std::string, double, std::less<>> times_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  // In a shuffled order, so that a busy spell does not fall on one contestant. Later arguments override
  // these.
  std::string repetitions = "--benchmark_repetitions=5";
  std::string shuffled = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, {repetitions.data(), shuffled.data()});
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  bench::Scorer scorer;
  benchmark::RunSpecifiedBenchmarks(&scorer);
  scorer.print_goals();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "duskwheel-bench-horde: " << error.what() << '\n';
  return 1;
}
