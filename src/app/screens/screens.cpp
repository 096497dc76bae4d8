#include "app/screens/screens.hpp"

#include <fmt/format.h>

#include <ctime>

namespace app {
namespace {

void enter(App& app, const Cabinet& game, std::unique_ptr<Session> session, const store::Notices& notices) {
  app.tell(notices);
  if (!session) return;
  const auto& games = app.collection.games;
  app.latest_game = static_cast<int>(
      std::ranges::find(games, &game, [](const auto& each) { return each.get(); }) - games.begin());
  app.go_home();
  app.push(play_screen(app, game, std::move(session)));
}

}  // namespace

core::Seed fresh_seed() {
  return store::unique_id() % 1'000'000'000;
}

NewRun new_run(const App& app, core::Value setup) {
  return {std::move(setup), app.fixed_seed.value_or(fresh_seed()), app.player_name()};
}

void start_run(App& app, const Cabinet& game, const NewRun& run, std::optional<int> slot) {
  store::Notices notices;
  auto session = game.start(app.stage_for(game), app.place(game, slot), run, notices);
  enter(app, game, std::move(session), notices);
}

void resume_run(App& app, const Cabinet& game, int slot) {
  store::Notices notices;
  auto session = game.resume(app.stage_for(game), app.place(game, slot), notices);
  // A save does not know who held which device.
  if (session) app.seating_of(game).clear();
  enter(app, game, std::move(session), notices);
}

void open_game(App& app, const Cabinet& game) {
  const store::Slots slots = game.slots(app.data.folder());
  const bool begun =
      std::ranges::count(slots, store::SlotState::empty, &store::Slot::state) < std::ssize(slots);
  app.push(game.front().poster.campaign && begun ? campaign_screen(app, game) : new_game_screen(app, game));
}

void start_saved_run(App& app, const Cabinet& game, const NewRun& run) {
  if (!game.worth_saving(run.setup)) return start_run(app, game, run, std::nullopt);
  const auto slots = game.slots(app.data.folder());
  const auto* free = std::ranges::find(slots, store::SlotState::empty, &store::Slot::state);
  if (free == slots.end()) return app.push(slots_screen(app, game, run));
  start_run(app, game, run, static_cast<int>(free - slots.begin()));
}

std::string progress_text(const Cabinet& game, const core::Value& summary) {
  const ui::Fillers figures = ui::fillers_of(summary);
  // A replay that is still being written has no summary.
  if (figures.empty()) return game.front().name();
  return game.front().texts("game.progress", figures);
}

std::string duration_text(core::Tick ticks) {
  const int seconds = ticks / core::ticks_per_second;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string date_text(std::int64_t seconds_since_1970) {
  const auto time = static_cast<std::time_t>(seconds_since_1970);
  std::tm local{};
  std::array<char, 64> text{};
  if (localtime_r(&time, &local) == nullptr) return {};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

const Cabinet& game_tabs(App& app, ui::Rect& room) {
  std::vector<std::string> names;
  for (const auto& game : app.collection.games) names.push_back(game->front().name());
  if (names.size() > 1) ui::tabs(app.ui, room.cut_top(40, 12), app.latest_game, names);
  return *app.collection.games[app.latest_game];
}

}  // namespace app
