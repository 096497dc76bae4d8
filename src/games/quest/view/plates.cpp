#include "games/quest/view/plates.hpp"

#include <fmt/format.h>

#include "games/quest/view/land/lands.hpp"
#include "ui/plate.hpp"

namespace quest {
namespace {

// What all the plates share.
struct Studio {
  Studio(const Content& content, const ui::Assets& assets)
      : look(read_land_look(content, assets, reported_already)), lands(content, assets, look) {}

  core::Problems reported_already;
  LandLook look;
  Lands lands;
};

struct Subject {
  Vec2 at;
  float best_from;  // metres
};

// Its landmark, or else the middle of what goes on there.
Subject subject_of(const Layout& layout) {
  const auto landmark = std::ranges::find(layout.scenery, true, &Scenery::landmark);
  if (landmark != layout.scenery.end()) return {landmark->at, 75};
  Vec2 sum = layout.size / 2.0F;
  for (const Placed& placed : layout.things) sum += placed.at;
  return {sum / core::to_float(layout.things.size() + 1), 32};
}

// A hero's camera, on the road that has the best view of the subject.
gfx::Camera from_the_ground(const Layout& layout) {
  const Subject subject = subject_of(layout);
  const auto fault = [&](Vec2 at) {
    const Vec2 way = core::unit(subject.at - at);
    float sum = std::abs(core::distance(at, subject.at) - subject.best_from) / 3 +
                2 * std::max(std::min(layout.covers[0].at(at), layout.covers[1].at(at)), 0.0F);
    for (int step = -2; step < 14; ++step) {
      const Vec2 point = at + way * (2.5F * core::to_float(step));
      const auto blocks = [&](int solid) { return layout.solids[solid].gap_to(point).distance < 1.5F; };
      if (layout.openness.at(point) < 2 || std::ranges::any_of(layout.district(point).solids, blocks))
        sum += core::to_float(16 - step);
    }
    return sum + (layout.clearance.at(at) < 1 ? map_side : 0);
  };
  std::vector<Vec2> places;
  for (int y = 2; y < Field::corners - 2; y += 2) {
    for (int x = 2; x < Field::corners - 2; x += 2) places.push_back(Vec2(x, y) * cell_side);
  }
  const Vec2 at = *std::ranges::min_element(places, {}, fault);
  return {.target = lifted(at, layout.height.at(at) + 2.6F),
          .distance = 5,
          .yaw = gfx::yaw_towards(at - subject.at),
          .pitch = core::radians(-2),
          .lens = core::radians(55),
          .nearest = 0.2F,
          .farthest = Lands::horizon,
          .shadow_range = Lands::shadow_range};
}

gfx::Camera from_above(Vec3 middle, float side, float degrees) {
  return {.target = middle, .distance = side * 2.05F, .pitch = core::radians(degrees), .farthest = side * 4};
}

}  // namespace

std::vector<ui::Plate> map_plates(const Content& content, const ui::Assets& assets) {
  constexpr Vec2 wide{1280, 720};
  constexpr Vec2 square{1200, 1200};
  const auto studio = std::make_shared<Studio>(content, assets);
  std::vector<ui::Plate> plates;
  for (const Ref<Map> ref : content.map.refs()) {
    const Map& map = content.map[ref];
    const Layout& layout = content.layout(ref);
    const std::string& id = content.map.id(ref);
    // Cameras are placed only for the plates that are drawn.
    const auto add = [&](std::string_view name, std::string_view about, Vec2 pixels, float hour, auto place) {
      plates.push_back({id, fmt::format("map-{}-{}", id, name),
                        fmt::format("{}: {}, {}", id, assets.texts(map.name), about), pixels,
                        [=](gfx::Scene& scene) {
                          const gfx::Camera camera = place();
                          const Outlook outlook{ref, flat(camera.target), hour};
                          gfx::Lighting light = studio->lands.lighting(outlook, scene.preset);
                          // From above, no corner of the map should be lost in the fog.
                          if (camera.distance > map_side) light.fog_start = map_side / 2;
                          scene.begin({camera, pixels}, light, 0);
                          studio->lands.draw(outlook, scene);
                        }});
    };
    for (std::size_t room = 0; room < map.rooms.size(); ++room) {
      add(fmt::format("{:02}-{}", room + 1, map.rooms[room].id), assets.texts(map.rooms[room].name), wide, 12,
          [&chamber = layout.rooms[room]] {
            const Vec2 size = chamber.high - chamber.low;
            return from_above(lifted(chamber.low + size / 2.0F, 2),
                              std::max(size.x * 0.6F, size.y * 0.85F) + 5, 58);
          });
    }
    if (map.is_indoors()) continue;
    add("day", "by day", wide, 10, [&layout] { return from_the_ground(layout); });
    add("night", "by night", wide, 22, [&layout] { return from_the_ground(layout); });
    add("above", "from above", square, 10, [&layout] {
      return from_above(lifted(layout.size / 2.0F, layout.height.at(layout.arrival)), map_side, 80);
    });
  }
  return plates;
}

}  // namespace quest
