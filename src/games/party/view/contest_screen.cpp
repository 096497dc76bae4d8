#include "games/party/view/contest_screen.hpp"

#include "games/party/view/hud.hpp"
#include "games/party/view/rules_card.hpp"
#include "games/party/view/touch.hpp"

namespace party {
namespace {

constexpr float chip_height = 52;
constexpr float hint_seconds = 3;
constexpr int warning_seconds = 5;

std::vector<Seat> winners_of(const Round& round) {
  return seats_where([&](Seat seat) { return wins(round, seat); });
}

}  // namespace

void ContestScreen::witness(const State& state, const Event& event) {
  audio::Player& audio = setting_.stage.audio;
  host_.witness(state, event);
  switch (event.kind) {
    case EventKind::readied: audio.play("ready_up", {.pitch = 1 + 0.06F * core::to_float(event.seat)}); break;
    case EventKind::counted:
      audio.play(event.amount > 0 ? "count_beep" : "count_go");
      count_ = event.amount;
      counted_at_ = setting_.stage.ui.clock();
      break;
    case EventKind::whistle:
      audio.play("final_whistle");
      if (!state.contest->practice)
        audio.play(winners_of(state.contest->round).empty() ? "draw_jingle" : "win_jingle");
      break;
    case EventKind::moment:
      if (state.now<Payout>() != nullptr) audio.play("coin_shower");
      break;
    default: break;
  }
}

std::string_view ContestScreen::music(const State& state) const {
  const Contest& contest = *state.contest;
  if (contest.phase == Phase::card || contest.practice) return "game_card";
  return contest.phase < Phase::whistle ? std::string_view(host_.look().music) : "";
}

std::string_view ContestScreen::page(const State& state) {
  if (state.now<Payout>() != nullptr) return "payout";
  if (state.contest->phase == Phase::card) return "rules_card";
  return state.contest->practice ? "practice" : "minigame";
}

void ContestScreen::draw_timer(const Round& round, const Rect& frame) {
  ui::Ui& ui = setting_.stage.ui;
  const int left = core::ceil_to_int(core::to_seconds(round.length - round.age));
  const bool urgent = left <= warning_seconds;
  if (std::exchange(seconds_left_, left) != left && urgent && left > 0) ui.sound("time_low");
  ui::panel(ui, frame);
  Rect room = frame.inset(10, 6);
  ui::bar(ui, room.cut_bottom(5), 1 - round.share(), urgent ? ui.theme().health : ui.theme().gold);
  ui::label(ui, room, std::to_string(left),
            {.size = 30, .color = urgent ? ui.theme().refusal : ui.theme().text, .align = ui::Align::centre});
}

// A chip for each side, half of them on either hand of the timer.
void ContestScreen::draw_scores(const State& state, const Rect& timer) const {
  constexpr float face = 40;
  ui::Ui& ui = setting_.stage.ui;
  const Round& round = state.contest->round;
  const int sides = std::ranges::max(round.sides) + 1;
  Rect left{0, timer.y, timer.x - ui::gap, chip_height};
  Rect right{timer.right() + ui::gap, timer.y, left.w, chip_height};
  for (int nth = 0; nth < sides; ++nth) {
    const bool on_left = nth < sides / 2;
    const int side = on_left ? sides / 2 - 1 - nth : nth;
    const std::vector<Seat> seats = seats_where([&](Seat seat) { return round.sides[seat] == side; });
    const float width = (face + 4) * core::to_float(seats.size()) + 92;
    const Rect frame = on_left ? left.cut_right(width, ui::gap) : right.cut_left(width, ui::gap);
    ui::panel(ui, frame);
    const bool leads = wins(round, seats.front());
    if (leads) ui.canvas.outline(frame, ui.theme().gold, 12, 3);
    Rect room = frame.inset(ui::gap, 6);
    for (const Seat seat : seats) draw_face(setting_, state, seat, room.cut_left(face, 4));
    draw_amount(setting_, room, host_.look().score_icon.id, std::to_string(round.scores[side]), 26,
                leads ? ui.theme().gold : ui.theme().text);
  }
}

void ContestScreen::draw_verdict(const State& state) const {
  const std::vector<Seat> winners = winners_of(state.contest->round);
  const std::string_view key = state.contest->practice ? "verdict.practice"
                               : winners.empty()       ? "verdict.draw"
                               : winners.size() == 1   ? "verdict.one"
                                                       : "verdict.many";
  const Color color = winners.size() == 1 ? blend(setting_.seats[winners.front()].color, gfx::white, 0.3F)
                                          : setting_.theme().gold;
  draw_shout(setting_, setting_.tr(key, {{"names", setting_.names(state, winners)}}),
             core::to_seconds(state.contest->age), color, 0.89F);
}

void ContestScreen::draw_payout(const State& state, const Payout& payout) const {
  constexpr float row_height = 60;
  ui::Ui& ui = setting_.stage.ui;
  const Round& round = state.contest->round;
  std::vector<Seat> seats = seats_where([&](Seat seat) { return round.plays(seat); });
  std::ranges::stable_sort(seats, {}, [&](Seat seat) { return place_of(round, seat); });
  const bool drawn = winners_of(round).empty();
  // To one side, since the camera is on the winners.
  const Rect frame = (ui.phone() ? under_cards(ui) : ui.screen().inset(2 * ui::gap))
                         .cut_right(392)
                         .centred(392, 68 + (row_height + ui::gap) * core::to_float(seats.size()));
  ui::panel(ui, frame);
  Rect room = frame.inset(2 * ui::gap, 12);
  ui::label(ui, room.cut_top(40, ui::gap), setting_.tr(setting_.content.minigame[game()].name), {.size = 28});
  for (const Seat seat : seats) {
    Rect row = room.cut_top(row_height, ui::gap);
    const bool won = wins(round, seat);
    ui.canvas.fill(row, won ? ui.theme().focused_row : ui.theme().row, 10);
    row = row.inset(12, 6);
    ui::label(ui, row.cut_left(56),
              drawn ? setting_.tr("rank.tied") : ordinal(setting_, place_of(round, seat)),
              {.size = 24, .color = won ? ui.theme().gold : ui.theme().quiet});
    draw_face(setting_, state, seat, row.cut_left(48, 12));
    Rect prize = row.cut_right(92);
    if (const std::string& icon = host_.look().score_icon.id; !icon.empty()) {
      Rect score = row.cut_bottom(22);
      draw_amount(setting_, score, icon, std::to_string(round.scores[round.sides[seat]]), 18,
                  ui.theme().quiet);
    }
    ui::label(ui, row, setting_.name(state, seat), {.size = 22});
    if (payout.coins[seat] <= 0) continue;
    const float counted =
        core::to_float(payout.coins[seat]) * core::smoothstep(0, 0.6F, core::to_seconds(state.age));
    draw_amount(setting_, prize, "party_coin",
                setting_.tr("payout.coins", {{"coins", core::round_to_int(counted)}}), 24, ui.theme().good);
  }
}

void ContestScreen::offer_touch(const State& state) const {
  const Contest& contest = *state.contest;
  const auto competes = [&](Seat seat) { return state.players[seat].person && contest.round.plays(seat); };
  const std::optional<Seat> seat = touching_seat(setting_);
  if (!seat || !competes(*seat)) {
    if (contest.phase != Phase::card && std::ranges::none_of(all_seats, competes)) offer_hurry(setting_);
  } else if (contest.phase != Phase::card) {
    const int side = contest.round.sides[*seat];
    const Handling& handling = handling_of(setting_.content.minigame[game()], side);
    offer_minigame_controls(setting_, touch_look_of(setting_, host_.look(), handling, side));
    if (contest.practice)
      offer_action(setting_, {ui::gap, ui::gap, 128, chip_height}, "survey", "button.end_practice");
  } else if (!contest.ready[*seat]) {
    Rect row = above_prompts(setting_).inset(ui::gap).cut_bottom(card_buttons_height);
    offer_action(setting_, row.cut_right(208, ui::gap), "act", "button.ready");
    offer_action(setting_, row.cut_right(152), "other", "button.practise");
  }
}

void ContestScreen::draw_hints(const State& state) const {
  const Contest& contest = *state.contest;
  const ui::Seating& seating = setting_.stage.seating;
  const bool on_card = contest.phase == Phase::card;
  const bool touched = is_touched(setting_);
  if (touched) offer_touch(state);
  const std::vector<Seat> people = seats_where([&](Seat seat) {
    return state.players[seat].person && !seating.by_touch(seat) && contest.round.plays(seat) &&
           !(on_card && contest.ready[seat]);
  });
  if (people.empty()) {
    if (!on_card && !touched)
      draw_prompts(setting_, {{seating.shown(0, {"hurry"}), setting_.tr("prompt.hurry")}});
    return;
  }
  // People may differ in their keys and in their task, so they take turns.
  const Seat seat = people[core::floor_to_int(setting_.stage.ui.clock() / hint_seconds) % std::ssize(people)];
  if (on_card) {
    return draw_prompts(setting_, {{seating.shown(seat, {"act"}),
                                    setting_.tr("prompt.ready", {{"name", setting_.name(state, seat)}})},
                                   {seating.shown(seat, {"other"}), setting_.tr("prompt.practise")}});
  }
  std::vector<ui::Prompt> prompts = handling_prompts(setting_, state, seat);
  if (people.size() > 1 || touched) {
    prompts.insert(prompts.begin(),
                   {{}, setting_.tr("prompt.whose", {{"name", setting_.name(state, seat)}})});
  }
  if (contest.practice) {
    prompts.push_back({seating.shown(seat, {"survey"}), setting_.tr("prompt.end_practice")});
  }
  draw_prompts(setting_, prompts);
}

void ContestScreen::lay_out(const Instant& instant, bool prompted) {
  ui::Ui& ui = setting_.stage.ui;
  const State& state = instant.now;
  const Contest& contest = *state.contest;
  const auto* playing = state.now<Playing>();
  host_.label(instant);
  if (const auto* payout = state.now<Payout>()) {
    if (state.turn > 0) draw_hud(setting_, state);
    return draw_payout(state, *payout);
  }
  Rect strip = ui.screen().inset(ui::gap);
  if (playing != nullptr && playing->purpose != Purpose::alone) {
    // Under the scores, where a narrow screen has no room beside them.
    draw_hour(
        setting_, state,
        strip.moved(0, strip.w < 1240 || ui.devices.has_touch() ? chip_height + ui::gap : 0).cut_top(32));
  }
  if (prompted && contest.phase < Phase::whistle) draw_hints(state);
  if (contest.phase == Phase::card) return draw_rules_card(setting_, state, host_.look());

  const Rect timer = strip.cut_top(chip_height, 4).centred(72, chip_height);
  draw_timer(contest.round, timer);
  if (!host_.look().score_icon.id.empty()) draw_scores(state, timer);
  if (contest.practice) {
    ui::label(ui, strip.cut_top(26), setting_.tr("hud.practice"),
              {.size = 22, .color = ui.theme().gold, .align = ui::Align::centre, .shadow = true});
  }
  const float since_count = ui.clock() - counted_at_;
  if (contest.phase >= Phase::whistle) {
    draw_verdict(state);
  } else if (since_count < (count_ > 0 ? 1.0F : 0.5F)) {
    draw_shout(setting_, count_ > 0 ? std::to_string(count_) : setting_.tr("hud.go"), since_count + 0.04F,
               count_ > 0 ? ui.theme().text : ui.theme().good, 0.3F);
  }
}

}  // namespace party
