#include "gfx/particles.hpp"

namespace gfx {
namespace {

constexpr std::size_t max_particles = 2500;

void draw_speck(Scene& scene, Speck shape, Plane plane, Vec3 velocity, float size, Color color,
                float additive) {
  const Rgba solid = premultiplied(color, additive);
  switch (shape) {
    case Speck::chip: return scene.sparks.band(plane, 0, size, solid, solid, 4);
    case Speck::puff: return scene.sparks.band(plane, 0, size, solid, solid, 6);
    case Speck::glow: return scene.sparks.glow(plane, size, color, additive);
    case Speck::ring: return scene.marks.band(level_plane(plane.centre), size * 0.7F, size, {}, solid, 28);
    case Speck::streak:
      plane.across = velocity * 0.05F;
      plane.along = scene.viewpoint().up * size;
      return scene.sparks.band(plane, 0, 1, solid, solid, 4);
  }
}

}  // namespace

void check(const Burst& burst, core::Check& that) {
  that.within(burst.count, 1, 200);
  that.all_within(burst.size, 0, 50);
  that.all_within(burst.life, 0.02, 30);
  that.all_within(burst.speed, -100, 100);
  that.all_within(burst.rise, -100, 100);
  that.within(burst.push, -100, 100);
  that.within(burst.spread, 0, 100);
  that.within(burst.gravity, -100, 100);
  that.within(burst.drag, 0, 30);
}

void Particles::play(std::string_view effect, Vec3 at, Vec2 heading, float scale) {
  const auto found = effects_->find(effect);
  if (found == effects_->end()) return;
  for (const Burst& burst : found->second.bursts) {
    for (int made = 0; made < burst.count && particles_.size() < max_particles; ++made) {
      const auto draw = [&](Vec2 range) { return random_.range(range.x, range.y); };
      const Vec2 offset = random_.in_disc(burst.spread) * scale;
      const Vec2 outwards = core::unit(offset, random_.heading());
      const Vec2 flight = outwards * draw(burst.speed) + heading * burst.push;
      const Vec3 velocity = Vec3(flight.x, draw(burst.rise), flight.y) * scale;
      particles_.push_back(
          {&burst, at + Vec3(offset.x, 0, offset.y), velocity, scale, draw({-6, 6}), draw(burst.life), 0});
    }
  }
}

void Particles::stream(std::string_view effect, Vec3 at, float per_second, float seconds) {
  if (random_.chance(per_second * seconds)) play(effect, at);
}

void Particles::stream(const Model& model, const Mat4& where, float seconds) {
  for (const Emitter& emitter : model.emitters) {
    stream(emitter.effect.id, apply(where, emitter.at), emitter.per_second, seconds);
  }
}

void Particles::advance(float seconds) {
  for (Particle& particle : particles_) {
    particle.age += seconds;
    particle.velocity.y -= particle.burst->gravity * seconds;
    particle.velocity /= 1 + particle.burst->drag * seconds;
    particle.position += particle.velocity * seconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(Scene& scene) const {
  const Vec3 light = scene.lighting().sun * 0.5F + scene.lighting().sky;
  const float daylight = std::clamp(std::sqrt((light.x + light.y + light.z) / 3), 0.55F, 1.0F);
  for (const Particle& particle : particles_) {
    const Burst& burst = *particle.burst;
    const float age = particle.age / particle.life;
    const float size = core::mix(burst.size.x, burst.size.y, age * (2 - age)) * particle.scale;
    if (!scene.viewpoint().sees(particle.position, size)) continue;
    // One at the lens would fill the picture.
    const float clear_of_eye =
        core::smoothstep(0.6F, 2.2F, glm::distance(particle.position, scene.viewpoint().eye));
    const Color color = blend(burst.color, burst.end_color.value_or(burst.color), age)
                            .faded(core::smoothstep(1, 0.55F, age) * clear_of_eye)
                            .shaded(burst.shines ? 1 : daylight);
    const Plane facing = scene.facing(particle.position);
    const Vec2 turn = core::direction(particle.spin * (1 + particle.age));
    const Plane plane{facing.centre, facing.at(turn) - facing.centre,
                      facing.at(core::perpendicular(turn)) - facing.centre};
    draw_speck(scene, burst.shape, plane, particle.velocity, size, color, burst.shines ? 0.7F : 0);
  }
}

}  // namespace gfx
