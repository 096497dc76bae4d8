#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// Picks a rectangle that starts underfoot, runs round it, and picks another.
class LamplightersBot final : public ContestantOf<Lamplighters> {
  Input play(const Lamplighters& rules, const LamplightersPlay& play, const Round& round,
             Wits& wits) override {
    const Lamplighter& self = play.lighters[wits.seat];
    Input input;
    if (wits.notices() && self.charge >= 1 && worth_a_flare(rules, play, round, wits))
      input.press(Button::act);
    if (--hesitation_ > 0) return input;
    if (corner_ == corners_.size()) plan(rules, play, wits);
    const Vec2 gap = rules.centre_of(corners_[corner_]) - self.body.at;
    input.set_move(core::unit(gap));
    // Someone may be standing on the corner.
    if (core::length(gap) < rules.tile * 0.35F || ++trying_ > 3 * core::ticks_per_second) {
      ++corner_;
      trying_ = 0;
      const bool pauses = wits.random.chance(wits.by_skill(0.8F, 0.05F));
      hesitation_ = pauses ? wits.reaction() / 2 : 0;
      if (wits.slips()) corner_ = corners_.size();
    }
    return input;
  }

  static float tile_worth(const LamplightersPlay& play, int tile, Seat seat) {
    return play.owners[tile] == seat ? 0 : play.owners[tile] == nobody ? 1 : 1.3F;
  }

  void plan(const Lamplighters& rules, const LamplightersPlay& play, Wits& wits) {
    const int here = rules.tile_at(play.lighters[wits.seat].body.at);
    const int column = here % plaza_columns;
    const int row = here / plaza_columns;
    float best = -1;
    for (int idea = core::round_to_int(wits.by_skill(1, 9)); idea > 0; --idea) {
      const int far_column = std::clamp(column + wits.random.between(-6, 6), 0, plaza_columns - 1);
      const int far_row = std::clamp(row + wits.random.between(-5, 5), 0, plaza_rows - 1);
      float worth = 0;
      for (int y = std::min(row, far_row); y <= std::max(row, far_row); ++y) {
        for (int x = std::min(column, far_column); x <= std::max(column, far_column); ++x)
          worth += tile_worth(play, y * plaza_columns + x, wits.seat);
      }
      // A long way round is more likely to be cut.
      const float steps = core::to_float(1 + std::abs(far_column - column) + std::abs(far_row - row));
      worth /= steps * (1 + steps / 12);
      if (worth <= best) continue;
      best = worth;
      corners_ = {row * plaza_columns + far_column, far_row * plaza_columns + far_column,
                  far_row * plaza_columns + column, here};
    }
    if (wits.random.chance(0.5F)) std::swap(corners_[0], corners_[2]);
    corner_ = 0;
  }

  static bool worth_a_flare(const Lamplighters& rules, const LamplightersPlay& play, const Round& round,
                            Wits& wits) {
    if (round.length - round.age < core::ticks_per_second) return true;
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
