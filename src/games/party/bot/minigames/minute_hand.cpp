#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/steering.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

// A hand as it was last looked at, carried forward in the mind.
struct HandInMind {
  float angle = 0;
  float speed = 0;
  float misjudged = 0;  // seconds, for its next pass
  float last_wait = 0;
  float wanted_speed = 0;
  Tick until_reverse = 0;  // known only once the hand has given its warning

  void look_at(const DialHand& hand, const MinuteHand& rules, Wits& wits) {
    angle = hand.angle;
    speed = hand.speed;
    wanted_speed = std::max(std::abs(wanted_speed), std::abs(speed)) * (hand.clockwise ? 1.0F : -1.0F);
    const bool heeds =
        hand.until_reverse < core::to_ticks(rules.warning) && wits.random.chance(wits.knack.skill);
    until_reverse = heeds ? hand.until_reverse : 0;
  }

  // Seconds until it reaches `bearing`. It is below zero just after a pass.
  float wait(float bearing) const {
    constexpr float just_past = 0.4F;
    const float gap = (bearing - angle) * (speed < 0 ? -1.0F : 1.0F);
    return (core::wrap_angle(gap - core::pi + just_past) + core::pi - just_past) /
           std::max(std::abs(speed), 0.05F);
  }

  // Called every tick. Returns the wait as it is judged.
  float judge(const MinuteHand& rules, const Runner& body, Wits& wits) {
    if (run_down(until_reverse)) wanted_speed = -wanted_speed;
    speed = core::approach(speed, wanted_speed, rules.hand_grip * core::tick_seconds);
    angle += speed * core::tick_seconds;
    const float now = wait(core::angle_of(body.at + body.velocity * 0.2F));
    if (now > last_wait + 0.5F) {
      const float spread = wits.by_skill(0.33F, 0) + 0.03F * std::abs(speed);
      misjudged = wits.random.range(-spread, spread);
      if (wits.slips()) misjudged *= 2.2F;
    }
    last_wait = now;
    return now + misjudged;
  }
};

class MinuteHandBot final : public ContestantOf<MinuteHand> {
  Input play(const MinuteHand& rules, const MinuteHandPlay& play, const Round& /*round*/,
             Wits& wits) override {
    const DialDodger& self = play.dodgers[wits.seat];
    if (self.hearts == 0) return heckle(rules, play, wits);
    if (wits.notices() || !goal_) {
      low_.look_at(play.low, rules, wits);
      high_.look_at(play.high, rules, wits);
      goal_ = choose_spot(rules, play, wits);
    }
    const float until_low = low_.judge(rules, self.body, wits);
    const float until_high = high_.judge(rules, self.body, wits);
    const float to_apex = rules.legs.jump / rules.legs.gravity;
    Input input;
    if (std::min(until_low, until_high) > to_apex + 0.2F) input.set_move(stick_to_stop_at(self.body, *goal_));
    const bool low_due = until_low < to_apex && until_low > 0.05F;
    const bool high_due = until_high < 0.3F && until_high > -0.3F;
    const bool high_first = until_high < until_low && until_high > -0.08F;
    if (low_due && !high_first && self.body.grounded()) {
      input.press(Button::act);
    } else if (high_due && (high_first || until_low < -0.08F || until_low > to_apex)) {
      input.hold(Button::other);
    }
    return input;
  }

  static bool rolled_at(const MinuteHandPlay& play, Vec2 spot) {
    return std::ranges::any_of(play.dodgers, [&](const DialDodger& heckler) {
      if (heckler.hearts > 0) return false;
      const Vec2 from = heckler.bearing ? heckler.bearing->at : heckler.body.at;
      return core::within(spot, core::nearest_on_segment(spot, from, {}), 0.9F);
    });
  }

  // Somewhere near that the hands will not reach together.
  Vec2 choose_spot(const MinuteHand& rules, const MinuteHandPlay& play, Wits& wits) const {
    const DialDodger& self = play.dodgers[wits.seat];
    const float here = core::angle_of(self.body.at);
    const auto calm = [&](float turn) {
      const float apart = std::abs(low_.wait(here + turn) - high_.wait(here + turn));
      const Vec2 spot = core::direction(here + turn) * core::length(self.body.at);
      const bool crowded = std::ranges::any_of(play.dodgers, [&](const DialDodger& other) {
        return &other != &self && core::within(other.body.at, spot, 1.8F);
      });
      return std::min(apart, 0.9F) - 0.15F * std::abs(turn) - (crowded ? 0.25F : 0) -
             (rolled_at(play, spot) ? 0.6F : 0);
    };
    const bool safe = calm(0) > wits.by_skill(0, 0.6F);
    if (play.spare_heart && self.hearts < rules.hearts && safe) return *play.spare_heart;
    const bool plans = wits.random.chance(wits.by_skill(0, 1.1F));
    const float turn = plans ? std::ranges::max({0.0F, -0.4F, 0.4F, -0.8F, 0.8F}, {}, calm) : 0;
    const float radius = rules.dial * wits.random.range(0.65F, 0.8F);
    return core::direction(here + turn) * radius;
  }

  Input heckle(const MinuteHand& rules, const MinuteHandPlay& play, Wits& wits) {
    const Runner& body = play.dodgers[wits.seat].body;
    Input input;
    if (wits.notices()) {
      const DialDodger& healthiest = *std::ranges::max_element(play.dodgers, {}, &DialDodger::hearts);
      goal_ = core::unit(healthiest.body.at) * rules.gallery;
      if (core::within(body.at, *goal_, 1)) input.press(Button::act);
    }
    const Vec2 along = core::perpendicular(core::unit(body.at));
    const Vec2 gap = goal_.value_or(body.at) - body.at;
    if (core::length(gap) > 0.3F) input.set_move(glm::dot(gap, along) < 0 ? -along : along);
    return input;
  }

  HandInMind low_;
  HandInMind high_;
  std::optional<Vec2> goal_;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const MinuteHand& /*rules*/) {
  return std::make_unique<MinuteHandBot>();
}

}  // namespace party
