#include "games/party/view/match_view.hpp"

namespace party {

MatchView::MatchView(const Setting& setting, const ViewLook& look, const State& state)
    : setting_(setting),
      look_(look),
      particles_(setting.assets.look.effect),
      town_(setting_, look.town, particles_, state),
      staging_(setting_, look.staging, town_, particles_, state) {}

Input MatchView::input(const State& /*state*/, Seat /*seat*/) {
  return {};
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    if (host_) host_->witness(state, event);
    staging_.witness(state, event);
  }
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention /*attention*/) {
  clock_ += seconds;
  const State& state = instant.now;
  setting_.stage.ui.page("play");
  if (state.now<Playing>() == nullptr || (host_ && host_->game() != state.contest->game)) host_.reset();
  if (state.now<Playing>() != nullptr) {
    if (!host_) host_.emplace(setting_, look_.arena, *state.contest);
    host_->update(instant, seconds);
    host_->label(instant);
    return;
  }
  town_.update(instant, seconds);
  staging_.update(instant, seconds, {});
  particles_.advance(seconds);
  staging_.label(instant, {staging_.camera(), setting_.stage.ui.screen().size()});
}

void MatchView::draw(const Instant& instant, gfx::Scene& scene) {
  if (host_) return host_->draw(instant, scene);
  scene.begin({staging_.camera(), setting_.stage.ui.screen().size()}, town_.lighting(), clock_);
  town_.draw(instant, scene);
  staging_.draw(instant, scene);
  particles_.draw(scene);
}

}  // namespace party
