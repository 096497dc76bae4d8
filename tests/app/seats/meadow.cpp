#include "app/seats/meadow.hpp"

#include "app/cabinet_for.hpp"
#include "store/content_folder.hpp"
#include "support/example.hpp"
#include "ui/cues.hpp"
#include "ui/prompts.hpp"
#include "ui/tutor.hpp"

namespace seats {
namespace {

using fireflies::State;

struct Jars {
  int nights = 0;
  std::array<int, fireflies::seat_count> jars{};
};
DW_FIELDS(Jars, nights, jars)

struct Outing : fireflies::Fireflies {
  using Summary = Jars;

  static bool computer(const State& state, core::Seat seat) {
    return seat == 1 && state.setup.weather == fireflies::Weather::breezy;
  }
  static int seats(const State& state) { return state.setup.rich ? 1 : fireflies::seat_count; }
  static void step(const Content& content, State& state, std::span<const Input> inputs,
                   core::Events<Event>& events) {
    // Asking to leave a meadow turns the weather, and so makes Birch a person or a CPU.
    if (inputs[0].command && std::holds_alternative<fireflies::Meadow>(state.activity))
      state.setup.weather = computer(state, 1) ? fireflies::Weather::still : fireflies::Weather::breezy;
    const Input absent{.command = fireflies::Leave{}};
    Fireflies::step(content, state, std::array{inputs[0], inputs.size() > 1 ? inputs[1] : absent}, events);
  }
  static core::Status<Jars> status(const State& state) {
    const auto plain = Fireflies::status(state);
    const bool won = state.setup.rich && plain.outcome == core::Outcome::finished;
    return {won ? core::Outcome::won : plain.outcome,
            plain.score,
            {state.nights_done, {state.friends[0].jar, state.friends[1].jar}}};
  }
};

class MeadowView final : public ui::GameView<Outing> {
 public:
  explicit MeadowView(const ui::Stage& stage) : stage_(stage) {}

  fireflies::Input input(const State& state, core::Seat seat) override {
    ui::Controls& controls = stage_.seating.controls(seat);
    if (controls.take_press("whistle")) {
      const ui::Cue whistle{.shake = 1, .rumble = 1, .floater = "cue.note", .banner = "cue.whistle"};
      cues_.play(whistle, {}, {{"name", seat_card(state, seat).name}}, {.seat = seat});
      tutor_.learn("whistle");
      stage_.requests.records.push_back({"whistles", ++whistles_});
    }
    const glm::i16vec2 stick(controls.stick("move") * fireflies::stick_steps);
    return {{stick.x, stick.y}, std::exchange(commands_[seat], std::nullopt)};
  }

  void witness(const State& /*state*/, std::span<const fireflies::Event> events) override {
    if (std::ranges::count(events, fireflies::EventKind::dawn, &fireflies::Event::kind) > 0)
      stage_.requests.trophies.emplace_back("dawn");
  }

  void update(const ui::Instant<State>& instant, float seconds, ui::Attention attention) override {
    seconds_shown() += seconds;
    cues_.advance(seconds);
    if (attention == ui::Attention::covered) return;
    if (stage_.seating.anyone_holds("hurry")) stage_.requests.speed = 100;
    if (const auto* market = std::get_if<fireflies::Market>(&instant.now.activity))
      return offer_market(market->ready[0] ? 1 : 0);
    stage_.ui.page("play");
    cues_.draw_banner(0);
    tutor_.show("whistle", stage_.seating.shown(0, {"whistle"}));
  }

  void draw(const ui::Instant<State>& /*instant*/, gfx::Scene& /*scene*/) override {}

  ui::SeatCard seat_card(const State& state, core::Seat seat) const override {
    return {.name = seat == 0 ? "Ash" : "Birch",
            .place = state.friends[seat].jar >= state.friends[1 - seat].jar ? 1 : 2};
  }

 private:
  void offer_market(core::Seat seat) {
    ui::Ui& ui = stage_.ui;
    stage_.seating.give_menu(seat);
    ui.page("market_" + std::to_string(seat));
    ui::Rect room = ui::window(ui, "Market", 400, 300);
    ui::Footer(ui, room).hint(MenuKey::accept, "Choose");
    ui::button(ui, room.cut_top(ui::row_height, ui::gap), "Browse");
    if (ui::button(ui, room.cut_top(ui::row_height), "Leave")) commands_[seat] = fireflies::Leave{};
  }

  ui::Stage stage_;
  gfx::Particles particles_{stage_.ui.assets().look.effect};
  ui::Cues cues_{stage_, particles_};
  ui::Tutor tutor_{stage_};
  int whistles_ = 0;
  std::array<std::optional<fireflies::Command>, fireflies::seat_count> commands_;
};

// A pane for each person, with a bag that a whistle opens. The sky is red in the first and blue in the
// second.
class PairView final : public ui::GameView<Outing> {
 public:
  explicit PairView(const ui::Stage& stage) : stage_(stage) {}

  int panes(const State& state) const override { return Outing::computer(state, 1) ? 1 : 2; }
  std::optional<fireflies::Input> change_of_company(const State& /*state*/) const override {
    return fireflies::Input{.command = fireflies::Leave{}};
  }

