#pragma once

#include "app/cabinet.hpp"
#include "app/commands/game_tools.hpp"
#include "match/bots.hpp"
#include "match/playback.hpp"
#include "store/sitting.hpp"

namespace app {

// What a session and a viewing share: the view, and the state of one tick ago for it to move on from.
template <match::Game G, class Base>
class Shown : public Base {
 public:
  void update(float share, float seconds, ui::Attention attention) override {
    view_->update({before_, played().state(), share}, seconds, attention);
  }
  void draw(float share, gfx::Scene& scene) override {
    view_->draw({before_, played().state(), share}, scene);
  }
  core::Tick tick() const override { return played().tick(); }
  match::Standing standing() const override { return match::standing_of(played()); }
  core::Value state() const override { return core::encode(played().state(), played().rulebook().catalog); }

 protected:
  Shown(const ui::Presentation<G>& presentation, ui::Stage stage)
      : presentation_(presentation), stage_(stage) {}

  virtual const match::Match<G>& played() const = 0;

  void open_view() {
    before_ = played().state();
    const std::vector<core::Seat> people = seats_of_people();
    view_ = presentation_.game_view(stage_, before_, people.empty() ? 0 : people.front());
  }

  std::vector<core::Seat> seats_of_people() const {
    std::vector<core::Seat> people;
    for (core::Seat seat = 0; seat < played().seats(); ++seat) {
      if (match::is_person<G>(played().state(), seat)) people.push_back(seat);
    }
    return people;
  }

  void show_step(const auto& step) {
    before_ = played().state();
    step();
    view_->witness(played().state(), played().events());
  }

  ui::GameView<G>& view() const { return *view_; }

 private:
  const ui::Presentation<G>& presentation_;
  ui::Stage stage_;
  typename G::State before_;
  std::unique_ptr<ui::GameView<G>> view_;
};

template <match::Game G, match::Bot<G> B>
class SessionOf final : public Shown<G, Session> {
 public:
  SessionOf(const ui::Presentation<G>& presentation, ui::Stage stage,
            std::unique_ptr<store::Sitting<G>> sitting)
      : Shown<G, Session>(presentation, stage), sitting_(std::move(sitting)) {
    this->open_view();
  }

  void step(std::optional<core::BotLevel> autopilot) override {
    const core::BotLevel level = autopilot.value_or(core::BotLevel::regular);
    if (!bots_ || level != level_) bots_.emplace(level_ = level, run().seed);
    const typename G::State& now = played().state();
    int by_hand = 0;
    inputs_.clear();
    for (core::Seat seat = 0; seat < seats(); ++seat) {
      const bool person = !autopilot && match::is_person<G>(now, seat);
      inputs_.push_back(person ? this->view().input(now, seat) : bots_->play(played(), seat));
      by_hand += int{person};
    }
    // A CPU is part of its game. Any other bot stands in for a person.
    if (by_hand < (match::HasComputers<G> ? 1 : seats())) sitting_->mark_bot_played();
    this->show_step([&] { sitting_->step(inputs_); });
  }

  int seats() const override { return played().seats(); }
  std::vector<core::Seat> people() const override { return this->seats_of_people(); }
  ui::SeatCard seat_card(core::Seat seat) const override {
    return this->view().seat_card(played().state(), seat);
  }
  bool in_menu() const override { return this->view().in_menu(); }
  bool ended() const override { return sitting_->ended(); }
  bool has_slot() const override { return sitting_->has_slot(); }
  const store::Run& run() const override { return sitting_->run(); }
  void save() override { sitting_->save(); }
  void settle() override { sitting_->wait(); }
  store::Notices take_notices() override { return sitting_->take_notices(); }

 private:
  const match::Match<G>& played() const override { return sitting_->match(); }

  std::unique_ptr<store::Sitting<G>> sitting_;
  std::optional<match::Bots<G, B>> bots_;
  core::BotLevel level_ = core::BotLevel::regular;
  std::vector<typename G::Input> inputs_;
};

template <match::Game G>
class ViewingOf final : public Shown<G, Viewing> {
 public:
  ViewingOf(const ui::Presentation<G>& presentation, ui::Stage stage, match::Playback<G> playback)
      : Shown<G, Viewing>(presentation, stage), playback_(std::move(playback)) {
    this->open_view();
  }

  void step() override {
    if (!finished()) this->show_step([&] { playback_.step(); });
  }

  void seek(core::Tick tick) override {
    playback_.seek(tick);
    jumped_ = true;
  }

  bool catch_up() override {
    constexpr int ticks_per_slice = 600;
    playback_.catch_up(ticks_per_slice);
    // A view remembers what it has seen, which after a jump is no longer true.
    if (!playback_.seeking() && std::exchange(jumped_, false)) this->open_view();
    return playback_.seeking();
  }

