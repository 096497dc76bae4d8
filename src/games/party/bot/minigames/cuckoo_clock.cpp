#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// In how many seconds the mallet could land on a door, at the soonest.
float cuckoo_threat(const CuckooClock& rules, const CuckooMallet& mallet, int door) {
  const float gap = std::max(0.0F, core::distance(mallet.aim, cuckoo_door_at(door)) - rules.reach);
  const float age = core::to_seconds(mallet.age);
  const float afresh =
      rules.wind_up + rules.fall + std::max(0.0F, gap - rules.wind_up * rules.raised_speed) / rules.speed;
  switch (mallet.stage) {
    case MalletStage::level: break;
    case MalletStage::raised: return std::max(rules.wind_up - age, gap / rules.raised_speed) + rules.fall;
    case MalletStage::falling: return gap > 0 ? rules.stuck + afresh : 0;
    case MalletStage::stuck: return rules.stuck - age + afresh;
  }
  return afresh;
}

class CuckooRiderHands {
 public:
  Input play(const CuckooClock& rules, const CuckooClockPlay& play, const CuckooRider& rider, Wits& wits) {
    Input input;
    if (rider.singing) {
      // It lets go one reaction time after it takes fright.
      const float needed = rider.out * rules.retreat + caution_;
      if (!flinch_ && cuckoo_threat(rules, play.mallet, rider.door) < needed) flinch_ = wits.reaction();
      if (!flinch_ || --*flinch_ > 0) input.hold(Button::act);
    } else if (rider.out == 0 && rider.moving == 0 && wits.notices()) {
      choose_door(rules, play, rider.door, wits, input);
    }
    return input;
  }

 private:
  void choose_door(const CuckooClock& rules, const CuckooClockPlay& play, int here, Wits& wits,
                   Input& input) {
    const auto appeal = [&](int door) {
      const float safety = std::min(1.3F, cuckoo_threat(rules, play.mallet, door));
      const float worth = safety + (door == play.golden ? 0.3F : 0) + wits.error(0.25F);
      return play.shut[door] > 0 ? worth - 1 : worth;
    };
    float best = appeal(here) + 0.15F;
    for (const Flick way : core::enum_values<Flick>) {
      const int door = cuckoo_door_towards(play, here, way);
      const float worth = appeal(door);
      if (door == here || worth <= best) continue;
      best = worth;
      input.set_move(stick_of(way));
    }
    const bool menaced = cuckoo_threat(rules, play.mallet, here) < rules.wind_up + rules.fall + 0.05F;
    if (input != Input{} || (menaced && !wits.slips())) return;
    input.hold(Button::act);
    flinch_.reset();
    caution_ = wits.slips() ? 0 : wits.knack.reaction * wits.random.range(0.55F, 1.3F);
  }

  float caution_ = 0;  // the seconds that it leaves itself to react in
  std::optional<Tick> flinch_;
};

// Stalks a rider as it last saw them, winds up on the way, and lowers the mallet if they have gone in.
class CuckooMalletHands {
 public:
  Input play(const CuckooClock& rules, const CuckooClockPlay& play, Wits& wits) {
    const CuckooMallet& mallet = play.mallet;
    if (wits.notices()) choose_prey(play, wits);
    const Vec2 way = goal_ - mallet.aim;
    const float gap = core::length(way);
    Input input;
    input.set_move(core::limit_length(Vec2(way.x, -way.y) * 1.5F, 1) * wits.by_skill(0.68F, 1));
    const bool worth_raising = out_ && gap < rules.reach + rules.wind_up * rules.raised_speed;
    if (mallet.stage == MalletStage::level && worth_raising) input.press(Button::act);
    if (mallet.stage != MalletStage::raised) return input;
    if (!out_ || gap > rules.reach) input.hold(Button::act);
    if (gap > 2 * rules.reach + rules.wind_up * rules.raised_speed) input.press(Button::other);
    return input;
  }

 private:
  void choose_prey(const CuckooClockPlay& play, Wits& wits) {
    float best = -100;
    for (const CuckooRider& rider : play.riders) {
      const Vec2 door = cuckoo_door_at(rider.door);
      const float lure = rider.singing ? 7 + 0.4F * core::to_float(rider.notes) : rider.dazed > 0 ? -9 : 0;
      const float worth = lure - core::distance(door, play.mallet.aim) + wits.error(3);
      if (worth <= best) continue;
      best = worth;
      goal_ = door;
      out_ = rider.singing;
    }
    goal_.x += wits.error(0.8F);
    if (wits.slips()) out_ = true;
  }

  Vec2 goal_ = cuckoo_door_at(1);
  bool out_ = false;
};

class CuckooClockBot final : public ContestantOf<CuckooClock> {
  Input play(const CuckooClock& rules, const CuckooClockPlay& play, const Round& round, Wits& wits) override {
    if (round.sides[wits.seat] == 0) return mallet_.play(rules, play, wits);
    return rider_.play(rules, play, play.riders[round.slot(wits.seat)], wits);
  }

  CuckooMalletHands mallet_;
  CuckooRiderHands rider_;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const CuckooClock& /*rules*/) {
  return std::make_unique<CuckooClockBot>();
}

}  // namespace party
