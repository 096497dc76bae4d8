#include "games/party/view/match_view.hpp"

#include "games/party/view/feats.hpp"
#include "games/party/view/touch.hpp"

namespace party {
namespace {

bool shows_contest(const State& state) {
  const bool alone = state.turn == 0;
  return state.contest && (alone || state.now<Playing>() != nullptr || state.now<Payout>() != nullptr);
}

bool a_person_competes(const State& state) {
  return std::ranges::any_of(
      all_seats, [&](Seat seat) { return state.players[seat].person && state.contest->round.plays(seat); });
}

// Whether a person's timing counts, so that the match must not run fast.
bool needs_reflexes(const State& state) {
  if (state.now<ClockStop>() != nullptr) return state.mover().person;
  if (state.now<Playing>() == nullptr) return false;
  const Phase phase = state.contest->phase;
  return (phase == Phase::countdown || phase == Phase::playing) && a_person_competes(state);
}

// Whether the people are kept waiting by a duel between CPUs.
bool people_sit_out(const State& state) {
  return state.now<Playing>() != nullptr && !a_person_competes(state) &&
         std::ranges::any_of(state.players, &Player::person);
}

bool is_cpus_go(const State& state) {
  return state.turn > 0 && !in_finale(state) && !state.mover().person && !shows_contest(state) &&
         persons_question(state) == nullptr;
}

// Whether the board waits for that person's main button.
bool awaits(const Content& content, const State& state, Seat seat) {
  if (!state.players[seat].person) return false;
  const auto* hand = state.now<ClockStop>();
  return hand != nullptr ? seat == state.go.seat && hand->spin < Spin::slowing
                         : !choices(content, state, seat).empty();
}

// The end of the key of the text for that button.
std::string awaited_deed(const State& state) {
  return state.now<RollOff>() != nullptr     ? "roll"
         : state.now<ClockStop>() != nullptr ? "stop_hand"
                                             : "continue";
}

// Outside the menus, a button is the one command that it can mean.
std::optional<Command> command_for(const Content& content, const State& state, Seat seat, const Input& input,
                                   bool leaves) {
  if (state.now<Question>() != nullptr) return std::nullopt;
  if (state.now<Playing>() != nullptr && state.contest->practice) {
    return leaves ? open_command(content, state, seat, Verb::practise) : std::nullopt;
  }
  if (input.presses(Button::other)) return open_command(content, state, seat, Verb::practise);
  if (!input.presses(Button::act)) return std::nullopt;
  return open_command(content, state, seat, state.now<RollOff>() != nullptr ? Verb::roll : Verb::ready);
}

}  // namespace

MatchView::MatchView(const Setting& setting, const ViewLook& look, const State& state)
    : setting_(setting), look_(look), respite_(look.speed.respite) {
  choose_screen(state);
}

void MatchView::choose_screen(const State& state) {
  const bool in_contest = shows_contest(state);
  if (in_contest != contest_.has_value() || (in_contest && contest_->game() != state.contest->game)) {
    contest_.reset();
    if (in_contest) contest_.emplace(setting_, look_.arena, *state.contest);
    curtain_ = 1;
  }
  if (!in_contest && !board_) board_.emplace(setting_, look_, state);
}

Input MatchView::input(const State& state, Seat seat) {
  ui::Controls& controls = setting_.stage.seating.controls(seat);
  Input input;
  input.set_move(controls.stick("move"));
  for (const Button button : core::enum_values<Button>) {
    if (controls.held(core::name_of(button))) input.hold(button);
    if (controls.take_press(core::name_of(button))) input.press(button);
  }
  const bool leaves = controls.take_press("survey");
  if (input.presses(Button::other) && is_cpus_go(state)) quick_cpus_ = !quick_cpus_;
  input.command = answers_[seat] ? std::exchange(answers_[seat], std::nullopt)
                                 : command_for(setting_.content, state, seat, input, leaves);
  // What the rules will not read would only swell the replay.
  return needs_reflexes(state) ? input : Input{.command = input.command};
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  ui::Requests& requests = setting_.stage.requests;
  choose_screen(state);
  for (const Event& event : events) {
    if (contest_) contest_->witness(state, event);
    if (board_) board_->witness(state, event);
    std::ranges::move(feats_of(setting_.content, state, event), std::back_inserter(requests.trophies));
    if (event.kind != EventKind::moment) continue;
    answers_.fill(std::nullopt);
    const auto* notice = state.now<Notice>();
    requests.save =
        requests.save || state.now<Payout>() != nullptr || (notice != nullptr && notice->news == News::go);
  }
}

void MatchView::keep_pace(const State& state) {
  if (needs_reflexes(state)) return;
  float& speed = setting_.stage.requests.speed;
  if (quick_cpus_ && is_cpus_go(state)) speed = look_.speed.quick_cpus;
  if (people_sit_out(state)) speed = quick_cpus_ ? look_.speed.hurry : look_.speed.quick_cpus;
  if (setting_.stage.seating.anyone_holds("hurry")) speed = look_.speed.hurry;
}

// Nobody should come back from a menu into the middle of a rally.
void MatchView::hold_for_readiness(const State& state) {
  const bool in_play = contest_ && needs_reflexes(state) && state.contest->phase == Phase::playing;
  respite_ = in_play ? core::approach(respite_, 0, setting_.stage.ui.seconds()) : 0;
  if (respite_ <= 0) return;
  setting_.stage.requests.speed = 0;
  draw_shout(setting_, setting_.tr("hud.get_ready"), look_.speed.respite - respite_, setting_.theme().text,
             0.89F);
}

void MatchView::offer_touch_on_board(const State& state, std::optional<Seat> seat) const {
  if (seat && awaits(setting_.content, state, *seat)) {
    Rect row = above_prompts(setting_).inset(ui::gap).cut_bottom(80);
    // The ceremony's graph has the right half.
    const Rect rect =
        state.now<Ceremony>() != nullptr ? row.cut_left(row.w / 2).centred(200, 64) : row.cut_right(168);
    return offer_action(setting_, rect, "act", "button." + awaited_deed(state));
  }
  if (needs_reflexes(state) || state.agenda.empty()) return;
  offer_hurry(setting_);
  if (seat && is_cpus_go(state)) offer_quick_cpus(setting_, quick_cpus_);
}

void MatchView::prompt_on_board(const State& state) const {
  const ui::Seating& seating = setting_.stage.seating;
  const std::string waiting = "prompt." + awaited_deed(state);
  const bool touched = is_touched(setting_);
  if (touched) offer_touch_on_board(state, touching_seat(setting_));
  std::vector<ui::Prompt> prompts;
  for (const Seat seat : all_seats) {
    if (!awaits(setting_.content, state, seat) || seating.by_touch(seat)) continue;
    prompts.push_back(
        {seating.shown(seat, {"act"}), setting_.tr(waiting, {{"name", setting_.name(state, seat)}})});
  }
  if (prompts.empty() && is_cpus_go(state) && !touched) {
    prompts.push_back({seating.shown(0, {"hurry"}), setting_.tr("prompt.hurry")});
    if (seating.people() > 0) {
      prompts.push_back(
          {seating.shown(0, {"other"}), setting_.tr(quick_cpus_ ? "prompt.quick_on" : "prompt.quick_off")});
    }
  }
  draw_prompts(setting_, prompts);
}

// The teeth of two racks, which draw apart on a new screen.
void MatchView::draw_curtain(float seconds) {
  constexpr float opening_seconds = 0.45F;
  constexpr float tooth = 80;
  curtain_ = core::approach(curtain_, 0, seconds / opening_seconds);
  if (curtain_ <= 0) return;
  ui::Ui& ui = setting_.stage.ui;
  const Rect screen = ui.screen();
  const float reach = (screen.h / 2 + tooth) * core::smoothstep(0, 1, curtain_);
  const float opacity = std::exchange(ui.canvas.opacity, 1.0F);
  for (int column = 0; core::to_float(column) * tooth < screen.w; ++column) {
    const float x = core::to_float(column) * tooth;
    const float upper = reach - (column % 2 == 0 ? 0 : tooth);
    const float lower = reach - (column % 2 == 0 ? tooth : 0);
    ui.canvas.fill({x, -tooth, tooth + 1, upper + tooth}, ui.theme().row);
    ui.canvas.fill({x, screen.h - lower, tooth + 1, lower + tooth}, ui.theme().well);
  }
  ui.canvas.opacity = opacity;
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention attention) {
  const State& state = instant.now;
  if (contest_) {
    contest_->update(instant, seconds);
  } else {
    board_->update(instant, seconds);
  }
  setting_.stage.audio.music(contest_ ? contest_->music(state) : board_->music(state));
  if (attention == ui::Attention::covered) {
    respite_ = look_.speed.respite;
    return;
  }

  if (attention != ui::Attention::playing) respite_ = 0;
  const bool live = attention != ui::Attention::replaying;
  const Question* question = live ? persons_question(state) : nullptr;
  if (contest_) {
    contest_->lay_out(instant, live && respite_ <= 0);
  } else if (const std::optional<Command> answer = board_->lay_out(instant, question)) {
    answers_[question->seat] = answer;
  }
  if (live && question == nullptr) {
    if (!contest_) prompt_on_board(state);
    setting_.stage.ui.page(contest_                           ? ContestScreen::page(state)
                           : state.now<Ceremony>() != nullptr ? "ceremony"
                                                              : "play");
  }
  if (live) keep_pace(state);
  hold_for_readiness(state);
  draw_curtain(std::max(seconds, setting_.stage.ui.seconds()));
}

void MatchView::draw(const Instant& instant, gfx::Scene& scene) {
  if (contest_) return contest_->draw(instant, scene);
  board_->draw(instant, scene);
}

ui::SeatCard MatchView::seat_card(const State& state, Seat seat) const {
  ui::SeatCard card{setting_.name(state, seat), setting_.character(state, seat).model.id,
                    setting_.seats[seat].color, 1 + rank_of(state, seat)};
  if (state.turn != 0 || !state.contest) return card;

  // A minigame on its own. Those who sit out have no place.
  const Round& round = state.contest->round;
  if (round.plays(seat)) {
    card.place = 1 + place_of(round, seat);
  } else {
    card.place = 0;
    card.name = setting_.tr("verdict.sat_out", {{"name", card.name}});
  }
  return card;
}

}  // namespace party
