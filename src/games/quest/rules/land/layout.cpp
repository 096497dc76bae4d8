#include "games/quest/rules/land/layout.hpp"

namespace quest {

float Field::at(Vec2 point) const {
  const Vec2 lines = glm::clamp(point / cell_side, Vec2(0), Vec2(corners - 1));
  const Cell low =
      glm::min(Cell(core::floor_to_int(lines.x), core::floor_to_int(lines.y)), Cell(corners - 2));
  const Vec2 share = lines - Vec2(low);
  const Field& self = *this;
  return core::mix(core::mix(self[low], self[low + Cell(1, 0)], share.x),
                   core::mix(self[low + Cell(0, 1)], self[low + 1], share.x), share.y);
}

Vec2 Field::slope(Vec2 point) const {
  return {at(point + Vec2(0.5F, 0)) - at(point - Vec2(0.5F, 0)),
          at(point + Vec2(0, 0.5F)) - at(point - Vec2(0, 0.5F))};
}

Solid::Gap Solid::gap_to(Vec2 point) const {
  const Vec2 across = core::perpendicular(axis);
  const Vec2 local{glm::dot(point - centre, axis), glm::dot(point - centre, across)};
  const Vec2 beyond = glm::abs(local) - half;
  const Vec2 along_x = local.x < 0 ? -axis : axis;
  const Vec2 along_z = local.y < 0 ? -across : across;
  if (beyond.x <= 0 || beyond.y <= 0)
    return beyond.x > beyond.y ? Gap{beyond.x - radius, along_x} : Gap{beyond.y - radius, along_z};
  return {core::length(beyond) - radius, core::unit(along_x * beyond.x + along_z * beyond.y, along_x)};
}

const Tile& Layout::tile(Cell cell) const {
  static constexpr Tile rock;
  const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < cells.x && cell.y < cells.y;
  return inside ? tiles[cell.y * cells.x + cell.x] : rock;
}

int Layout::district_index(Vec2 point) const {
  const Vec2 lines = glm::clamp(point, Vec2(0), size) / District::side;
  const int across = core::floor_to_int(size.x / District::side) + 1;
  return core::floor_to_int(lines.y) * across + core::floor_to_int(lines.x);
}

void lay_out_maps(Content& content) {
  std::vector<Layout> layouts(content.map.entries.size());
  for (const Ref<Map> ref : content.map.refs()) {
    const Map& map = content.map[ref];
    map.is_indoors() ? dig_rooms(content, map, layouts[ref.index]) : shape_land(map, layouts[ref.index]);
  }
  for (const Cell way : {Cell(1, 0), Cell(0, 1)}) {
    for (const Ref<Map> first : content.map.refs()) {
      const std::optional<Cell> tile = content.map[first].tile;
      for (const Ref<Map> second : content.map.refs()) {
        if (tile && content.map[second].tile == *tile + way)
          join_lands(layouts[first.index], layouts[second.index], way);
      }
    }
  }
  for (const Ref<Map> ref : content.map.refs()) {
    Layout& layout = layouts[ref.index];
    furnish(content, content.map[ref], layout);
    for (int index = 0; index < std::ssize(layout.things); ++index) {
      const std::string& name = layout.things[index].thing.name;
      if (!name.empty()) content.named.try_emplace(name, Address{ref, index});
    }
    content.map.entries[ref.index].layout = std::make_shared<const Layout>(std::move(layout));
  }
}

}  // namespace quest
