// The screens that all games share. Each lives in the file of its name.
#pragma once

#include "app/app.hpp"
#include "store/leaderboard.hpp"
#include "store/slots.hpp"
#include "ui/prompts.hpp"

namespace app {

std::unique_ptr<Screen> title_screen(App& app);
// With the `setup` of the match that has just ended, everyone keeps their seat.
std::unique_ptr<Screen> new_game_screen(App& app, const Cabinet& game,
                                        const std::optional<core::Value>& setup = {});
// Chooses a slot to continue.
std::unique_ptr<Screen> slots_screen(App& app, const Cabinet& game);
// Chooses a slot to give up, and calls `replace` with it once that is confirmed.
std::unique_ptr<Screen> replace_slot_screen(App& app, const Cabinet& game, std::function<void(int)> replace);
// The slots of a campaign, with the latest in focus, and a way to a new start.
std::unique_ptr<Screen> campaign_screen(App& app, const Cabinet& game);
std::unique_ptr<Screen> play_screen(App& app, const Cabinet& game, std::unique_ptr<Session> session);
std::unique_ptr<Screen> take_seats_screen(App& app, const Cabinet& game, Session& session);
// `why` is empty if a player asked.
std::unique_ptr<Screen> pause_screen(App& app, const Cabinet& game, Session& session, Interruption why);
// Asks how to go on without the second window.
std::unique_ptr<Screen> window_closed_screen(App& app, const Cabinet& game, Session& session);
std::unique_ptr<Screen> guide_screen(App& app, const Cabinet& game);
std::unique_ptr<Screen> results_screen(App& app, const Cabinet& game, const Session& session);
// The results of a game that has no leaderboard.
std::unique_ptr<Screen> standings_screen(App& app, const Cabinet& game, const Session& session);
std::unique_ptr<Screen> leaderboard_screen(App& app, const Cabinet& game);
std::unique_ptr<Screen> settings_screen(App& app);
std::unique_ptr<Screen> bindings_screen(App& app, const Cabinet& game);
std::unique_ptr<Screen> trophies_screen(App& app);
std::unique_ptr<Screen> replays_screen(App& app);
// Throws an Error if the replay cannot be played.
std::unique_ptr<Screen> replay_viewer_screen(App& app, match::Replay replay);
// Stores the name in the profile, then calls `named`.
std::unique_ptr<Screen> name_entry_screen(App& app, std::function<void()> named = {});

// All of it has been through `tr`. Declining is what has the focus.
struct Question {
  std::string title;
  std::string detail;
  std::string agree;
  std::function<void()> agreed;
};
std::unique_ptr<Screen> question_screen(App& app, Question question);

// Short enough to read out to a friend.
core::Seed fresh_seed();
NewRun new_run(const App& app, core::Value setup);

// Leads to the lobby, or to the slots of a campaign that has been begun.
void open_game(App& app, const Cabinet& game);
void enter_match(App& app, const Cabinet& game, std::unique_ptr<Session> session);
// Both go to the match, or tell the player why not. With no slot, nothing is saved.
void start_run(App& app, const Cabinet& game, const NewRun& run, std::optional<int> slot);
void resume_run(App& app, const Cabinet& game, int slot);
// Starts in a free slot, or asks which to replace. A match that is not worth saving takes none.
void start_saved_run(App& app, const Cabinet& game, const NewRun& run);
std::optional<int> free_slot(const App& app, const Cabinet& game);

// Each tells the player how it went.
void export_slot(App& app, const Cabinet& game, int slot);
void ask_for_save(App& app);
// Takes a save of any game into a free slot, or asks which to replace.
void import_file(App& app, const platform::Path& path);

// The first seat that needs a person and has no device.
std::optional<core::Seat> empty_seat(App& app, const Cabinet& game, const Session& session);
// It always has a name.
ui::SeatCard seat_card(const ui::Ui& ui, const Session& session, core::Seat seat);
void draw_seat_card(ui::Ui& ui, ui::Rect row, const ui::SeatCard& card);

// "Round 3, wave 2", from a match's summary.
std::string progress_text(const Cabinet& game, const core::Value& summary);
// "12:05", or "1:02:05".
std::string duration_text(core::Tick ticks);
// "2026-12-25 14:05", in local time.
std::string date_text(std::int64_t seconds_since_1970);

// For a page that follows a match: a press that was meant for that must not start another.
void ignore_stray_presses(ui::Ui& ui);
// `usual`, unless that is too low for a row on a phone.
float touchable(const ui::Ui& ui, float usual);
// The game's tab of a page that has one for each. With a single game it shows no tabs.
const Cabinet& game_tabs(App& app, ui::Rect& room);
// For a game that splits the keyboard: cuts a cell for each `ui::Column` off the right of `row`.
std::array<ui::Rect, 3> cut_columns(ui::Rect& row);
void draw_column_names(ui::Ui& ui, ui::Rect row);
// As many as fit.
void draw_keycaps(ui::Ui& ui, ui::Rect room, const std::vector<ui::Control>& controls);
// One row of a leaderboard.
void draw_score(ui::Ui& ui, const Cabinet& game, ui::Rect row, const store::Score& score, int place);

}  // namespace app
