#include "games/party/view/minigames/arena.hpp"
#include "games/party/view/minigames/chalk.hpp"
#include "games/party/view/minigames/close_up.hpp"

namespace party {
namespace {

constexpr BySeat<std::string_view> lit_tiles{"lamplighters_tile_0", "lamplighters_tile_1",
                                             "lamplighters_tile_2", "lamplighters_tile_3"};

class LamplightersArena final : public ArenaOf<Lamplighters> {
 public:
  using ArenaOf::ArenaOf;

 private:
  // A change of owner spreads out from whoever made it, so a tile shows its old colour for a moment.
  struct Tile {
    Seat owner = nobody;
    Seat earlier = nobody;
    float age = 1;
  };

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    close_up_.aim(camera, seen.round, seconds,
                  [&](Seat seat) { return lifted(seen.now.lighters[seat].body.at); });
    constexpr float ripple_speed = 22;
    for (int index = 0; index < plaza_tiles; ++index) {
      Tile& tile = tiles_[index];
      const Seat owner = seen.now.owners[index];
      if (owner != tile.owner) {
        const Vec2 centre = rules.centre_of(index);
        const float away = owner == nobody ? 0 : core::distance(centre, seen.now.lighters[owner].body.at);
        tile = {owner, tile.owner, -std::max(0.0F, away - rules.tile) / ripple_speed};
      }
      tile.age += seconds;
    }
    for (const Lamplighter& lighter : seen.now.lighters) {
      if (lighter.charge >= 1) venue.particles.stream("sparkle", lifted(lighter.body.at, 1), 14, seconds);
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (int index = 0; index < plaza_tiles; ++index) {
      const Tile& tile = tiles_[index];
      const Seat shown = tile.age < 0 ? tile.earlier : tile.owner;
      const float fresh = tile.age < 0 || shown == nobody ? 0 : core::saturate(1 - tile.age / 0.35F);
      const Tick hot_for = seen.round.over ? 0 : seen.now.hot_until[index] - seen.round.age;
      const float heat = core::saturate(core::to_seconds(hot_for) * 2);
      scene.add(
          venue.setting.model(shown == nobody ? "lamplighters_tile" : lit_tiles[shown]),
          gfx::placed(lifted(rules.centre_of(index), 0.15F * std::sin(fresh * core::pi)), 0, rules.tile),
          {.layer = gfx::Layer::ground,
           .flash = gfx::white.faded(0.8F * fresh),
           .brightness = 1 + 1.6F * heat});
    }
    for (const Seat seat : all_seats) draw_lighter(seen, scene, seat);
    if (!seen.round.night()) return;
    for (std::size_t index = 0; index < seen.now.moths.size(); ++index) {
      const PlazaMoth& moth = seen.now.moths[index];
      const Vec2 at = seen.between(seen.before.moths[index].at, moth.at);
      const float height =
          0.8F + 0.15F * std::sin(scene.seconds() * 7 + at.x) +
          std::sin(core::pi * core::saturate(core::to_seconds(moth.scared) / rules.moth_flight));
      venue.put(scene, "lamplighters_moth",
                gfx::placed(lifted(at, height), gfx::yaw_towards(moth.goal - at)));
      chalk_ring(scene, lifted(at), 0, 0.4F, gfx::black.faded(0.35F));
    }
  }

  void draw_lighter(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    const Lamplighter& self = seen.now.lighters[seat];
    Stance stance = stance_of(seen.before.lighters[seat].body, self.body, seen.share);
    stance.badge_height = 2.5F;
    venue.put(scene, "lamplighters_pole", venue.troupe.show(scene, seat, stance));
    if (seen.round.over) return;
    chalk_ring(scene, stance.at, 0.6F, 0.84F, gfx::black.faded(0.55F));
    chalk_ring(scene, stance.at + Vec3(0, 0.01F, 0), 0.64F, 0.8F, {1, 0.96F, 0.8F}, self.charge);
    if (self.charge < 1) return;
    const Color pale = blend(venue.troupe.color(seat), gfx::white, 0.5F);
    chalk_ring(scene, stance.at, rules.flare - 0.08F, rules.flare,
               pale.faded(0.7F + 0.3F * std::sin(scene.seconds() * 9)));
  }

  std::array<Tile, plaza_tiles> tiles_;
  CloseUp close_up_;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const Lamplighters& game, const Venue& venue) {
  return std::make_unique<LamplightersArena>(game, venue);
}

}  // namespace party
