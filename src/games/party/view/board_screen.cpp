#include "games/party/view/board_screen.hpp"

#include "games/party/view/graph.hpp"
#include "games/party/view/hud.hpp"

namespace party {

const Question* persons_question(const State& state) {
  const auto* question = state.now<Question>();
  return question != nullptr && state.players[question->seat].person ? question : nullptr;
}

BoardScreen::BoardScreen(const Setting& setting, const ViewLook& look, const State& state)
    : setting_(setting),
      particles_(setting.assets.look.effect),
      town_(setting, look.town, particles_, state),
      staging_(setting, look.staging, town_, particles_, state),
      lessons_(setting) {}

void BoardScreen::witness(const State& state, const Event& event) {
  staging_.witness(state, event);
  if (event.kind != EventKind::moment) return;
  menu_.reset();
  junction_.reset();
  survey_.reset();
}

void BoardScreen::update(const Instant& instant, float seconds) {
  clock_ += seconds;
  std::optional<Gaze> gaze;
  if (junction_) gaze = junction_->gaze();
  if (survey_) gaze = survey_->gaze();
  town_.update(instant, seconds);
  staging_.update(instant, seconds, gaze);
  particles_.advance(seconds);
}

std::optional<Command> BoardScreen::ask(const State& state, const Question& question) {
  if (survey_) {
    if (survey_->lay_out(state, viewpoint())) survey_.reset();
    return std::nullopt;
  }
  if (!menu_ && !junction_) {
    setting_.stage.ui.forget_focus();
    if (question.topic == Topic::path) {
      junction_.emplace(setting_, town_, state, question.seat);
    } else {
      menu_.emplace(setting_, question);
    }
  }
  const Answer answer = junction_ ? junction_->lay_out(state, viewpoint()) : menu_->lay_out(state);
  lessons_.teach(state, question);
  if (answer.survey) survey_.emplace(setting_, town_, state, question.seat);
  if (answer.command) lessons_.answered();
  return answer.command;
}

std::optional<Command> BoardScreen::lay_out(const Instant& instant, const Question* question) {
  const State& state = instant.now;
  if (!survey_) staging_.label(instant, viewpoint());
  if (state.now<Ceremony>() != nullptr) {
    draw_graph(setting_, state);
  } else if (!state.agenda.empty()) {
    draw_hud(setting_, state);
  }
  return question != nullptr ? ask(state, *question) : std::nullopt;
}

void BoardScreen::draw(const Instant& instant, gfx::Scene& scene) const {
  scene.begin(viewpoint(), town_.lighting(), clock_);
  town_.draw(scene);
  staging_.draw(instant, scene);
  particles_.draw(scene);
}

std::string_view BoardScreen::music(const State& state) const {
  if (in_finale(state)) return "ceremony";
  if (state.now<BaronsWheel>() != nullptr) return "baron_theme";
  if (state.turn > 0 && in_last_turns(setting_.content, state) && state.clock.hour == Hour::day)
    return "last_turns";
  return state.clock.hour == Hour::day ? "square_day" : "square_night";
}

}  // namespace party
