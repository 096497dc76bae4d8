// What the app asks of a game's view. A view changes nothing: it reads states and events, and returns inputs
// and requests.
#pragma once

#include <set>
#include <span>

#include "gfx/scene.hpp"
#include "ui/controls.hpp"
#include "ui/ui.hpp"

namespace ui {

// The settings that views obey. Each share runs from 0 to 1.
struct Comfort {
  float shake = 1;
  float flashes = 1;
  float camera_speed = 1;
  bool invert_camera_x = false;
  bool invert_camera_y = false;
};

// What a view asks of the app, which empties it every frame.
struct Requests {
  bool save = false;  // a natural break
  float rumble = 0;
  std::vector<std::string> trophies;
  std::vector<std::string> lessons;  // that the player has shown they know
};

// What surrounds a view. It all outlives the view.
struct Stage {
  Ui& ui;
  audio::Player& audio;
  Controls& controls;
  const Comfort& comfort;
  const std::set<std::string>& lessons_learnt;
  Requests& requests;
};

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

template <class G>
class GameView {
 public:
  using State = typename G::State;

  virtual ~GameView() = default;

  // Once a tick, for the local seat.
  virtual typename G::Input input(const State& state) = 0;
  // Once a tick, with the events that have not been shown yet.
  virtual void witness(const State& state, std::span<const typename G::Event> events) = 0;
  // Once a frame, even if nothing is drawn. `seconds` is 0 in a pause.
  virtual void update(const Instant<State>& instant, float seconds, Attention attention) = 0;
  // After `update`, for the frames that are drawn.
  virtual void draw(const Instant<State>& instant, gfx::Scene& scene) = 0;
  // Whether one of its own panels has the controls.
  virtual bool in_menu() const = 0;
};

// The screen on which a new match is set up.
template <class G>
class SetupView {
 public:
  virtual ~SetupView() = default;

  virtual void advance(float seconds) = 0;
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
  virtual std::unique_ptr<GameView<G>> game_view(Stage stage, const typename G::State& state,
                                                 core::Seat seat) const = 0;
};

}  // namespace ui
