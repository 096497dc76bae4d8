// Turns vales, waters and hills into fields of height and distance.
#include "core/random.hpp"
#include "games/quest/rules/land/layout.hpp"

namespace quest {
namespace {

constexpr float far_off = 44;  // what a distance field holds where nothing is nearer
constexpr float water_depth = 1.6F;

// Points are [x, z, height], with the corners between the ends cut twice.
std::vector<Vec3> curve_through(std::vector<Vec3> points) {
  if (points.size() == 1) points.push_back(points.front());
  for (int pass = 0; pass < 2 && points.size() > 2; ++pass) {
    std::vector<Vec3> cut{points.front()};
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
      cut.push_back(core::mix(points[index], points[index - 1], 0.25F));
      cut.push_back(core::mix(points[index], points[index + 1], 0.25F));
    }
    cut.push_back(points.back());
    points = std::move(cut);
  }
  return points;
}

struct Nearest {
  float distance;
  float height;
};

Nearest nearest_on(Vec3 from, Vec3 to, Vec2 point) {
  const Vec2 span(to - from);
  const float size = core::length_squared(span);
  const float share = size > 0 ? core::saturate(glm::dot(point - Vec2(from), span) / size) : 0;
  const Vec3 there = core::mix(from, to, share);
  return {core::distance(point, Vec2(there)), there.z};
}

Vec2 place_of(Cell corner) {
  return Vec2(corner) * cell_side;
}

void for_corners(Vec2 low, Vec2 high, const auto& visit) {
  const Cell first = glm::max(Layout::cell_at(low), Cell(0));
  const Cell last = glm::min(Layout::cell_at(high) + 1, Cell(Field::corners - 1));
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit(Cell(x, y));
  }
}

void for_all_corners(const auto& visit) {
  for_corners(Vec2(0), Vec2(map_side), visit);
}

// Calls `visit(corner, nearest)` for each piece of the curve, at the corners within `reach` of it.
void stroke(const std::vector<Vec3>& curve, float reach, const auto& visit) {
  for (std::size_t index = 1; index < curve.size(); ++index) {
    const Vec3 from = curve[index - 1];
    const Vec3 to = curve[index];
    for_corners(Vec2(glm::min(from, to)) - reach, Vec2(glm::max(from, to)) + reach,
                [&](Cell corner) { visit(corner, nearest_on(from, to, place_of(corner))); });
  }
}

void paint(Field& cover, const std::vector<Vec3>& curve, float width) {
  stroke(curve, width / 2 + 8, [&](Cell corner, Nearest near) {
    cover[corner] = std::min(cover[corner], near.distance - width / 2);
  });
}

// The height of the nearest vales, which changes slowly enough to be found at every fourth corner.
void settle_floors(const Map& map, Field& height) {
  constexpr int stride = 4;
  Field coarse(0);
  for_corners(Vec2(0), Vec2(map_side / stride), [&](Cell corner) {
    float sum = 0;
    float weights = 0;
    for (const Vale& vale : map.vales) {
      for (std::size_t index = 0; index < std::max<std::size_t>(vale.points.size() - 1, 1); ++index) {
        const Vec3 to = vale.points[std::min(index + 1, vale.points.size() - 1)];
        const Nearest near = nearest_on(vale.points[index], to, place_of(corner * stride));
        const float weight = core::square(100 / (core::square(near.distance) + 60));
        sum += weight * near.height;
        weights += weight;
      }
    }
    coarse[corner] = sum / weights;
  });
  for_all_corners([&](Cell corner) { height[corner] = coarse.at(place_of(corner) / float{stride}); });
}

// From -1 to 1, and the same on both sides of a border.
float swell(const Map& map, Cell corner, core::Seed seed, float wavelength) {
  return 2 * core::noise(seed, (place_of(corner) + Vec2(*map.tile) * map_side) / wavelength) - 1;
}

