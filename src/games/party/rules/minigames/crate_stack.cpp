#include "games/party/rules/minigames/crate_stack.hpp"

#include "games/party/rules/minigames/overtime.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

Vec3 atop(const CrateStack& rules, const Stacker& stacker, Seat seat, float x) {
  return {rules.berth(seat) + x, rules.crate.y * core::to_float(stacker.height), 0};
}

// A new crate starts from one end of its swing.
void hook_crate(Stacker& stacker, Round& round) {
  stacker.phase = round.random.chance(0.5F) ? core::pi / 2 : -core::pi / 2;
}

void land_crate(const CrateStack& rules, Stacker& stacker, Seat seat, const Frame& frame) {
  using enum CrateStackBeat;
  const float x = stacker.dropped - rules.barge(frame.round);
  const float off = x - stacker.top();
  const auto tell = [&](CrateStackBeat beat, int amount) {
    frame.tell(beat, seat, atop(rules, stacker, seat, stacker.dropped), amount);
  };
  const bool true_drop = std::abs(off) <= rules.perfect;
  stacker.fetching = core::to_ticks(true_drop ? rules.crane.quick_fetch : rules.crane.fetch);
  hook_crate(stacker, frame.round);
  const bool borne = std::abs(x) <= rules.deck && (stacker.height == 0 || std::abs(off) <= rules.balance);
  if (!borne || stacker.height == tallest_stack) return tell(missed, off < 0 ? -1 : 1);

  stacker.crates[stacker.height] = true_drop ? stacker.top() : x;
  ++stacker.height;
  if (true_drop) {
    // It knocks the whole tower straighter.
    for (float& crate : stacker.crates) crate *= 0.7F;
    stacker.perfects = std::min(stacker.perfects + 1, rules.gull_price);
  }
  const Lean lean = lean_of(rules, stacker);
  if (true_drop || std::abs(lean.by) <= rules.balance) return tell(true_drop ? perfect : stacked, 1);
  stacker.height -= lean.crates;
  tell(toppled, lean.by < 0 ? -lean.crates : lean.crates);
}

// It makes for the tallest rival who has no gull yet. Among equals, it picks the next seat along.
void send_gull(const CrateStack& rules, CrateStackPlay& play, Seat seat, const Frame& frame) {
  Stacker* victim = nullptr;
  for (int along = 1; along < seat_count; ++along) {
    Stacker& rival = play.stackers[(seat + along) % seat_count];
    if (rival.gull_coming > 0 || rival.pestered > 0) continue;
    if (victim == nullptr || rival.height > victim->height) victim = &rival;
  }
  if (victim == nullptr) return;
  victim->gull_coming = core::to_ticks(rules.gull_flight);
  victim->gull_from = seat;
  play.stackers[seat].perfects = 0;
  frame.tell(CrateStackBeat::gull_sent, seat, atop(rules, play.stackers[seat], seat, 0));
}

void swing_hook(const CrateStack& rules, Stacker& stacker, float stick) {
  const Crane& crane = rules.crane;
  // The trolley rests over the tower, so that the slow end of the swing is never over it too.
  const float rest = std::clamp(stacker.top(), -crane.travel, crane.travel);
  stacker.trolley =
      core::approach(stacker.trolley, rest + stick * crane.nudge, crane.trolley_speed * core::tick_seconds);
  stacker.reach =
      core::approach(stacker.reach, crane.reach * (stacker.pestered > 0 ? rules.gull_fuss : 1), 0.02F);
  if (stacker.fetching == 0)
    stacker.phase = core::wrap_angle(stacker.phase + rules.pace(stacker) * core::tick_seconds);
}

void work_crane(const CrateStack& rules, CrateStackPlay& play, Seat seat, const Frame& frame) {
  Stacker& stacker = play.stackers[seat];
  const Input& input = frame.inputs[seat];
  for (Tick* timer : {&stacker.pestered, &stacker.fetching}) run_down(*timer);
  if (run_down(stacker.gull_coming)) {
    stacker.pestered = core::to_ticks(rules.gull_stay);
    frame.tell(CrateStackBeat::gull_landed, seat, atop(rules, stacker, seat, hook_of(stacker)));
  }
  if (stacker.falling > 0)
    stacker.dropped += play.wind * rules.gusts.drift * core::tick_seconds / rules.crane.fall;
  if (run_down(stacker.falling)) land_crate(rules, stacker, seat, frame);

  // The crate is let go from where the player saw it, before the swing moves on.
  buffer_press(stacker.buffered, input.presses(Button::act));
  if (stacker.buffered > 0 && stacker.holds_crate()) {
    stacker.dropped = hook_of(stacker);
    stacker.falling = core::to_ticks(rules.crane.fall);
    frame.tell(CrateStackBeat::released, seat, atop(rules, stacker, seat, stacker.dropped));
  }
  swing_hook(rules, stacker, input.move().x);
  if (rules.has_gull(stacker) && input.presses(Button::other)) send_gull(rules, play, seat, frame);
  frame.round.scores[seat] = stacker.height;
}

