#include "games/trails/view/match_view.hpp"

#include "games/trails/view/tale_screen.hpp"

namespace trails {
namespace {

// A tally has buttons of its own.
std::vector<Verb> pause_verbs(const Content& content, const State& state) {
  std::vector<Verb> verbs;
  for (const Verb verb : {Verb::restart, Verb::leave}) {
    if (state.now<Play>() != nullptr && !refusal_of(content, state, {verb})) verbs.push_back(verb);
  }
  return verbs;
}

}  // namespace

MatchView::MatchView(const Setting& setting, const ViewLook& look, const State& state)
    : setting_(setting), look_(look) {
  choose_screen(state);
}

void MatchView::choose_screen(const State& state) {
  const std::size_t wanted = state.play() != nullptr ? 1 : state.activity.index();
  const Content& content = setting_.content;
  const Layout* layout =
      state.play() != nullptr ? &content.course(stage_of(content, state, *state.play())).layout : nullptr;
  if (screen_ && wanted == showing_ && layout == layout_) return;
  if (screen_ && wanted != showing_) setting_.stage.requests.save = true;
  layout_ = layout;
  showing_ = wanted;
  screen_ = state.play() != nullptr        ? play_screen(setting_, look_.places, look_.play, state)
            : state.now<Tale>() != nullptr ? tale_screen(setting_, look_.map, state)
                                           : map_screen(setting_, look_.map, state, mapped_);
  setting_.ui().forget_focus();
}

std::optional<Command> MatchView::command_by_key(const State& state, ui::Controls& controls) const {
  const Verb leave = state.now<Tally>() != nullptr ? Verb::next : Verb::leave;
  std::optional<Command> chosen;
  for (const auto& [action, verb] : {std::pair{"ghost", Verb::switch_ghosts},
                                     std::pair{"restart", Verb::restart}, std::pair{"leave", leave}}) {
    if (controls.take_press(action) && state.play() != nullptr &&
        !refusal_of(setting_.content, state, {verb}))
      chosen = Command{verb};
  }
  return chosen;
}

Input MatchView::input(const State& state, core::Seat seat) {
  ui::Controls& controls = setting_.stage.seating.controls(seat);
  Input input{.command = command_by_key(state, controls)};
  if (command_) input.command = std::exchange(command_, std::nullopt);
  if (state.now<Play>() != nullptr && (!input.command || input.command->verb == Verb::switch_ghosts)) {
    input.moves = hands_.read(controls);
  } else {
    hands_.rest(controls);
  }
  return input;
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  choose_screen(state);
  if (std::ranges::count(events, EventKind::cleared, &Event::kind) > 0) setting_.stage.requests.save = true;
  for (const Event& event : events) {
    screen_->witness(state, event);
    honour(setting_.content, look_.feats, state, event, setting_.stage.requests);
  }
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention attention) {
  choose_screen(instant.now);
  // A replay's time stops at its end, before the lamp has been lit.
  const bool over = attention == ui::Attention::replaying && instant.now.outcome != core::Outcome::playing;
  screen_->advance(over ? Instant{instant.now, instant.now} : instant,
                   over ? setting_.ui().seconds() : seconds);
  setting_.stage.audio.music(screen_->music(instant.now));
  if (attention == ui::Attention::covered) return;
  screen_->attend(attention);
  if (auto command = screen_->lay_out(instant, attention != ui::Attention::replaying)) command_ = command;
}

ui::SeatCard MatchView::seat_card(const State& state, core::Seat /*seat*/) const {
  return {setting_.tr("game.hero"), setting_.pip(state.progress.costume).id};
}

std::vector<std::string> MatchView::pause_choices(const State& state) const {
  std::vector<std::string> names;
  for (const Verb verb : pause_verbs(setting_.content, state))
    names.push_back(setting_.tr(verb == Verb::restart ? "hud.restart" : "hud.leave"));
  return names;
}

void MatchView::take_pause_choice(const State& state, std::size_t index) {
  command_ = Command{pause_verbs(setting_.content, state).at(index)};
}

}  // namespace trails
