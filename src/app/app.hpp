// The whole program between the platform and the renderer: a stack of screens, advanced by `frame`.
#pragma once

#include "app/collection.hpp"
#include "app/player_data.hpp"
#include "app/reloader.hpp"
#include "app/shared_board.hpp"
#include "app/toasts.hpp"
#include "gfx/frame.hpp"

namespace app {

class Screen {
 public:
  // `game` is whose text, models and sounds it uses; null for the common ones.
  explicit Screen(const Cabinet* game = nullptr) : game_(game) {}
  virtual ~Screen() = default;

  // Once a frame while it is on top.
  virtual void update(float seconds) = 0;

  // A screen with a world of its own is the backdrop of the menus that open over it.
  virtual bool has_world() const { return false; }
  // Once a frame while it is that backdrop.
  virtual void update_covered(float /*seconds*/) {}
  virtual void draw(gfx::Scene& /*scene*/) {}
  // Whether its second pane may have a window, or only half of the first.
  virtual bool takes_two_windows() const { return false; }
  // The player has closed that window.
  virtual void lose_window() {}
  // The player has handed over a file. Returns whether the screen has a use for it.
  virtual bool take_file(const platform::Path& /*path*/) { return false; }
  // At the program's end: saves, and returns what went wrong.
  virtual store::Notices close() { return {}; }
  virtual const Show* show() const { return nullptr; }
  virtual Session* session() { return nullptr; }

  const Cabinet* game() const { return game_; }

 private:
  const Cabinet* game_;
};

// Why play should stop.
struct Interruption {
  std::string reason;              // a text key
  std::optional<core::Seat> seat;  // whose pad was lost, of several people
};

// The last attempt to join a friend. It holds a secret, and is never written to the disk.
struct Visit {
  net::Invitation invitation;  // with no hub of its own, the settings' is used
  bool link_waiting = false;   // it came from a link, and the title screen has yet to show it
  std::optional<net::Parting> refusal;
};

// What the command line asks of the match that it opens.
struct Orders {
  std::optional<net::Opening> opening;  // in place of the settings'
  int guests_awaited = 0;               // before the first tick
  std::optional<core::Tick> last_tick;
  bool unwatched = false;  // nobody sees it, so it needs no HUD
  // Just before the player leaves a match.
  std::function<void(Session&)> on_leaving;
};

class App {
 public:
  // Opens on the title screen. The first four must outlive the app.
  App(const Collection& games, platform::Platform& host, audio::Player& player, net::Network& outside,
      store::DataFolder folder);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  // Takes input, plays as many ticks as `seconds` holds, and lays out the interface. Never blocks.
  void frame(float seconds);
  // The world behind the last frame's interface. `automatic` is the preset to use if the player has chosen
  // none.
  const gfx::Scene& compose(gfx::Preset automatic, int pane = 0);
  int windows() const { return ui.apart() ? 2 : 1; }
  // All that one of them shows.
  gfx::Frame compose_window(gfx::Preset automatic, int window);
  bool quitting() const { return quitting_; }
  // Saves, and returns what went wrong, which no screen can show any more.
  store::Notices shut_down();
  // The match or replay on the screen or under its menus, or null.
  const Show* show() const;
  // The same, but never a replay.
  Session* session() const { return backdrop().session(); }

  // Changes to the stack take effect when the screen that asked for them has returned.
  void push(std::unique_ptr<Screen> screen);
  void pop();
  // Closes all but the title.
  void go_home();
  void quit() { quitting_ = true; }

  void tell(const store::Notices& notices);
  void toast(std::string text, const gfx::Model& icon, std::string_view sound);
  // In this frame, the focus or a player's pad was lost.
  const std::optional<Interruption>& interruption() const { return interruption_; }

  ui::Stage stage_for(const Cabinet& game);
  ui::Seating& seating_of(const Cabinet& game) { return seatings_.at(game.id()); }
  store::Place place(const Cabinet& game, std::optional<int> slot) const;
  std::string player_name() const;

  const Collection& collection;
  platform::Platform& platform;
  audio::Player& audio;
  net::Network& network;
  PlayerData data;
  Courier courier{collection, network, data};
  Reloader reloader;
  ui::Devices devices;
  ui::Comfort comfort;
  ui::Requests requests;
  Visit visit;
  Orders orders;
  // A bot plays the people's seats while this is set.
  std::optional<core::BotLevel> autopilot;
  // While this is set, the menus start each match with it, so that a test can be repeated.
  std::optional<core::Seed> fixed_seed;
  // The game that was last played or looked at, on whose tab a page opens.
  int latest_game = 0;
  // While this is set, a second pane has no window, whatever the settings say.
  bool second_window_shut = false;
  // Set in each frame in which the mouse should be captured.
  bool mouse_wanted = false;
  gfx::Canvas canvas;
  ui::Ui ui;

 private:
  struct Change {
    std::size_t kept;
    std::vector<std::unique_ptr<Screen>> opened;
  };

  Change& change();
  void read_events();
  void plug(const platform::PadChanged& change);
  void take_file(const platform::Path& path);
  void follow_link(const std::string& fragment);
  void apply_settings();
  ui::PaneLayout arrange_panes();
  void lay_out(float seconds);
  bool change_stack();
  Screen& backdrop() const;

  std::map<std::string, ui::Seating> seatings_;
  std::array<gfx::Scene, ui::max_panes> scenes_;
  Toasts toasts_;
  std::optional<Interruption> interruption_;
  bool fullscreen_ = false;
  bool quitting_ = false;
  bool storage_refused_ = false;
  std::optional<Change> change_;
  std::vector<std::unique_ptr<Screen>> stack_;
};

std::string text_of(const store::Notice& notice, const ui::Ui& ui);

}  // namespace app
