#include "games/dash/view/match_view.hpp"

#include "games/dash/view/curtain.hpp"
#include "games/dash/view/reckoning_screen.hpp"
#include "games/dash/view/talk_screen.hpp"

namespace dash {
namespace {

constexpr float respite_seconds = 1.2F;
constexpr float curtain_seconds = 0.55F;

bool is_running(const State& state) {
  const auto* level = state.now<Level>();
  return level != nullptr && level->run() != nullptr;
}

std::unique_ptr<Screen> screen_for(const Setting& setting, const ViewLook& look, const State& state) {
  if (state.now<Talk>() != nullptr) return talk_screen(setting, look.zones, state);
  if (state.now<Reckoning>() != nullptr) return reckoning_screen(setting, look.zones, look.cards, state);
  if (state.now<Camp>() != nullptr) return camp_screen(setting, look.zones, look.cards, look.camp, state);
  if (is_running(state)) return run_screen(setting, look.zones, look.run, state);
  return duel_screen(setting, look.zones, look.duel, look.shows, state);
}

}  // namespace

MatchView::MatchView(const Setting& setting, const ViewLook& look, const State& state)
    : setting_(setting), look_(look), respite_(respite_seconds) {
  choose_screen(state);
}

void MatchView::choose_screen(const State& state) {
  const auto* level = state.now<Level>();
  const Showing wanted{state.activity.index(), level != nullptr ? level->sections : 0};
  if (screen_ && wanted == showing_) return;
  if (screen_) {
    setting_.stage.requests.save = true;
    setting_.stage.audio.play("card_flip");
  }
  showing_ = wanted;
  screen_ = screen_for(setting_, look_, state);
  setting_.ui().forget_focus();
  leaving_ = false;
  curtain_ = 1;
}

Input MatchView::input(const State& state, core::Seat seat) {
  ui::Controls& controls = setting_.stage.seating.controls(seat);
  Moves moves{.ducking = controls.held("slide")};
  for (const Move move : core::enum_values<Move>) {
    if (controls.take_press(core::name_of(move))) moves.press(move);
  }
  // What the rules will not read would only swell the replay.
  return {is_running(state) ? moves : Moves{}, std::exchange(command_, std::nullopt)};
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  choose_screen(state);
  for (const Event& event : events) {
    screen_->witness(state, event);
    honour(setting_.content, look_.feats, state, event, setting_.stage.requests);
    if (event.kind == EventKind::grid_changed || event.kind == EventKind::recruited)
      setting_.stage.requests.save = true;
  }
}

void MatchView::offer_to_leave(const Level& level) {
  ui::Ui& ui = setting_.ui();
  setting_.stage.requests.speed = 0;
  respite_ = respite_seconds;
  ui::dim(ui);
  ui.page("leave_level");
  Rect room = ui::window(ui, ui.tr("leave.title"), 560, 248);
  Rect row = room.cut_bottom(ui::row_height, 16);
  ui::label(ui, room, ui.tr(level.outing.rush ? "leave.rush" : "leave.stage"), {.align = ui::Align::centre});
  if (ui::button(ui, row.cut_left(row.w / 2 - 8, 16), ui.tr("leave.stay")) || ui.back()) leaving_ = false;
  if (!ui::button(ui, row, ui.tr("leave.go"))) return;
  command_ = {Verb::give_up};
  leaving_ = false;
  respite_ = 0;
}

// Nobody should come back from a menu straight into an obstacle.
void MatchView::keep_pace(const State& state) {
  ui::Ui& ui = setting_.ui();
  const bool racing = is_running(state) && state.now<Level>()->run()->phase == RunPhase::running;
  respite_ = racing ? core::approach(respite_, 0, ui.seconds()) : 0;
  if (respite_ > 0) {
    setting_.stage.requests.speed = 0;
    ui::label(ui, ui.screen().centred(640, 72).moved(0, ui.phone() ? -64 : -120), ui.tr("hud.get_ready"),
              {.size = 56, .align = ui::Align::centre, .shadow = true});
  }
  if (!racing && state.now<Level>() != nullptr && setting_.stage.seating.anyone_holds("hurry"))
    setting_.stage.requests.speed = look_.hurry;
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention attention) {
  const State& state = instant.now;
  screen_->advance(instant, seconds);
  setting_.stage.audio.music(screen_->music(state));
  if (attention != ui::Attention::playing)
    respite_ = attention == ui::Attention::covered ? respite_seconds : 0;
  if (attention == ui::Attention::covered) return;

  const bool live = attention != ui::Attention::replaying;
  const auto* level = state.now<Level>();
  if (leaving_) {
    offer_to_leave(*level);
  } else {
    if (auto command = screen_->lay_out(instant, live)) command_ = std::move(command);
    // A bot needs no time to read a lesson.
    if (attention == ui::Attention::watching) setting_.stage.requests.speed = 1;
    leaving_ = live && level != nullptr && setting_.stage.seating.controls(0).pressed("leave");
    if (live) keep_pace(state);
  }
  curtain_ = core::approach(curtain_, 0, std::max(seconds, setting_.ui().seconds()) / curtain_seconds);
  if (curtain_ > 0) draw_curtain(setting_, look_.cards, curtain_);
}

ui::SeatCard MatchView::seat_card(const State& state, core::Seat /*seat*/) const {
  const Unit& leader = setting_.content.unit[state.progress.grids().main.front().unit];
  return {setting_.tr(leader.name), leader.forms.front().models.front().id};
}

}  // namespace dash
