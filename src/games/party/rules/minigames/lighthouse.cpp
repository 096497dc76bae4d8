#include "games/party/rules/minigames/lighthouse.hpp"

#include "games/party/rules/minigames/overtime.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

Smuggler fresh_smuggler(const Lighthouse& rules, int slot) {
  const float down = core::mix(rules.low.y, rules.high.y, 0.25F * core::to_float(slot + 1));
  return {.runner = {.at = {rules.low.x, down}, .facing = {1, 0}}, .grace = core::to_ticks(rules.grace)};
}

void flash_beam(const Lighthouse& rules, LighthousePlay& play, const Frame& frame) {
  const Beam& beam = rules.beam_at(frame.round.hour);
  const Seat keeper = frame.round.member(0);
  play.recharging = core::to_ticks(play.feinting ? beam.recharge / 6 : beam.recharge);
  frame.tell(play.feinting ? LighthouseBeat::feint : LighthouseBeat::flash, keeper, lifted(rules.tower));
  if (play.feinting) return;
  int slot = 0;
  for (Smuggler& smuggler : play.smugglers) {
    const Seat seat = frame.round.member(1, slot++);
    const Vec2 at = smuggler.runner.at;
    if (!rules.exposed(smuggler) || std::abs(rules.bearing(at) - play.aim) > beam.spread) continue;
    smuggler = {.runner = {.at = at}, .away = core::to_ticks(rules.away), .caught = true};
    frame.score(keeper, 1);
    frame.tell(LighthouseBeat::caught, seat, lifted(at));
  }
}

void keep_light(const Lighthouse& rules, LighthousePlay& play, const Frame& frame) {
  const Beam& beam = rules.beam_at(frame.round.hour);
  const Seat keeper = frame.round.member(0);
  const Input& input = frame.inputs[keeper];
  // It gathers speed, so that a tap of a key is a fine adjustment.
  const float wanted = input.move().x * beam.turn * (play.winding > 0 ? 0.3F : 1);
  play.sweep = core::approach(play.sweep, wanted, beam.turn / 7);
  play.aim = std::clamp(play.aim + play.sweep * core::tick_seconds, -rules.reach, rules.reach);

  buffer_press(play.buffered, input.presses(Button::act));
  if (run_down(play.recharging) && !play.feinting)
    frame.tell(LighthouseBeat::recharged, keeper, lifted(rules.tower));
  if (run_down(play.winding)) flash_beam(rules, play, frame);
  if (play.winding > 0 || play.recharging > 0) return;
  if (play.buffered == 0 && !input.presses(Button::other)) return;
  play.feinting = play.buffered == 0;
  play.winding = core::to_ticks(beam.wind_up);
  frame.tell(LighthouseBeat::wind_up, keeper, lifted(rules.tower));
}

void sneak(const Lighthouse& rules, Smuggler& smuggler, Seat seat, const Frame& frame) {
  Runner& runner = smuggler.runner;
  const Input& input = frame.inputs[seat];
  run_down(smuggler.grace);
  if (smuggler.dash.starts(rules.dash, input.presses(Button::act))) {
    frame.tell(LighthouseBeat::dash, seat, lifted(runner.at));
  }
  if (smuggler.dash.left > 0) runner.velocity = core::unit(input.move(), runner.facing) * rules.dash.speed;
  run(runner, rules.legs, input.move());
  for (const sim::Circle& rock : rules.rocks)
    runner.at = sim::pushed_out({runner.at, rules.legs.radius}, rock);
  fence_in(runner, rules.low, rules.high);

  if (!core::within(runner.at, rules.cave.centre, rules.cave.radius)) return;
  smuggler = {.runner = runner, .away = core::to_ticks(rules.away)};
  frame.score(seat, 1);
  frame.tell(LighthouseBeat::landed, seat, lifted(smuggler.runner.at), 1);
}

}  // namespace

bool Lighthouse::shaded(Vec2 point) const {
  return std::ranges::any_of(rocks, [&](const sim::Circle& rock) {
    return core::within(core::nearest_on_segment(rock.centre, tower, point), rock.centre, rock.radius);
  });
}

void check(const Smuggler& smuggler, core::Check& that) {
  check_timers(that, {&smuggler.away, &smuggler.grace});
}

void check(const LighthousePlay& play, core::Check& that) {
  for (const float* angle : {&play.aim, &play.sweep}) that.within(*angle, -10, 10);
  check_timers(that, {&play.winding, &play.recharging, &play.buffered});
}

void check(const Beam& beam, core::Check& that) {
  that.within(beam.spread, 0.01, 1);
  for (const float* value : {&beam.turn, &beam.wind_up, &beam.recharge}) that.within(*value, 0.1, 10);
}

void check(const Lighthouse& rules, core::Check& that) {
  that.within(rules.overtime, 1, 15);
  for (const Vec2* point : {&rules.tower, &rules.low, &rules.high, &rules.cave.centre})
    that.all_within(*point, -50, 50);
  that.within(rules.reach, 0.1, 1.6);
  for (const float* value : {&rules.cave.radius, &rules.away, &rules.grace}) that.within(*value, 0.05, 30);
  check_circles(rules.rocks, that);
}

LighthousePlay begin(const Lighthouse& rules, Round& /*round*/) {
  return {.smugglers = {fresh_smuggler(rules, 0), fresh_smuggler(rules, 1), fresh_smuggler(rules, 2)}};
}

void step(const Lighthouse& rules, LighthousePlay& play, const Frame& frame) {
  for (int slot = 0; slot < std::ssize(play.smugglers); ++slot) {
    Smuggler& smuggler = play.smugglers[slot];
    const Seat seat = frame.round.member(1, slot);
    if (run_down(smuggler.away)) {
      smuggler = fresh_smuggler(rules, slot);
      frame.tell(LighthouseBeat::set_out, seat, lifted(smuggler.runner.at));
    }
    if (smuggler.away > 0) continue;
    for (int earlier = 0; earlier < slot; ++earlier) {
      if (play.smugglers[earlier].away == 0)
        jostle(smuggler.runner, play.smugglers[earlier].runner, rules.legs);
    }
    sneak(rules, smuggler, seat, frame);
  }
  keep_light(rules, play, frame);
  if (play_off_tie(frame.round, play.overtime, rules.overtime))
    frame.tell(LighthouseBeat::overtime, nobody, {});
}

}  // namespace party
