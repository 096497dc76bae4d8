#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/steering.hpp"
#include "games/party/rules/minigames/overtime.hpp"

namespace party {
namespace {

// Gets between the middle and a rival, winds up, and lets go when the dash would reach.
class CogSumoBot final : public ContestantOf<CogSumo> {
  Input play(const CogSumo& rules, const CogSumoPlay& play, const Round& round, Wits& wits) override {
    const Wrestler& self = play.wrestlers[wits.seat];
    Input input;
    mark_ += drift_ * core::tick_seconds;
    if (wits.notices()) {
      choose_mark(rules, play, round, wits);
      if (threatened(rules, play, wits.seat) && wits.random.chance(wits.by_skill(0, 0.75F)))
        input.press(Button::other);
    }
    const float gap = core::distance(self.body.at, mark_);
    if (self.move == SumoMove::winding) {
      input.set_move(core::unit(mark_ - self.body.at));
      if (!ready_to_dash(rules, play, round, self)) input.hold(Button::act);
    } else {
      input.set_move(stick_to_stop_at(self.body, mark_ * wits.by_skill(1, 0.3F)));
      if (hunting_ && gap < rules.dash_length(1) + 0.5F) input.hold(Button::act);
    }
    const Vec2 ahead = self.body.at + self.body.velocity * 0.25F + core::unit(self.body.at) * caution_;
    // A loose tooth rattles, so anyone can see that it is about to go.
    if (self.on_cog() && !cog_bears(rules, play, ahead, round.age + core::to_ticks(rules.warning / 2))) {
      input.set_move(core::unit(-self.body.at));
      if (self.move == SumoMove::walking) input.held = 0;
    }
    return input;
  }

  void choose_mark(const CogSumo& rules, const CogSumoPlay& play, const Round& round, Wits& wits) {
    const Vec2 here = play.wrestlers[wits.seat].body.at;
    const bool keen = wits.random.chance(wits.by_skill(0.3F, 1));
    float best = -100;
    hunting_ = false;
    mark_ = drift_ = {};
    for (const Seat seat : all_seats) {
      const Wrestler& rival = play.wrestlers[seat];
      if (seat == wits.seat || !rival.on_cog() || rival.shielded > 0) continue;
      const float appeal = core::length(rival.body.at) * wits.knack.skill -
                           core::distance(here, rival.body.at) + (seat == leading_side(round) ? 1.0F : 0.0F);
      if (appeal <= best) continue;
      best = appeal;
      hunting_ = keen;
      mark_ = rival.body.at;
      drift_ = core::limit_length(rival.body.velocity, rules.day.legs.speed) * wits.knack.skill;
      guarded_ = rival.move == SumoMove::bracing && !wits.slips();
    }
    mark_ += wits.random.in_disc(wits.by_skill(1.7F, 0.1F));
    wanted_power_ = std::min(1.0F, wits.random.range(0, 0.7F) + wits.by_skill(0, 0.75F));
    caution_ = wits.by_skill(0.2F, 0.9F);
    reckless_ = wits.slips();
    sharp_ = wits.random.chance(wits.knack.skill);
  }

  static bool threatened(const CogSumo& rules, const CogSumoPlay& play, Seat seat) {
    const Vec2 here = play.wrestlers[seat].body.at;
    return std::ranges::any_of(play.wrestlers, [&](const Wrestler& rival) {
      return rival.move == SumoMove::winding && rival.power > 0.55F &&
             rival.power > play.wrestlers[seat].power &&
             core::within(here, rival.body.at, rules.dash_length(rival.power) + 0.8F) &&
             glm::dot(core::unit(here - rival.body.at), rival.body.facing) > rules.aim_help;
    });
  }

  bool ready_to_dash(const CogSumo& rules, const CogSumoPlay& play, const Round& round,
                     const Wrestler& self) const {
    // Someone at the very edge needs only a nudge.
    const bool teeters =
        sharp_ && !cog_bears(rules, play, mark_ + self.body.facing * (0.6F + 2.5F * self.power), round.age);
    if ((self.power < wanted_power_ && !teeters) || guarded_) return false;
    const float length = rules.dash_length(self.power);
    const float gap = core::distance(self.body.at, mark_);
    if (glm::dot(self.body.facing, core::unit(mark_ - self.body.at)) < rules.aim_help) return false;
    if (self.power < 1 && gap > length + 0.6F) return false;
    const bool sure_hit = gap < length * 0.6F;
    return reckless_ || sure_hit ||
           cog_bears(rules, play, self.body.at + self.body.facing * length, round.age);
  }

  Vec2 mark_{};  // where the chosen rival is thought to be
  Vec2 drift_{};
  bool hunting_ = false;
  bool guarded_ = false;
  bool reckless_ = false;
  bool sharp_ = false;
  float wanted_power_ = 1;
  float caution_ = 0.5F;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const CogSumo& /*rules*/) {
  return std::make_unique<CogSumoBot>();
}

}  // namespace party
