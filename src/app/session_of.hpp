#pragma once

#include "app/cabinet.hpp"
#include "match/bots.hpp"
#include "store/sitting.hpp"

namespace app {

// A game's rules as they were once read, and the views that are built on them.
template <match::Game G>
struct Edition {
  explicit Edition(typename G::Content content) : rulebook(std::move(content)) {}

  match::Rulebook<G> rulebook;
  std::shared_ptr<const ui::Presentation<G>> presentation;
};

template <match::Game G>
using SharedEdition = std::shared_ptr<const Edition<G>>;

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
  int panes() const override { return view_->panes(played().state()); }
  core::Tick tick() const override { return played().tick(); }
  match::Standing standing() const override { return match::standing_of(played()); }
  core::Value state() const override { return core::encode(played().state(), played().rulebook().catalog); }

 protected:
  Shown(SharedEdition<G> edition, ui::Stage stage) : edition_(std::move(edition)), stage_(stage) {}

  virtual const match::Match<G>& played() const = 0;

  void open_view() {
    before_ = played().state();
    const std::vector<core::Seat> people = seats_of_people();
    view_ = edition_->presentation->game_view(stage_, before_, people.empty() ? 0 : people.front());
  }

  void open_view_under(SharedEdition<G> next) {
    // The old one outlives its view.
    edition_.swap(next);
    open_view();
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
  const SharedEdition<G>& edition() const { return edition_; }

 private:
  SharedEdition<G> edition_;
  ui::Stage stage_;
  typename G::State before_;
  std::unique_ptr<ui::GameView<G>> view_;
};

template <match::Game G, match::Bot<G> B>
class SessionOf final : public Shown<G, Session> {
 public:
  // `latest` is the cabinet's own, which changes when it reads the rules again.
  SessionOf(const SharedEdition<G>& latest, ui::Stage stage, store::Place place,
            std::unique_ptr<store::Sitting<G>> sitting)
      : Shown<G, Session>(latest, stage),
        latest_(latest),
        place_(std::move(place)),
        sitting_(std::move(sitting)) {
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
  bool company_can_change() const override {
    return !ended() && this->view().change_of_company(played().state()).has_value();
  }

  void change_company() override {
    const std::optional<typename G::Input> change = this->view().change_of_company(played().state());
    if (!change) return;
    inputs_.assign(seats(), {});
    inputs_.front() = *change;
    this->show_step([&] { sitting_->step(inputs_); });
  }

  bool in_menu() const override { return this->view().in_menu(); }
  bool ended() const override { return sitting_->ended(); }
  bool has_slot() const override { return sitting_->has_slot(); }
  const store::Run& run() const override { return sitting_->run(); }
  void save() override { sitting_->save(); }
  void settle() override { sitting_->wait(); }

  store::Notices take_notices() override {
    std::ranges::move(sitting_->take_notices(), std::back_inserter(notices_));
    return std::exchange(notices_, {});
  }

  bool revise(const core::Value& setup) override {
    const match::Rulebook<G>& rulebook = played().rulebook();
    typename G::State revised = played().state();
    if constexpr (requires { G::revise(rulebook.content, revised, typename G::Setup{}); }) {
      G::revise(rulebook.content, revised,
                core::decode<typename G::Setup>(setup, core::Decoder::Source::authored, rulebook.catalog));
      const core::Problems problems = G::validate(rulebook.content, revised);
      if (!problems.empty()) throw core::Error(problems);
      store::Run next = run();
      next.setup = setup;
      sit_anew({{rulebook, std::move(revised), played().tick()}, {}}, std::move(next));
      go_on_under(this->edition());
      return true;
    }
    return false;
  }

  void take_latest_rules() override {
    const match::Rulebook<G>& rulebook = latest_->rulebook;
    const match::Stamp& old = played().rulebook().stamp;
    if (rulebook.stamp == old) return;
    match::Loaded<G> carried = match::load_state(rulebook, this->state(), played().tick(), old);
    const store::Run same = run();
    if (has_slot()) resume_slot(rulebook);
    if (!sitting_ || !has_slot()) sit_anew(std::move(carried), same);
    go_on_under(latest_);
  }

 private:
  const match::Match<G>& played() const override { return sitting_->match(); }

  // A slot holds what lies dormant, and its own replay, so the way is through the file.
  void resume_slot(const match::Rulebook<G>& rulebook) {
    save();
    settle();
    notices_ = take_notices();
    if (!notices_.empty()) throw core::Error("the match could not be saved first");
    sitting_.reset();
    sitting_ = store::Sitting<G>::resume(rulebook, place_, notices_);
  }

  // With no slot. A replay's inputs must lead from its first state to its last, so this starts another.
  void sit_anew(match::Loaded<G> loaded, store::Run next) {
    sitting_.reset();
    place_.slot.reset();
    auto keeper = store::Keeper::start(place_, loaded.match.rulebook().stamp, std::move(next), notices_);
    sitting_ = std::make_unique<store::Sitting<G>>(std::move(keeper), std::move(loaded));
  }

  void go_on_under(SharedEdition<G> next) {
    bots_.reset();
    this->open_view_under(std::move(next));
  }

  const SharedEdition<G>& latest_;
  store::Place place_;
  store::Notices notices_;
  std::unique_ptr<store::Sitting<G>> sitting_;
  std::optional<match::Bots<G, B>> bots_;
  core::BotLevel level_ = core::BotLevel::regular;
  std::vector<typename G::Input> inputs_;
};

}  // namespace app
