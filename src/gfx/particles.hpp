#pragma once

#include "core/random.hpp"
#include "gfx/scene.hpp"

namespace gfx {

// A chip is a spinning diamond, a puff a hexagon, a streak is stretched along its flight, and a ring lies
// flat.
DW_ENUM(Speck, chip, puff, glow, streak, ring)

// Pairs are [least, most], except `size`, which is [at birth, at death].
struct Burst {
  Speck shape = Speck::chip;
  int count = 1;
  Color color;
  std::optional<Color> end_color;
  Vec2 size{0.1F, 0};
  Vec2 life{0.4F, 0.6F};
  Vec2 speed{};    // outwards
  Vec2 rise{};     // upwards
  float push = 0;  // along the direction of whatever caused it
  float spread = 0;
  float gravity = 0;
  float drag = 0;
  bool shines = false;  // adds light, where others are as dark as the hour
};
DW_FIELDS(Burst, shape, count, color, end_color, size, life, speed, rise, push, spread, gravity, drag, shines)
void check(const Burst& burst, core::Check& that);

struct Effect {
  std::vector<Burst> bursts;
};
DW_FIELDS(Effect, bursts)

using Effects = std::map<std::string, Effect, std::less<>>;

class Particles {
 public:
  // `effects` must outlive this.
  explicit Particles(const Effects& effects) : effects_(&effects) {}

  // `scale` multiplies sizes and speeds.
  void play(std::string_view effect, Vec3 at, Vec2 heading = {}, float scale = 1);
  // Plays an effect about `per_second` times a second, when called every frame.
  void stream(std::string_view effect, Vec3 at, float per_second, float seconds);
  void stream(const Model& model, const Mat4& where, float seconds);

  void advance(float seconds);
  void draw(Scene& scene) const;
  int count() const { return static_cast<int>(particles_.size()); }

 private:
  struct Particle {
    const Burst* burst;
    Vec3 position;
    Vec3 velocity;
    float scale;
    float spin;
    float life;
    float age;
  };

  const Effects* effects_;
  std::vector<Particle> particles_;
  core::Random random_;
};

}  // namespace gfx
