// What the app asks of a game's view. A view changes nothing: it reads states and events, and returns inputs
// and requests.
#pragma once

#include <span>

#include "gfx/scene.hpp"
#include "ui/stage.hpp"

namespace ui {

enum class Attention : std::uint8_t {
  playing,    // the view takes input, and names the page
  watching,   // a bot plays, and the view still names the page
  replaying,  // the viewer's controls take the bottom of the screen
  covered,    // a menu is over it, and it shows only the world
};

// Between two ticks: `share` of the way from `before` to `now`.
template <class State>
struct Instant {
  const State& before;
  const State& now;
  float share = 1;
};

// How the shared screens show a seat.
struct SeatCard {
  std::string name;  // translated; "Player 2" if left empty
  std::string icon;  // a model
  std::optional<Color> color;
  int place = 0;  // 1 for a leader or winner; 0 in a game with no ranks
};

template <class G>
class GameView {
 public:
  using State = typename G::State;

  virtual ~GameView() = default;

  // Once a tick, for each seat that a person holds.
  virtual typename G::Input input(const State& state, Seat seat) = 0;
  // Once a tick, with the events that have not been shown yet.
  virtual void witness(const State& state, std::span<const typename G::Event> events) = 0;
  // Once a tick, when nothing can take it back, which for a guest is a little later. Trophies belong here.
  virtual void confirm(const State& /*state*/, std::span<const typename G::Event> /*events*/) {}
  // For a guest: what was last shown rested on a wrong guess. The view may ease from one to the other.
  virtual void correct(const State& /*shown*/, const State& /*truer*/) {}
  // Once a frame, even if nothing is drawn. `seconds` is 0 in a pause.
  virtual void update(const Instant<State>& instant, float seconds, Attention attention) = 0;
  // After `update`, for the frames that are drawn: once for each pane, and inside it if there are two.
  virtual void draw(const Instant<State>& instant, gfx::Scene& scene) = 0;
  // Whether one of its own panels has everyone's controls. `Seating::give_menu` takes only one seat's.
  virtual bool in_menu() const { return false; }
  virtual SeatCard seat_card(const State& /*state*/, Seat /*seat*/) const { return {}; }
  // Up to `max_panes`. `Ui::panes` follows it a frame later.
  virtual int panes(const State& /*state*/) const { return 1; }
  // The first seat's input for a tick that lets a second person in, or lets them go, if that can be done now.
  virtual std::optional<typename G::Input> change_of_company(const State& /*state*/) const { return {}; }
  // What the pause menu offers beside its own choices, translated. They share one row, so two or three at
  // most.
  virtual std::vector<std::string> pause_choices(const State& /*state*/) const { return {}; }
  // The menu closes on one of those, by its index. The view acts on it in its next `input`.
  virtual void take_pause_choice(const State& /*state*/, std::size_t /*index*/) {}
};

// The screen on which a new match is set up.
template <class G>
class SetupView {
 public:
  virtual ~SetupView() = default;

  // Starts from the choices of the match that has just ended.
  virtual void recall(const typename G::Setup& /*setup*/) {}
  virtual void advance(float seconds) = 0;
  // Before `lay_out`.
  virtual void open_page(Ui& ui) { ui.page("new_game"); }
  // Lays its choices out in `room`, and returns a setup once the player starts.
  virtual std::optional<typename G::Setup> lay_out(Rect room) = 0;
  virtual void draw(gfx::Scene& scene) = 0;
};

// A game's views, and the content that they have checked.
template <class G>
class Presentation {
 public:
  virtual ~Presentation() = default;

  virtual std::unique_ptr<SetupView<G>> setup_view(Stage stage) const = 0;
  // `seat` is the first that a person holds, or 0.
  virtual std::unique_ptr<GameView<G>> game_view(Stage stage, const typename G::State& state,
                                                 core::Seat seat) const = 0;
};

}  // namespace ui
