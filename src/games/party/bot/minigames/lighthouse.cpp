#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/pilot.hpp"

namespace party {
namespace {

class LighthouseBot final : public ContestantOf<Lighthouse> {
  Input play(const Lighthouse& rules, const LighthousePlay& play, const Round& round, Wits& wits) override {
    if (round.sides[wits.seat] == 0) return keep(rules, play, round, wits);
    return smuggle(rules, play, play.smugglers[round.slot(wits.seat)], wits);
  }

  Input keep(const Lighthouse& rules, const LighthousePlay& play, const Round& round, Wits& wits) {
    const Beam& beam = rules.beam_at(round.hour);
    Input input;
    if (wits.notices()) {
      const Smuggler& quarry = *std::ranges::min_element(
          play.smugglers, {}, [&](const Smuggler& smuggler) { return bother(rules, play, smuggler); });
      Smuggler later = quarry;
      later.runner.at += quarry.runner.velocity * (beam.wind_up * wits.by_skill(0.6F, 1.1F));
      aim_ = rules.bearing(later.runner.at) + wits.error(0.14F);
      const bool on_target = std::abs(aim_ - play.aim) < beam.spread * 1.5F;
      if (on_target && (wits.slips() || rules.exposed(later))) {
        const bool feints = quarry.dash.winded == 0 && wits.random.chance(wits.by_skill(0, 0.25F));
        input.press(feints ? Button::other : Button::act);
      }
    }
    input.set_move({std::clamp((aim_ - play.aim) * 12, -1.0F, 1.0F), 0});
    return input;
  }

  // How much trouble it would be to go for this one.
  static float bother(const Lighthouse& rules, const LighthousePlay& play, const Smuggler& smuggler) {
    const float turn = std::abs(rules.bearing(smuggler.runner.at) - play.aim);
    return turn + (smuggler.away > 0 ? 5.0F : 0) + (rules.exposed(smuggler) ? 0 : 0.3F) +
           (smuggler.dash.winded > 0 ? 0 : 0.15F);
  }

  Input smuggle(const Lighthouse& rules, const LighthousePlay& play, const Smuggler& me, Wits& wits) {
    const Vec2 at = me.runner.at;
    if (me.away > 0) lane_ = wits.random.range(rules.low.y, rules.high.y);
    const float off_beam = rules.bearing(at) - play.aim;
    const bool threatened = std::abs(off_beam) < 0.3F;
    if (wits.notices()) {
      const bool loaded = core::to_seconds(play.recharging) < 0.5F;
      hiding_ = threatened && loaded && rules.shaded(at) && wits.random.chance(wits.by_skill(0.45F, 0.9F));
    }
    if (play.winding == 0) {
      until_dodge_ = wits.reaction();
    } else if (--until_dodge_ == 0 && threatened && !wits.slips()) {
      hiding_ = rules.shaded(at);
      if (!hiding_) return dodge(rules, at, off_beam);
    }
    Input input;
    if (me.dash.left > 0 || hiding_) return input;
    const bool near = rules.cave.centre.x - at.x < 7;
    const Vec2 goal = near ? rules.cave.centre : Vec2(at.x + 6, lane_);
    input.set_move(skirting(at, core::unit(goal - at), rules.rocks, rules.legs.radius + 0.1F, 1.5F));
    return input;
  }

  // Straight across the beam, and onwards unless that is much the longer way out.
  static Input dodge(const Lighthouse& rules, Vec2 at, float off_beam) {
    const Vec2 onwards = -core::perpendicular(core::unit(at - rules.tower));
    Input input;
    input.set_move(off_beam > -0.08F ? onwards : -onwards);
    input.press(Button::act);
    return input;
  }

  float aim_ = 0;
  float lane_ = 1;
  bool hiding_ = false;
  Tick until_dodge_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const Lighthouse& /*rules*/) {
  return std::make_unique<LighthouseBot>();
}

}  // namespace party
