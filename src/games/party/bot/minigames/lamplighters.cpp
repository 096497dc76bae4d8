#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// Picks a rectangle that starts underfoot, runs round it, and picks another.
class LamplightersBot final : public ContestantOf<Lamplighters> {
  Input play(const Lamplighters& rules, const LamplightersPlay& play, const Round& round,
             Wits& wits) override {
    const Lamplighter& self = play.lighters[wits.seat];
    Input input;
    if (wits.notices()) {
      if (self.charge >= 1 && worth_a_flare(rules, play, round, wits)) input.press(Button::act);
      const bool spent = loop_worth(play, round, wits.seat, corners_[1], corners_[3]) < wits.by_skill(-1, 3);
      if (spent) corner_ = corners_.size();
    }
    if (--hesitation_ > 0) return input;
    if (corner_ == corners_.size()) plan(rules, play, round, wits);
    const Vec2 gap = rules.centre_of(corners_[corner_]) - self.body.at;
    input.set_move(core::unit(gap) * std::min(1.0F, wits.by_skill(0.6F, 1.25F)));
    // Someone may be standing on the corner.
    if (core::length(gap) < rules.tile * 0.35F || ++trying_ > 3 * core::ticks_per_second) {
      ++corner_;
      trying_ = 0;
      const bool pauses = wits.random.chance(wits.by_skill(0.9F, 0));
      hesitation_ = pauses ? wits.reaction() / 2 : 0;
      if (corner_ > 1 && wits.slips()) corner_ = corners_.size();
    }
    return input;
  }

  // Taking a rival's tile is better than taking a dark one.
  static float tile_worth(const LamplightersPlay& play, int tile, Seat seat) {
    return play.owners[tile] == seat ? 0 : play.owners[tile] == nobody ? 1 : 1.3F;
  }

  // Of the rectangle with these opposite corners. A rival's fresh trail on its edge leaves a gap in the loop.
  static float loop_worth(const LamplightersPlay& play, const Round& round, Seat seat, int one, int another) {
    const auto [left, right] = std::minmax({one % plaza_columns, another % plaza_columns});
    const auto [top, bottom] = std::minmax({one / plaza_columns, another / plaza_columns});
    float edge = 0;
    float inside = 0;
    bool barred = false;
    for (int row = top; row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) {
        const int tile = row * plaza_columns + column;
        if (row > top && row < bottom && column > left && column < right) {
          inside += tile_worth(play, tile, seat);
        } else if (play.owners[tile] != seat && play.hot(tile, round)) {
          barred = true;
        } else {
          edge += tile_worth(play, tile, seat);
        }
      }
    }
    return edge + (barred ? inside / 3 : inside);
  }

  void plan(const Lamplighters& rules, const LamplightersPlay& play, const Round& round, Wits& wits) {
    const int here = rules.tile_at(play.lighters[wits.seat].body.at);
    const int column = here % plaza_columns;
    const int row = here / plaza_columns;
    float best = -1;
    for (int idea = std::max(1, core::round_to_int(wits.by_skill(-3, 20))); idea > 0; --idea) {
      const int far_column = std::clamp(column + wits.random.between(-7, 7), 0, plaza_columns - 1);
      const int far_row = std::clamp(row + wits.random.between(-6, 6), 0, plaza_rows - 1);
      const int far = far_row * plaza_columns + far_column;
      // A long way round is more likely to be cut, or not to be finished.
      const float steps = core::to_float(2 + std::abs(far_column - column) + std::abs(far_row - row));
      const float seconds = 2 * (steps - 2) * rules.tile / rules.legs.speed;
      const bool too_long = core::to_ticks(seconds) > round.length - round.age;
      const float worth =
          loop_worth(play, round, wits.seat, here, far) / (steps * (too_long ? steps : 1 + steps / 25));
      if (worth <= best) continue;
      best = worth;
      corners_ = {row * plaza_columns + far_column, far, far_row * plaza_columns + column, here};
    }
    if (wits.random.chance(0.5F)) std::swap(corners_[0], corners_[2]);
    corner_ = 0;
  }

  static bool worth_a_flare(const Lamplighters& rules, const LamplightersPlay& play, const Round& round,
                            Wits& wits) {
    if (round.length - round.age < core::ticks_per_second) return !wits.slips();
    if (!wits.random.chance(wits.by_skill(0.1F, 1))) return false;
    const Vec2 here = play.lighters[wits.seat].body.at;
    float worth = 0;
    for (int tile = 0; tile < plaza_tiles; ++tile) {
      if (core::within(rules.centre_of(tile), here, rules.flare)) worth += tile_worth(play, tile, wits.seat);
    }
    return worth > wits.by_skill(4, 12);
  }

  std::array<int, 4> corners_{};
  std::size_t corner_ = corners_.size();
  Tick hesitation_ = 0;
  Tick trying_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const Lamplighters& /*rules*/) {
  return std::make_unique<LamplightersBot>();
}

}  // namespace party
