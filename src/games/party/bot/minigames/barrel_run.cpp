#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/steering.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

class BarrelRunBot final : public ContestantOf<BarrelRun> {
  Input play(const BarrelRun& rules, const BarrelRunPlay& play, const Round& round, Wits& wits) override {
    return round.sides[wits.seat] == BarrelRun::roller_side ? roll(rules, play, round, wits)
                                                            : climb(rules, play, round, wits);
  }

  // Lines up with whoever is highest, and lets go when they are too near to do much about it.
  Input roll(const BarrelRun& rules, const BarrelRunPlay& play, const Round& round, Wits& wits) {
    const StreetFolk& self = play.folk[wits.seat];
    if (wits.notices()) {
      const auto depth = [&](Seat seat) {
        const StreetFolk& folk = play.folk[seat];
        if (round.sides[seat] == BarrelRun::roller_side || folk.busy > 0 || folk.body.dazed > 0)
          return 100.0F;
        return folk.body.at.y + 0.3F * std::abs(folk.body.at.x - self.body.at.x);
      };
      const Runner& mark = play.folk[std::ranges::min(all_seats, {}, depth)].body;
      lane_ = mark.at.x + mark.velocity.x * 0.25F * wits.knack.skill + wits.error(1.2F);
      eager_ = mark.at.y < wits.by_skill(11.5F, 3.5F) || play.stock > rules.stock - 0.6F;
      keg_ = wits.random.chance(wits.by_skill(0.2F, 0.45F));
    }
    Input input;
    input.set_move({stick_to_stop_at(self.body, {lane_, self.body.at.y}).x, 0});
    const bool lined_up = std::abs(lane_ - self.body.at.x) < 0.35F && std::abs(input.move().x) < 0.3F;
    if (eager_ && lined_up && self.busy == 0 && play.stock >= 1) {
      input.press(keg_ && play.stock >= rules.keg_cost ? Button::other : Button::act);
      eager_ = false;
    }
    return input;
  }

  Input climb(const BarrelRun& rules, const BarrelRunPlay& play, const Round& round, Wits& wits) {
    const Runner& body = play.folk[wits.seat].body;
    if (wits.notices()) {
      choose_lane(rules, play, round, wits);
      if (until_jump_ == 0 && !wits.slips()) mind_barrels(rules, play, body, wits);
    }
    Input input;
    input.set_move(core::unit({std::clamp((lane_ - body.at.x) * 1.5F, -1.6F, 1.6F), -1}));
    if (run_down(until_jump_)) input.press(Button::act);
    return input;
  }

  // Spreads out from the others, and near the top, veers away from the roller.
  void choose_lane(const BarrelRun& rules, const BarrelRunPlay& play, const Round& round, Wits& wits) {
    const Vec2 here = play.folk[wits.seat].body.at;
    const float roller = play.folk[round.member(BarrelRun::roller_side)].body.at.x;
    if (here.y > rules.length - 2) {
      lane_ = core::to_float(round.slot(wits.seat) - 1) * rules.half_width * 0.7F + wits.random.range(-1, 1);
    } else if (std::abs(roller - here.x) < 1 &&
               wits.random.chance(wits.knack.reaction * wits.by_skill(0.15F, 1.05F))) {
      step_aside(rules, here.x, roller);
    }
    for (const Vec2 bollard : rules.bollards) {
      if (here.y > bollard.y && here.y < bollard.y + 2.5F && std::abs(lane_ - bollard.x) < 0.7F)
        lane_ = bollard.x + (here.x < bollard.x ? -0.9F : 0.9F);
    }
  }

  void step_aside(const BarrelRun& rules, float here, float danger) {
    const float aside = here < danger ? -1.5F : 1.5F;
    lane_ = std::abs(danger + aside) < rules.half_width - 0.4F ? danger + aside : danger - aside;
  }

  void mind_barrels(const BarrelRun& rules, const BarrelRunPlay& play, const Runner& body, Wits& wits) {
    const float to_apex = rules.climber.jump / rules.climber.gravity;
    for (const std::optional<StreetBarrel>& barrel : play.barrels) {
      if (!barrel) continue;
      const Runner& coming = barrel->body;
      // One that has only just left the roller's hands has not been taken in yet.
      if (coming.at.y + rules.landing <
          rules.barrel.radius + rules.launch * wits.knack.reaction * 0.3F + 0.45F)
        continue;
      const float wait = (body.at.y - coming.at.y) / std::max(1.0F, coming.velocity.y - body.velocity.y);
      const float crossing = coming.at.x + coming.velocity.x * wait;
      if (wait < 0 || wait > 0.9F || std::abs(crossing - body.at.x) > 1.1F) continue;
      if (barrel->keg || wait > 0.65F) {
        step_aside(rules, body.at.x, crossing);
      } else {
        until_jump_ = std::max(
            1, core::to_ticks(wait - to_apex + wits.random.range(-1, 1) * wits.by_skill(0.25F, 0.19F)));
      }
    }
  }

  float lane_ = 0;
  bool eager_ = false;
  bool keg_ = false;
  Tick until_jump_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BarrelRun& /*rules*/) {
  return std::make_unique<BarrelRunBot>();
}

}  // namespace party