void open_vales(const Map& map, Layout& layout) {
  for (const Vale& vale : map.vales) {
    const std::vector<Vec3> curve = curve_through(vale.points);
    stroke(curve, vale.width / 2 + map.rim.y + 4, [&](Cell corner, Nearest near) {
      layout.openness[corner] = std::max(layout.openness[corner], vale.width / 2 - near.distance);
    });
    if (vale.road > 0) paint(layout.covers[0], curve, vale.road);
  }
  for_all_corners([&](Cell corner) {
    // Their edges wander outwards only, so that what a maker has put in one stays in it.
    const float open = layout.openness[corner] += 1.5F * (1 + swell(map, corner, 1, 11));
    const float climbed = core::saturate(-open / map.rim.y);
    const float crest = 1 + 0.35F * swell(map, corner, 2, 37) + 0.12F * swell(map, corner, 3, 9);
    layout.height[corner] +=
        map.rolling * swell(map, corner, 4, 23) + map.rim.x * crest * climbed * (2 - climbed);
  });
}

void raise_hills(const Map& map, Layout& layout) {
  for (const Hill& hill : map.hills) {
    for_corners(hill.at - hill.radius - 8.0F, hill.at + hill.radius + 8.0F, [&](Cell corner) {
      const float gap = core::distance(place_of(corner), hill.at) - hill.radius;
      const float inward = core::saturate(-gap / hill.radius);
      if (hill.crag) {
        layout.openness[corner] = std::min(layout.openness[corner], gap);
        layout.height[corner] += hill.height * (1 - core::square(core::square(1 - inward))) *
                                 (1 + 0.15F * swell(map, corner, 5, 5));
      } else {
        layout.height[corner] += hill.height * core::smoothstep(0, 1, inward);
      }
    });
  }
}

// A bank lies inside its water's edge, so that land which can be walked on is never steep.
void flood(const Map& map, Layout& layout) {
  Field sunk(0);
  for (const Water& water : map.waters) {
    stroke(curve_through(water.points), water.width / 2 + 12, [&](Cell corner, Nearest near) {
      const float gap = near.distance - water.width / 2;
      if (gap >= layout.shore[corner]) return;
      layout.shore[corner] = gap;
      layout.water[corner] = near.height;
      sunk[corner] = std::max(sunk[corner], core::smoothstep(0, water.bank, -gap));
    });
  }
  for_all_corners([&](Cell corner) {
    float& height = layout.height[corner];
    const float dry = layout.water[corner] + 0.3F;
    if (height < dry) height = core::mix(dry, height, core::smoothstep(3, 12, layout.shore[corner]));
    height = core::mix(height, layout.water[corner] - water_depth, sunk[corner]);
    layout.clearance[corner] = std::min(layout.openness[corner], layout.shore[corner]);
  });
}

}  // namespace

void shape_land(const Map& map, Layout& layout) {
  layout.height = layout.clearance = Field(0);
  layout.water = Field(-100);
  layout.openness = Field(-far_off);
  layout.shore = Field(far_off);
  layout.covers.fill(Field(far_off));
  settle_floors(map, layout.height);
  open_vales(map, layout);
  raise_hills(map, layout);
  flood(map, layout);
  for (const Patch& patch : map.patches) {
    std::vector<Vec3> points(patch.points.size());
    std::ranges::transform(patch.points, points.begin(), [](Vec2 point) { return Vec3(point, 0); });
    paint(layout.covers[static_cast<std::size_t>(patch.cover)], curve_through(points), patch.width);
  }
  for (const Bridge& bridge : map.bridges) {
    stroke({Vec3(bridge.from, 0), Vec3(bridge.to, 0)}, bridge.width, [&](Cell corner, Nearest near) {
      layout.clearance[corner] = std::max(layout.clearance[corner], bridge.width / 2 - near.distance);
    });
  }
}

// `second` lies that `way` from `first`, east or south. Each comes half way to the other.
void join_lands(Layout& first, Layout& second, Cell way) {
  constexpr int depth = 8;
  for (int along = 0; along < Field::corners; ++along) {
    const Cell near = Cell(way.y, way.x) * along;
    const Cell far = near + way * (Field::corners - 1);
    const float step = (second.height[near] - first.height[far]) / 2;
    for (int inward = 0; inward < depth; ++inward) {
      const float share = core::smoothstep(depth, 0, core::to_float(inward));
      first.height[far - way * inward] += step * share;
      second.height[near + way * inward] -= step * share;
    }
  }
}

}  // namespace quest
