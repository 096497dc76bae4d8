#pragma once

#include "app/cabinet.hpp"
#include "match/bots.hpp"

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
  virtual bool is_played_here(core::Seat seat) const { return match::is_person<G>(played().state(), seat); }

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
      if (is_played_here(seat)) people.push_back(seat);
    }
    return people;
  }

  void show_step(const auto& step) {
    remember_state();
    step();
    view_->witness(played().state(), played().events());
    view_->confirm(played().state(), played().events());
  }

  // Before a step, for the picture to move on from.
  const typename G::State& remember_state() { return before_ = played().state(); }

  ui::GameView<G>& view() const { return *view_; }
  const SharedEdition<G>& edition() const { return edition_; }

 private:
  SharedEdition<G> edition_;
  ui::Stage stage_;
  typename G::State before_;
  std::unique_ptr<ui::GameView<G>> view_;
};

}  // namespace app