void await_gust(const Gusts& gusts, CrateStackPlay& play, Round& round) {
  play.calm = draw_ticks(gusts.calm, round.random);
  play.gust = round.random.chance(0.5F) ? 1 : -1;
}

void blow(const Gusts& gusts, CrateStackPlay& play, const Frame& frame) {
  if (run_down(play.blowing)) await_gust(gusts, play, frame.round);
  if (run_down(play.calm)) play.blowing = core::to_ticks(gusts.seconds);
  if (play.calm == core::to_ticks(gusts.warning)) frame.tell(CrateStackBeat::gust_coming, nobody, {});
  play.wind = core::approach(play.wind, play.blowing > 0 ? play.gust : 0, 0.05F);
}

}  // namespace

void check(const Stacker& stacker, core::Check& that) {
  that.all_within(stacker.crates, -1e3, 1e3);
  for (const int* count : {&stacker.height, &stacker.perfects}) that.within(*count, 0, tallest_stack);
  that.within(stacker.gull_from, 0, seat_count - 1);
  for (const float* value : {&stacker.trolley, &stacker.phase, &stacker.reach, &stacker.dropped})
    that.within(*value, -1e3, 1e3);
  for (const Tick* timer :
       {&stacker.fetching, &stacker.falling, &stacker.buffered, &stacker.gull_coming, &stacker.pestered})
    that.within(*timer, 0, 10'000);
}

void check(const CrateStackPlay& play, core::Check& that) {
  for (const float* value : {&play.wind, &play.gust}) that.within(*value, -1, 1);
  check_timers(that, {&play.calm, &play.blowing});
}

void check(const Crane& crane, core::Check& that) {
  for (const float* value : {&crane.reach, &crane.pace, &crane.travel, &crane.nudge, &crane.trolley_speed,
                             &crane.fall, &crane.fetch, &crane.quick_fetch})
    that.within(*value, 0.1, 10);
  that.within(crane.quickens, 0, 1);
}

void check(const Gusts& gusts, core::Check& that) {
  that.all_within(gusts.calm, 1, 60);
  for (const float* value : {&gusts.warning, &gusts.seconds, &gusts.drift}) that.within(*value, 0.1, 10);
  that.holds(gusts.warning, gusts.warning < gusts.calm.x, "must be shorter than the shortest calm");
}

void check(const CrateStack& rules, core::Check& that) {
  that.within(rules.overtime, 1, 15);
  that.all_within(rules.crate, 0.1, 5);
  for (const int* count : {&rules.most_shed, &rules.gull_price}) that.within(*count, 1, tallest_stack);
  for (const float* value : {&rules.berths, &rules.deck, &rules.perfect, &rules.balance, &rules.gull_flight,
                             &rules.gull_stay, &rules.gull_fuss, &rules.swell})
    that.within(*value, 0.02, 10);
}

Lean lean_of(const CrateStack& rules, const Stacker& stacker) {
  Lean worst;
  float sum = 0;
  for (int crates = 1; crates < stacker.height && crates <= rules.most_shed; ++crates) {
    sum += stacker.crates[stacker.height - crates];
    const float by = sum / core::to_float(crates) - stacker.crates[stacker.height - crates - 1];
    if (std::abs(by) > std::abs(worst.by)) worst = {crates, by};
  }
  return worst;
}

CrateStackPlay begin(const CrateStack& rules, Round& round) {
  CrateStackPlay play;
  for (Stacker& stacker : play.stackers) {
    stacker.reach = rules.crane.reach;
    hook_crate(stacker, round);
  }
  await_gust(rules.gusts, play, round);
  return play;
}

void step(const CrateStack& rules, CrateStackPlay& play, const Frame& frame) {
  blow(rules.gusts, play, frame);
  for (const Seat seat : all_seats) work_crane(rules, play, seat, frame);
  if (play_off_tie(frame.round, play.overtime, rules.overtime))
    frame.tell(CrateStackBeat::overtime, nobody, {});
}

}  // namespace party
