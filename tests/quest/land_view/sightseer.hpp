// The shipped world on `low`, through a hero's camera.
#pragma once

#include "games/quest/view/land/lands.hpp"
#include "quest/world/shipped.hpp"

namespace quest {

inline const ui::Assets& shipped_assets() {
  static core::Problems problems;
  static const ui::Assets assets(support::built_in_library(), "quest", problems, gfx::Assembly::on_first_use);
  return assets;
}

inline std::size_t triangles_in(const gfx::Scene& scene) {
  std::size_t sum = scene.sparks.triangles().size() / 3;
  for (const gfx::Batch& batch : scene.batches())
    sum += batch.mesh->indices.size() / 3 * batch.instances.size();
  return sum;
}

struct Sightseer {
  void go(Ref<Map> map, Vec2 at) {
    for (Hero& hero : state.heroes) {
      hero.map = map;
      hero.body.at = at;
    }
  }
  void go(std::string_view map, Vec2 at) { go(shipped().map.find(map).value(), at); }

  gfx::Lighting lighting() const { return lands.lighting(state, Who::freya, gfx::Preset::low); }

  gfx::Scene look_towards(Vec2 way) {
    const Hero& hero = state.hero(Who::freya);
    const Layout& layout = shipped().layout(hero.map);
    const Vec2 at = hero.body.at;
    const float y = layout.indoors ? layout.tile(Layout::cell_at(at)).top() : layout.height.at(at);
    const gfx::Camera camera{.target = lifted(at, y + 1.6F),
                             .distance = 5,
                             .yaw = gfx::yaw_towards(-way),
                             .pitch = core::radians(12),
                             .lens = core::radians(52),
                             .farthest = Lands::horizon};
    gfx::Scene scene;
    scene.preset = gfx::Preset::low;
    scene.begin({camera, {16, 9}}, lighting(), 0);
    lands.draw(state, Who::freya, scene);
    return scene;
  }

  core::Problems problems;
  LandLook look = read_land_look(shipped(), shipped_assets(), problems);
  Lands lands{shipped(), shipped_assets(), look};
  State state = Quest::start(shipped(), {.hour = 10}, 1);
};

}  // namespace quest
