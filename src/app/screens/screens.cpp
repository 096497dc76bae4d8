#include "app/screens/screens.hpp"

#include <fmt/format.h>

#include <ctime>

#include "app/hosting.hpp"

namespace app {
namespace {

void enter(App& app, const Cabinet& game, std::unique_ptr<Session> session, const store::Notices& notices) {
  app.tell(notices);
  if (session) enter_match(app, game, std::move(session));
}

}  // namespace

void enter_match(App& app, const Cabinet& game, std::unique_ptr<Session> session) {
  if (const Hospitality* own = session->hospitality())
    give_character_ids(app, *session, own->guest_seats(true));
  const auto& games = app.collection.games;
  app.latest_game = static_cast<int>(
      std::ranges::find(games, &game, [](const auto& each) { return each.get(); }) - games.begin());
  app.go_home();
  app.push(play_screen(app, game, std::move(session)));
}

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
  const auto start = [&app, &game, run](int slot) { start_run(app, game, run, slot); };
  const std::optional<int> slot = free_slot(app, game);
  slot ? start(*slot) : app.push(replace_slot_screen(app, game, start));
}

std::optional<int> free_slot(const App& app, const Cabinet& game) {
  const store::Slots slots = game.slots(app.data.folder());
  for (int slot = 0; slot < store::slots_per_game; ++slot) {
    if (slots[slot].state == store::SlotState::empty) return slot;
  }
  return std::nullopt;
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

void ignore_stray_presses(ui::Ui& ui) {
  constexpr float deaf_seconds = 0.5F;
  if (ui.page_age() < deaf_seconds) ui.swallow_input();
}

float touchable(const ui::Ui& ui, float usual) {
  return ui.phone() ? std::max(usual, ui::row_height) : usual;
}

const Cabinet& game_tabs(App& app, ui::Rect& room) {
  std::vector<std::string> names;
  for (const auto& game : app.collection.games) names.push_back(game->front().name());
  if (names.size() > 1) ui::tabs(app.ui, room.cut_top(40, 12), app.latest_game, names);
  return *app.collection.games[app.latest_game];
}

}  // namespace app
