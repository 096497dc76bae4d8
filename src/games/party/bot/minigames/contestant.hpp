// The CPUs' hands in a minigame. They see what a player sees, late, and answer with a player's input.
#pragma once

#include <memory>

#include "games/party/rules/minigames/contest.hpp"

namespace party {

struct Wits {
  Seat seat = 0;
  Knack knack;
  core::Random random;
  Tick until_glance = 0;

  // A reaction time, a little different each time.
  Tick reaction() { return core::to_ticks(knack.reaction * random.range(0.75F, 1.25F)); }
  // Called every tick, it is true once in each reaction time: the moments at which to look and decide anew.
  bool notices() {
    if (--until_glance > 0) return false;
    until_glance = reaction();
    return true;
  }
  bool slips() { return random.chance(knack.slip); }
  float by_skill(float clumsy, float deft) const { return core::mix(clumsy, deft, knack.skill); }
  // An error of up to `most` either way, which skill shrinks.
  float error(float most) { return random.range(-most, most) * (1 - knack.skill); }
};

// Lives for one round.
class Contestant {
 public:
  virtual ~Contestant() = default;
  virtual Input play_in(const Minigame& game, const Contest& contest, Wits& wits) = 0;
};

template <class Rules>
class ContestantOf : public Contestant {
 public:
  Input play_in(const Minigame& game, const Contest& contest, Wits& wits) final {
    return play(std::get<Rules>(game.rules), std::get<typename Rules::Play>(contest.play), contest.round,
                wits);
  }

 private:
  virtual Input play(const Rules& rules, const typename Rules::Play& play, const Round& round,
                     Wits& wits) = 0;
};

std::unique_ptr<Contestant> contestant_for(const CogSumo& rules);
std::unique_ptr<Contestant> contestant_for(const MinuteHand& rules);
std::unique_ptr<Contestant> contestant_for(const Lamplighters& rules);
std::unique_ptr<Contestant> contestant_for(const HarbourRegatta& rules);
std::unique_ptr<Contestant> contestant_for(const BellChoir& rules);
std::unique_ptr<Contestant> contestant_for(const CrateStack& rules);
std::unique_ptr<Contestant> contestant_for(const BarrelRun& rules);
std::unique_ptr<Contestant> contestant_for(const Lighthouse& rules);
std::unique_ptr<Contestant> contestant_for(const CuckooClock& rules);
std::unique_ptr<Contestant> contestant_for(const BeachVolley& rules);
std::unique_ptr<Contestant> contestant_for(const BakeryRush& rules);
std::unique_ptr<Contestant> contestant_for(const NetHaul& rules);
std::unique_ptr<Contestant> contestant_for(const QuickChime& rules);
std::unique_ptr<Contestant> contestant_for(const Broadside& rules);

// Plays one seat through any number of contests.
class Competitor {
 public:
  Competitor(Seat seat, core::Seed seed)
      : wits_{.seat = seat, .random = core::Random::from(seed, 100 + seat)} {}

  Input play(const core::Table<Minigame>& games, const Knack& knack, const Contest& contest);

 private:
  Wits wits_;
  std::unique_ptr<Contestant> contestant_;
  Ref<Minigame> game_;
  Tick last_age_ = 0;
};

}  // namespace party
