// Quest's frames in one window and in two, and as the heroes cross borders.
#include <chrono>

#include "games/quest/rules/state.hpp"
#include "timed_window.hpp"

namespace bench {
namespace {

// A city, a wild map and a dungeon, each in the chapter that keeps the bot busy there.
struct QuestPlace {
  std::string_view map;
  int chapter;
};
constexpr auto quest_places = std::to_array<QuestPlace>({{"saltmarket", 2}, {"oakwood", 3}, {"barrow", 3}});

// The arguments are the place and the number of players, who each have a window.
void quest_on_low(benchmark::State& state) {
  const QuestPlace& place = quest_places.at(static_cast<std::size_t>(state.range(0)));
  const std::string map(place.map);
  const std::string players = std::to_string(state.range(1));
  TimedWindow window("quest",
                     {"map=" + map, "chapter=" + std::to_string(place.chapter), "players=" + players});
  window.app().autopilot = core::BotLevel::expert;
  window.warm_up();
  // The bot may have an errand to run first.
  for (int second = 0, there = 0; there < 10; ++second) {
    if (second > 900) return state.SkipWithError("the bot did not stay there");
    window.skip(30);
    there = *window.app().show()->state().at("/heroes/0/map")->get<std::string>() == map ? there + 1 : 0;
  }
  window.warm_up();
  while (state.KeepRunning()) window.time_frame(state);
  window.report(state, "quest_" + map + "_" + players);
}
BENCHMARK(quest_on_low)
    ->ArgsProduct({{0, 1, 2}, {1, 2}})
    ->Iterations(400)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

float metres_to_a_border(app::App& app) {
  const core::Value match = app.show()->state();
  float nearest = quest::map_side;
  for (const char* path : {"/heroes/0/body/at/0", "/heroes/0/body/at/1"}) {
    const auto along = static_cast<float>(*match.at(path)->get<double>());
    nearest = std::min({nearest, along, quest::map_side - along});
  }
  return nearest;
}

// The road east. Frames are drawn within 40 m of a border, and are at it within 10 m.
void quest_borders_on_low(benchmark::State& state) {
  TimedWindow window("quest", {"map=oakwood", "chapter=4"});
  app::App& app = window.app();
  app.autopilot = core::BotLevel::expert;
  window.warm_up();
  window.skip(150);
  window.warm_up();
  std::vector<double> all;
  double worst = 0;
  while (state.KeepRunning()) {
    int skipped = 0;
    for (; metres_to_a_border(app) > 40; ++skipped) {
      if (skipped > 2000) return state.SkipWithError("the bot did not reach a border");
      window.skip(10);
    }
    if (skipped > 0) window.warm_up();
    const auto start = std::chrono::steady_clock::now();
    window.time_frame(state);
    all.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    if (metres_to_a_border(app) < 10) worst = std::max(worst, all.back());
  }
  if (worst == 0) return state.SkipWithError("the bot crossed no border");
  std::ranges::sort(all);
  state.counters["median_ms"] = all[all.size() / 2];
  state.counters["worst_at_border_ms"] = worst;
  state.counters["worst_to_median"] = worst / all[all.size() / 2];
  window.report(state, "quest_borders");
}
BENCHMARK(quest_borders_on_low)->Iterations(1500)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