  fireflies::Input input(const State& /*state*/, core::Seat seat) override {
    const glm::i16vec2 stick(stage_.seating.controls(seat).stick("move") * fireflies::stick_steps);
    return {.stick = {stick.x, stick.y}};
  }
  void witness(const State& /*state*/, std::span<const fireflies::Event> /*events*/) override {}

  void update(const ui::Instant<State>& /*instant*/, float /*seconds*/, ui::Attention attention) override {
    if (attention == ui::Attention::covered) return;
    ui::Ui& ui = stage_.ui;
    ui.page("play");
    stage_.requests.capture_mouse = true;
    for (core::Seat seat = 0; seat < ui.panes(); ++seat) {
      const ui::InPane inside(ui, seat);
      Person& person = people_[seat];
      person.camera.yaw += stage_.seating.look(seat).x;
      ui::label(ui, ui.screen().inset(ui::margin).cut_top(32), seat == 0 ? "Ash" : "Birch");
      if (person.in_bag) offer_bag(seat);
      if (stage_.seating.controls(seat).take_press("whistle")) person.in_bag = true;
    }
  }

  void draw(const ui::Instant<State>& /*instant*/, gfx::Scene& scene) override {
    const int pane = stage_.ui.pane();
    scene.begin({people_[pane].camera, stage_.ui.screen().size()}, {.fog = {1 - pane, 0, pane}}, 0);
  }

 private:
  struct Person {
    gfx::Camera camera;
    bool in_bag = false;
  };

  void offer_bag(core::Seat seat) {
    ui::Ui& ui = stage_.ui;
    stage_.seating.give_menu(seat);
    ui.page("bag");
    ui::Rect room = ui::window(ui, "Bag", 400, 200);
    ui::button(ui, room.cut_top(ui::row_height, ui::gap), "Net");
    if (ui::button(ui, room.cut_top(ui::row_height), "Shut") || ui.back()) people_[seat].in_bag = false;
  }

  ui::Stage stage_;
  std::array<Person, fireflies::seat_count> people_;
};

// Offers a night together, or the last match's setup.
class Gate final : public ui::SetupView<Outing> {
 public:
  explicit Gate(ui::Ui& ui) : ui_(ui) {}

  void recall(const fireflies::Setup& setup) override { setup_ = setup; }
  void advance(float /*seconds*/) override {}
  std::optional<fireflies::Setup> lay_out(ui::Rect room) override {
    return ui::button(ui_, room.centred(200, 48), "Go out") ? std::optional(setup_) : std::nullopt;
  }
  void draw(gfx::Scene& /*scene*/) override {}

 private:
  ui::Ui& ui_;
  fireflies::Setup setup_{.nights = 1};
};

struct Views final : ui::Presentation<Outing> {
  explicit Views(bool with_panes) : paired(with_panes) {}

  std::unique_ptr<ui::SetupView<Outing>> setup_view(ui::Stage stage) const override {
    return std::make_unique<Gate>(stage.ui);
  }
  std::unique_ptr<ui::GameView<Outing>> game_view(ui::Stage stage, const State& /*state*/,
                                                  core::Seat /*seat*/) const override {
    if (paired) return std::make_unique<PairView>(stage);
    return std::make_unique<MeadowView>(stage);
  }

  bool paired;
};

struct Package {
  using Rules = Outing;
  using Bot = fireflies::Bot;
  static auto present(const auto& /*content*/, const ui::Assets& assets, core::Problems& /*problems*/) {
    return std::make_shared<Views>(assets.look.poster.name == "Pair");
  }
};

}  // namespace

std::unique_ptr<app::Collection> load_meadow(const std::string& look, int copies) {
  core::Problems problems;
  content::Library library = support::built_in_library();
  for (const platform::Path& folder :
       {support::example_content(), support::source_folder() / "tests" / "app" / "seats" / "content"}) {
    std::ranges::move(library.add(store::read_content_folder(folder, problems)),
                      std::back_inserter(problems));
  }
  std::ranges::move(library.add({"mod", {{"fireflies/look.toml", look}}}), std::back_inserter(problems));
  const store::Installed installed{.library = library};
  auto games = std::make_unique<app::Collection>(installed, support::build_folder(), problems);
  games->games.clear();
  for (int copy = 0; copy < copies; ++copy)
    games->games.push_back(app::make_cabinet<Package>(installed, problems));
  if (!problems.empty()) throw core::Error(problems);
  return games;
}

support::Desk meadow_desk() {
  static const auto games = load_meadow("");
  return {.game = Outing::id, .games = games.get()};
}

support::Desk campaign_desk() {
  static const auto games = load_meadow("poster.campaign = true");
  return {.game = Outing::id, .games = games.get()};
}

support::Desk pair_desk() {
  static const auto games = load_meadow("poster.name = 'Pair'");
  return {.game = Outing::id, .games = games.get()};
}

float& seconds_shown() {
  static float seconds = 0;
  return seconds;
}

}  // namespace seats
