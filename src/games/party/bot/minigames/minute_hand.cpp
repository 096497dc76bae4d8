#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/steering.hpp"

namespace party {
namespace {

// A hand as it was last looked at, carried forward in the mind.
struct HandInMind {
  float angle = 0;
  float speed = 0;
  float misjudged = 0;  // seconds, for its next pass
  float last_wait = 0;

  void look_at(const DialHand& hand) {
    angle = hand.angle;
    speed = hand.speed;
  }

  // Seconds until it reaches `bearing`. It is below zero just after a pass.
  float wait(float bearing) const {
    constexpr float just_past = 0.4F;
    const float gap = (bearing - angle) * (speed < 0 ? -1.0F : 1.0F);
    return (core::wrap_angle(gap - core::pi + just_past) + core::pi - just_past) /
           std::max(std::abs(speed), 0.05F);
  }

  // Called every tick. Returns the wait as it is judged.
  float judge(const Runner& body, Wits& wits) {
    angle += speed * core::tick_seconds;
    const float now = wait(core::angle_of(body.at + body.velocity * 0.2F));
    if (now > last_wait + 0.5F) {
      const float spread = wits.by_skill(0.2F, 0.1F) + 0.03F * std::abs(speed);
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
      low_.look_at(play.low);
      high_.look_at(play.high);
      goal_ = choose_spot(rules, play, wits);
    }
    const float until_low = low_.judge(self.body, wits);
    const float until_high = high_.judge(self.body, wits);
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

  // Somewhere near that the hands will not reach together.
  Vec2 choose_spot(const MinuteHand& rules, const MinuteHandPlay& play, Wits& wits) const {
    const DialDodger& self = play.dodgers[wits.seat];
    if (play.spare_heart && self.hearts < rules.hearts) return *play.spare_heart;
    const float here = core::angle_of(self.body.at);
    const auto calm = [&](float turn) {
      const float apart = std::abs(low_.wait(here + turn) - high_.wait(here + turn));
      return std::min(apart, 0.9F) - 0.15F * std::abs(turn);
    };
    const bool plans = wits.random.chance(wits.by_skill(0.2F, 1));
    const float turn = plans ? std::ranges::max({0.0F, -0.4F, 0.4F, -0.8F, 0.8F}, {}, calm) : 0;
    const float radius = rules.dial * wits.random.range(0.55F, 0.75F);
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