  const match::Replay& replay() const override { return playback_.replay(); }
  bool finished() const override { return playback_.finished(); }
  bool approximate() const override { return playback_.approximate(); }

 private:
  const match::Match<G>& played() const override { return playback_.match(); }

  match::Playback<G> playback_;
  bool jumped_ = false;
};

template <match::Game G>
class LobbyOf final : public Lobby {
 public:
  LobbyOf(std::unique_ptr<ui::SetupView<G>> view, const core::Catalog& catalog)
      : view_(std::move(view)), catalog_(catalog) {}

  void recall(const core::Value& setup) override {
    view_->recall(core::decode<typename G::Setup>(setup, core::Decoder::Source::authored, catalog_));
  }
  void advance(float seconds) override { view_->advance(seconds); }
  void open_page(ui::Ui& ui) override { view_->open_page(ui); }
  std::optional<core::Value> lay_out(ui::Rect room) override {
    const auto setup = view_->lay_out(room);
    return setup ? std::optional(core::encode(*setup, catalog_)) : std::nullopt;
  }
  void draw(gfx::Scene& scene) override { view_->draw(scene); }

 private:
  std::unique_ptr<ui::SetupView<G>> view_;
  const core::Catalog& catalog_;
};

template <class Package>
class CabinetOf final : public Cabinet {
 public:
  using G = typename Package::Rules;

  CabinetOf(const store::Installed& installed, core::Problems& problems)
      : Cabinet({std::string(G::id), G::rules_version}, ui::Front(installed.library, G::id, problems)),
        library_(installed.library),
        flaws_(installed.flaws(G::id)) {}

  void examine(core::Problems& problems) const override {
    const Loaded all(*this, gfx::Assembly::at_once, problems);
  }

  const ui::Assets& assets() const override { return loaded().assets; }

  core::Value setup_from(const std::vector<std::string>& assignments) const override {
    return core::encode(commands::setup_from(rulebook(), assignments), rulebook().catalog);
  }

  bool worth_saving(const core::Value& setup) const override {
    if constexpr (requires { &Package::worth_saving; }) return Package::worth_saving(decoded(setup));
    return true;
  }

  std::unique_ptr<Lobby> lobby(ui::Stage stage) const override {
    return std::make_unique<LobbyOf<G>>(loaded().presentation->setup_view(stage), rulebook().catalog);
  }

  std::unique_ptr<Session> start(ui::Stage stage, store::Place place, const NewRun& run,
                                 store::Notices& notices) const override {
    const auto setup = decoded(run.setup);
    return session(
        stage, store::Sitting<G>::start(rulebook(), std::move(place), setup, run.seed, {run.name}, notices));
  }

  std::unique_ptr<Session> resume(ui::Stage stage, store::Place place,
                                  store::Notices& notices) const override {
    return session(stage, store::Sitting<G>::resume(rulebook(), std::move(place), notices));
  }

  std::unique_ptr<Viewing> watch(ui::Stage stage, match::Replay replay) const override {
    return std::make_unique<ViewingOf<G>>(*loaded().presentation, stage,
                                          match::Playback<G>(rulebook(), std::move(replay)));
  }

 private:
  struct Loaded {
    Loaded(const CabinetOf& cabinet, gfx::Assembly assembly, core::Problems& problems)
        : rulebook(G::load(cabinet.library_, problems)), assets(cabinet.library_, G::id, problems, assembly) {
      assets.flaws = cabinet.flaws_;
      presentation = Package::present(std::as_const(rulebook).content, std::as_const(assets), problems);
    }

    match::Rulebook<G> rulebook;
    ui::Assets assets;
    std::shared_ptr<const ui::Presentation<G>> presentation;
  };

  const Loaded& loaded() const {
    if (loaded_) return *loaded_;
    core::Problems problems;
    auto fresh = std::make_unique<const Loaded>(*this, gfx::Assembly::on_first_use, problems);
    if (!problems.empty()) throw core::Error(problems);
    loaded_ = std::move(fresh);
    return *loaded_;
  }

  const match::Rulebook<G>& rulebook() const { return loaded().rulebook; }

  typename G::Setup decoded(const core::Value& setup) const {
    return core::decode<typename G::Setup>(setup, core::Decoder::Source::authored, rulebook().catalog);
  }

  std::unique_ptr<Session> session(ui::Stage stage, std::unique_ptr<store::Sitting<G>> sitting) const {
    if (!sitting) return nullptr;
    return std::make_unique<SessionOf<G, typename Package::Bot>>(*loaded().presentation, stage,
                                                                 std::move(sitting));
  }

  content::Library library_;
  std::vector<content::Flaw> flaws_;
  mutable std::unique_ptr<const Loaded> loaded_;
};

template <class Package>
std::unique_ptr<const Cabinet> make_cabinet(const store::Installed& installed, core::Problems& problems) {
  return std::make_unique<CabinetOf<Package>>(installed, problems);
}

}  // namespace app
