// Plays the real app through a Driver, as a person with one kind of device would. Whatever cannot be done
// throws an Error that says what was on the screen.
#pragma once

#include "app/desktop/drive.hpp"
#include "support/folders.hpp"

namespace support {

// The shipped games, loaded once.
const app::Collection& collection();

// Keeps this process and its children away from the desktop that runs the tests: its display, its speakers
// and its message buses.
void leave_the_desktop_alone();

struct Desk {
  ui::Device hands = ui::Device::keyboard;
  core::Vec2 screen{1280, 720};
  audio::Output sound = audio::Output::none;
  std::string_view game = "siege";
  const app::Collection* games = nullptr;  // in place of the shipped ones
  std::shared_ptr<net::Network> network;   // in place of the real one
};

// What is left of 844 by 390 points beside a notch and above the bar at the bottom.
constexpr core::Vec2 phone_screen{750, 369};

inline Desk phone(std::string_view game) {
  return {.hands = ui::Device::touch, .screen = phone_screen, .game = game};
}

constexpr ui::Source whole_keyboard{ui::Source::Kind::keyboard};
constexpr ui::Source first_half{ui::Source::Kind::first_half};
constexpr ui::Source second_half{ui::Source::Kind::second_half};
constexpr ui::Source pad(int number) {
  return {ui::Source::Kind::pad, number};
}

// What `drive` calls a control on that source.
std::string name_on(ui::Source source, ui::Control control);

class Playtest {
 public:
  // Opens on the title screen, with an empty data folder.
  explicit Playtest(Desk desk = {});

  // Ends the program, calls `meanwhile`, and starts it again on the same data.
  void relaunch(const std::function<void()>& meanwhile = {});
  void relaunch_with_settings(std::string_view toml);

  core::Value ask(const core::Value::Object& request);
  void hold(std::string_view control, int ticks = 1) {
    ask({{"hold", core::Value::Array{control}}, {"ticks", ticks}});
  }
  void hold_together(const std::vector<std::string>& controls, int ticks = 1) {
    ask({{"hold", core::Value::Array(controls.begin(), controls.end())}, {"ticks", ticks}});
  }
  void plug(int number) { ask({{"plug", core::Value::Array{number}}}); }
  void unplug(int number) { ask({{"unplug", core::Value::Array{number}}}); }
  void wait(int ticks) { ask({{"ticks", ticks}}); }
  void let_a_bot_play(int ticks) { ask({{"bot", "expert"}, {"ticks", ticks}}); }
  void send(const platform::Event& event);
  // Waits in long frames, for up to an hour of play.
  void wait_until(const std::function<bool()>& done);

  // Becomes the person who has that pad, or that part of the keyboard.
  Playtest& as(ui::Source source);
  // The key or button that these hands have for it.
  void press(ui::MenuKey key);
  // With the mouse, or a finger.
  void click(core::Vec2 place);
  // Puts exactly these fingers on the screen, in pixels, and lifts the others.
  void touch(const std::map<int, core::Vec2>& fingers, int ticks = 1);
  void drag(core::Vec2 from, core::Vec2 to);
  // The middle of the button, stick or area that works `action`, in pixels.
  core::Vec2 zone_of(std::string_view action);
  // Brings the focus to the widget whose text starts so, scrolling if need be.
  void reach(std::string_view text);
  void choose(std::string_view text);
  // For tabs and footers: a pointer clicks the text, and the others press the key.
  void choose(std::string_view text, ui::MenuKey key);
  void back() { choose("Back", ui::MenuKey::back); }

  // Each presses what the screen asks of a newcomer.
  void sit_down(std::initializer_list<ui::Source> people);
  // From the title screen, with the first of whatever the game offers.
  void start_game();
  // The same as `duskwheel play`, with a fixed seed.
  void start_match(const std::vector<std::string>& settings = {});
  void pause();
  void save_and_quit();
  // Stands idle until the results appear.
  void lose();

  const std::string& screen() { return app().ui.page_name(); }
  // All of the text on the screen, a line for each piece.
  std::string text();
  std::string focused();
  core::Value state(std::string_view pointer = "");
  core::Tick tick();
  // What is off the screen, cut short or on top of other text. On a phone, also each target that has
  // less than 44 points each way to itself.
  std::vector<std::string> layout_faults();

  app::Driver& driver() { return *driver_; }
  app::App& app() { return driver_->app(); }
  const store::DataFolder& folder() const { return folder_; }
  const app::Cabinet& game() { return *app().collection.game(desk_.game); }
  ui::Seating& seating() { return app().seating_of(game()); }

 private:
  const ui::Widget* find(std::string_view text, bool interactive);
  bool points() const { return desk_.hands == ui::Device::mouse || desk_.hands == ui::Device::touch; }
  void add_crowded_targets(std::vector<std::string>& faults);
  void scroll_to(std::string_view text);
  ui::MenuKey way_to(const ui::Widget* goal);
  [[noreturn]] void give_up(const std::string& what);

  Desk desk_;
  ui::Source source_;
  TempFolder temp_;
  store::DataFolder folder_{temp_.path()};
  std::optional<app::Driver> driver_;
};

}  // namespace support
