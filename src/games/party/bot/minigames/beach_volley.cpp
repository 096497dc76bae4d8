#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/steering.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

// Makes up its mind once for each flight of the ball, a reaction time after the hit.
class BeachVolleyBot final : public ContestantOf<BeachVolley> {
  Input play(const BeachVolley& rules, const BeachVolleyPlay& play, const Round& round, Wits& wits) override {
    const Runner& body = play.players[wits.seat].body;
    if (play.ball.from != hit_from_ || play.ball.share < last_share_) {
      hit_from_ = play.ball.from;
      until_read_ = std::max(1, wits.reaction());
      mine_ = false;
    }
    last_share_ = play.ball.share;
    if (run_down(until_read_)) read_flight(rules, play, round, wits);

    Input input;
    input.set_move(body.grounded() ? stick_to_stop_at(body, goal_.value_or(body.at)) : aim_);
    if (!mine_ || !body.grounded() || play.until_serve > 0) return input;
    const float gap = core::distance(body.at, goal_.value_or(body.at));
    const float left = (1 - play.ball.share) * play.ball.seconds;
    if (jump_at_ && play.ball.share >= *jump_at_) {
      if (gap < rules.reach) input.press(Button::act);
      jump_at_.reset();
    }
    if (dives_ && left < rules.dive + 0.08F && gap - rules.reach > left * rules.legs.speed * 0.7F)
      input.press(Button::other);
    return input;
  }

  void read_flight(const BeachVolley& rules, const BeachVolleyPlay& play, const Round& round, Wits& wits) {
    const int side = round.sides[wits.seat];
    const Seat partner = round.member(side, 1 - round.slot(wits.seat));
    const Vec2 here = play.players[wits.seat].body.at;
    const Vec2 there = play.players[partner].body.at;
    const bool nearer = core::distance(here, play.ball.to) < core::distance(there, play.ball.to) + 0.7F;
    mine_ = play.may_touch(round, wits.seat) && (nearer || !play.may_touch(round, partner));
    jump_at_.reset();
    if (!mine_) {
      const bool awaits_pass = play.ball.side() == side && play.touches == 0;
      goal_ = rules.court *
              Vec2(court_half(side) * (awaits_pass ? 0.35F : 0.58F), here.y < there.y ? -0.45F : 0.45F);
      *goal_ += wits.random.in_disc(wits.by_skill(1.2F, 0.2F));
      return;
    }
    const bool slips = wits.slips();
    goal_ = play.ball.to + wits.random.in_disc(wits.by_skill(0.8F, 0.1F) * (slips ? 2.0F : 1.0F));
    dives_ = wits.random.chance(wits.by_skill(0.2F, 1));
    aim_ = choose_aim(rules, play, round, wits);
    if (play.touches == 0 || !wits.random.chance(wits.by_skill(0.5F, 1))) return;
    const float mistimed = wits.random.range(-1, 1) * wits.by_skill(0.3F, 0.1F);
    jump_at_ = rules.jump_moment(play.ball) + mistimed / play.ball.seconds;
  }

  // The better the player, the more gaps it considers.
  static Vec2 choose_aim(const BeachVolley& rules, const BeachVolleyPlay& play, const Round& round,
                         Wits& wits) {
    const int side = round.sides[wits.seat];
    const auto room = [&](Vec2 stick) {
      const Vec2 target = rules.target(side, stick);
      return std::min(core::distance(target, play.players[round.member(1 - side, 0)].body.at),
                      core::distance(target, play.players[round.member(1 - side, 1)].body.at));
    };
    Vec2 best = wits.random.heading();
    for (int idea = core::round_to_int(wits.by_skill(0, 4)); idea > 0; --idea) {
      const Vec2 stick = wits.random.heading();
      if (room(stick) > room(best)) best = stick;
    }
    return best;
  }

  Vec3 hit_from_{};
  float last_share_ = 0;
  Tick until_read_ = 0;
  bool mine_ = false;
  bool dives_ = false;
  std::optional<Vec2> goal_;
  std::optional<float> jump_at_;
  Vec2 aim_{};
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BeachVolley& /*rules*/) {
  return std::make_unique<BeachVolleyBot>();
}

}  // namespace party
