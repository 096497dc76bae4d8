#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// Follows the pointer that a person sees, and stops to think after each job.
class BakeryRushBot final : public ContestantOf<BakeryRush> {
  Input play(const BakeryRush& rules, const BakeryRushPlay& play, const Round& round, Wits& wits) override {
    const BakeryPost post{rules, play, round.sides[wits.seat],
                          static_cast<BakeryRole>(round.slot(wits.seat))};
    if (post.cook().held != held_) {
      held_ = post.cook().held;
      goal_ = nullptr;
      muddled_ = wits.slips();
      wits.until_glance = wits.reaction();
    }
    Input input;
    if (wits.notices()) {
      if (post.should_toss()) input.press(Button::act);
      think(post, wits);
    }
    if (goal_ == nullptr) return input;
    const Vec2 way = goal_->at(post.side) - post.cook().runner.at;
    input.set_move(core::unit(way) * wits.by_skill(0.7F, 1));
    if (post.at_hand() == goal_) {
      input.press(Button::act);
      goal_ = nullptr;
    }
    return input;
  }

  // When muddled it takes whichever topping comes to mind.
  void think(const BakeryPost& post, Wits& wits) {
    if (!muddled_ || held_ != Bake::loaf) {
      goal_ = post.errand();
    } else if (goal_ == nullptr) {
      const auto usable = [&](int index) { return post.can_use(bakery_stations[index]) ? 1.F : 0.F; };
      const int chosen = wits.random.weighted(static_cast<int>(bakery_stations.size()), usable);
      if (chosen >= 0) goal_ = &bakery_stations[chosen];
    }
  }

  const BakeryStation* goal_ = nullptr;
  Bake held_ = Bake::nothing;
  bool muddled_ = false;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BakeryRush& /*rules*/) {
  return std::make_unique<BakeryRushBot>();
}

}  // namespace party
