#include "games/party/rules/minigames/contest.hpp"

#include <utility>

namespace party {
namespace {

void enter(Contest& contest, Phase phase) {
  contest.phase = phase;
  contest.age = 0;
}

// The generator runs on, so that a practice gives nothing of the real round away.
void deal_round(const Minigame& game, Contest& contest) {
  Round& round = contest.round;
  round = {.sides = round.sides,
           .hour = round.hour,
           .length = core::to_ticks(game.seconds),
           .random = round.random};
  std::visit([&](const auto& rules) { contest.play = begin(rules, round); }, game.rules);
}

void obey(const Minigame& game, Contest& contest, Seat seat, Verb verb, Events& events) {
  if (std::ranges::count(contest_verbs(contest, seat), verb) == 0) return;
  if (verb == Verb::ready) {
    contest.ready[seat] = true;
    events.push_back({.kind = EventKind::readied, .subject = subject_of(seat), .seat = seat});
    return;
  }
  contest.practice = !contest.practice;
  if (!contest.practice) deal_round(game, contest);
  enter(contest, contest.practice ? Phase::playing : Phase::card);
}

bool all_ready(const Contest& contest) {
  return std::ranges::all_of(all_seats,
                             [&](Seat seat) { return contest.ready[seat] || !contest.round.plays(seat); });
}

void count_down(const ContestPace& pace, Contest& contest, Events& events) {
  const Tick beat = core::to_ticks(pace.count);
  const int left = pace.counts - (contest.age - 1) / beat;
  if ((contest.age - 1) % beat == 0) events.push_back({.kind = EventKind::counted, .amount = left});
  if (left <= 0) enter(contest, Phase::playing);
}

void play_tick(const Minigame& game, Contest& contest, const BySeat<Input>& inputs, Events& events) {
  Round& round = contest.round;
  add_capped(round.age, 1);
  std::visit(
      [&]<class Rules>(const Rules& rules) {
        step(rules, std::get<typename Rules::Play>(contest.play), Frame{round, inputs, events});
      },
      game.rules);
  round.over = round.over || round.age >= round.length;
  if (!round.over) return;
  events.push_back({.kind = EventKind::whistle});
  enter(contest, Phase::whistle);
}

}  // namespace

void check(const Minigame& game, core::Check& that) {
  that.not_empty(game.name);
  that.not_empty(game.goal);
  that.within(game.seconds, 20, 60);
  that.holds(game.controls, game.controls.size() == 1 || game.controls.size() == 2,
             "needs one entry, or one for each side");
}

void check(const Knack& knack, core::Check& that) {
  that.within(knack.reaction, 0.05, 3);
  that.within(knack.slip, 0, 1);
  that.within(knack.skill, 0, 1);
}

void check(const ContestPace& pace, core::Check& that) {
  for (const float* seconds : {&pace.card, &pace.count, &pace.whistle}) that.within(*seconds, 0.1, 10);
  that.within(pace.counts, 1, 9);
}

void check(const Contest& contest, core::Check& that) {
  that.within(contest.age, 0, count_limit);
}

Contest open_contest(const core::Table<Minigame>& games, Ref<Minigame> game, const Sides& sides, Hour hour,
                     core::Seed seed) {
  Contest contest{.game = game, .round = {.sides = sides, .hour = hour, .random = core::Random::from(seed)}};
  deal_round(games[game], contest);
  return contest;
}

bool is_sound(const core::Table<Minigame>& games, const Contest& contest) {
  const Minigame& game = games[contest.game];
  return contest.play.index() == game.rules.index() && fits(game.group(), contest.round.sides);
}

std::vector<Verb> contest_verbs(const Contest& contest, Seat seat) {
  if (!contest.round.plays(seat)) return {};
  if (contest.practice) return {Verb::practise};
  if (contest.phase == Phase::card && !contest.ready[seat]) return {Verb::ready, Verb::practise};
  return {};
}

void step_contest(const core::Table<Minigame>& games, const ContestPace& pace, Contest& contest,
                  const BySeat<Input>& inputs, Events& events) {
  const Minigame& game = games[contest.game];
  const bool was_practice = contest.practice;
  for (const Seat seat : all_seats) {
    // Two people who ask for practice at once must not start it and end it.
    if (inputs[seat].command && contest.practice == was_practice) {
      obey(game, contest, seat, inputs[seat].command->verb, events);
    }
  }
  add_capped(contest.age, 1);
  switch (contest.phase) {
    case Phase::card:
      if (all_ready(contest) && contest.age >= core::to_ticks(pace.card)) enter(contest, Phase::countdown);
      break;
    case Phase::countdown: count_down(pace, contest, events); break;
    case Phase::playing: play_tick(game, contest, inputs, events); break;
    case Phase::whistle:
      if (contest.age < core::to_ticks(pace.whistle)) break;
      if (contest.practice) deal_round(game, contest);
      enter(contest, std::exchange(contest.practice, false) ? Phase::card : Phase::done);
      break;
    case Phase::done: break;
  }
}

}  // namespace party
