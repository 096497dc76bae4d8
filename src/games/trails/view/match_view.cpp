#include "games/trails/view/match_view.hpp"

namespace trails {

MatchView::MatchView(const Setting& setting, const ViewLook& look, const State& state)
    : setting_(setting), look_(look) {
  choose_screen(state);
}

void MatchView::choose_screen(const State& state) {
  const std::size_t wanted = state.play() != nullptr ? 1 : state.activity.index();
  if (screen_ && wanted == showing_) return;
  showing_ = wanted;
  screen_ = state.play() != nullptr ? play_screen(setting_, look_.places, look_.play, state)
                                    : map_screen(setting_, look_.places, look_.map, state);
  setting_.ui().forget_focus();
}

Input MatchView::input(const State& /*state*/, core::Seat /*seat*/) {
  return {{}, std::exchange(command_, std::nullopt)};
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  choose_screen(state);
  for (const Event& event : events) screen_->witness(state, event);
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention attention) {
  screen_->advance(instant, seconds);
  setting_.stage.audio.music(screen_->music(instant.now));
  if (attention == ui::Attention::covered) return;
  if (auto command = screen_->lay_out(instant, attention != ui::Attention::replaying)) command_ = command;
}

}  // namespace trails
