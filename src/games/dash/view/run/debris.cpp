#include "games/dash/view/run/debris.hpp"

namespace dash {

void Debris::gather(const gfx::Model& model, Vec3 from) {
  scraps_.push_back({&model, from, {}, {0, 22, 0}, 1, 0.3F, true});
}

// Out to the sides, where they neither hide the road nor look as if they could be gathered.
void Debris::scatter(const gfx::Model& model, Vec3 from, int count) {
  constexpr int most = 10;
  const int shown = std::min(count, most);
  for (int index = 0; index < shown; ++index) {
    const float side = index % 2 == 0 ? 1.0F : -1.0F;
    const Vec3 velocity{side * random_.range(4, 9), random_.range(2, 8), random_.range(-1, 2)};
    scraps_.push_back({&model, from, velocity, {0, 14, 0}, 0.6F, 0.75F});
  }
}

void Debris::hurl(const gfx::Model& model, Vec3 from, float side) {
  const Vec3 velocity{side * random_.range(9, 13), random_.range(8, 12), random_.range(-12, -7)};
  scraps_.push_back({&model, from, velocity, {random_.range(-7, -3), 2, -side * 7}, 0.85F, 0.6F});
}

void Debris::advance(const Glimpse& now, float seconds) {
  constexpr float gravity = 24;
  constexpr float ground = 0.3F;
  for (Scrap& scrap : scraps_) {
    scrap.age += seconds;
    if (scrap.homing) {
      gfx::ease(scrap.at, now.feet + Vec3(0, 2.2F, 0), seconds, 0.05F);
      continue;
    }
    scrap.velocity += Vec3(0, -gravity, now.speed * 0.5F) * seconds;
    scrap.at += scrap.velocity * seconds;
    if (scrap.at.y < ground && scrap.velocity.y < 0) scrap.velocity.y *= -0.6F;
  }
  std::erase_if(scraps_, [](const Scrap& scrap) { return scrap.age >= scrap.life; });
}

void Debris::draw(gfx::Scene& scene) const {
  for (const Scrap& scrap : scraps_) {
    const float size =
        scrap.size * core::smoothstep(scrap.life, scrap.homing ? 0 : scrap.life * 0.5F, scrap.age);
    if (size > 0.01F) scene.add(*scrap.model, gfx::transform(scrap.at, scrap.spin * scrap.age, Vec3(size)));
  }
}

}  // namespace dash
