#include "games/party/view/minigames/arena.hpp"

namespace party {
namespace {

class MinuteHandArena final : public ArenaOf<MinuteHand> {
 public:
  using ArenaOf::ArenaOf;

 private:
  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (const Seat seat : all_seats) {
      if (seen.round.plays(seat))
        venue.troupe.show(scene, seat, {.at = {core::to_float(2 * seat - 3), 0, 0}});
    }
  }
};

}  // namespace

std::unique_ptr<Arena> arena_for(const MinuteHand& game, const Venue& venue) {
  return std::make_unique<MinuteHandArena>(game, venue);
}

}  // namespace party
