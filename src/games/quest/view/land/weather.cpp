#include "games/quest/view/land/weather.hpp"

#include "games/quest/view/land/daylight.hpp"

namespace quest::land {

// They repeat in squares that divide a map, so that none jumps at a border.
void draw_weather(gfx::Scene& scene, const Weather& weather, float share,
                  const std::function<float(Vec2)>& ground) {
  constexpr float square = map_side / 8;
  const gfx::Viewpoint& view = scene.viewpoint();
  const Vec3 light = scene.lighting().sun * 0.6F + scene.lighting().sky;
  const Color color = weather.shines ? weather.color : displayed(weather.color.linear() * light * 1.5F);
  auto random = core::Random::from(core::hash_of(weather.drift), weather.count);
  for (int index = 0; core::to_float(index) < core::to_float(weather.count) * share; ++index) {
    Vec3 start{};
    for (int axis = 0; axis < 3; ++axis) start[axis] = random.fraction();
    const float time = scene.seconds() * random.range(0.7F, 1.3F);
    const float beat = time * 1.3F + core::to_float(index);
    const Vec2 loose = flat(start) * square + flat(weather.drift) * time +
                       Vec2(std::sin(beat), std::cos(beat * 0.73F)) * weather.flutter;
    const Vec2 at = flat(view.eye) + glm::mod(loose - flat(view.eye), square) - square / 2;
    if (glm::dot(at - flat(view.eye), flat(view.forward)) < 0) continue;
    const float risen = glm::fract(start.y + weather.drift.y * time / weather.height);
    const Vec3 place = lifted(at, ground(at) + risen * weather.height);
    const float distance = glm::distance(place, view.eye);
    const float opacity = core::smoothstep(square / 2, square / 3, distance) *
                          core::smoothstep(1, 2.5F, distance) *
                          core::smoothstep(0.5F, 0.4F, std::abs(risen - 0.5F)) * weather.color.a;
    if (opacity <= 0 || !view.sees(place, weather.size)) continue;
    if (weather.shines) {
      const gfx::Rgba heart =
          gfx::premultiplied(color.faded(opacity * (0.65F + 0.35F * std::sin(beat * 2))), 1);
      scene.sparks.band(scene.facing(place), 0, weather.size, heart, {}, 6);
    } else {
      const Vec3 across = view.right * std::cos(beat * 2) + view.up * std::sin(beat * 2);
      const Vec3 along = glm::cross(across, view.forward) * (0.65F + 0.3F * std::sin(beat * 3));
      const gfx::Rgba paint = gfx::premultiplied(color.faded(opacity));
      scene.sparks.quad({place + across * weather.size, paint}, {place + along * weather.size, paint},
                        {place - across * weather.size, paint}, {place - along * weather.size, paint});
    }
  }
}

}  // namespace quest::land
