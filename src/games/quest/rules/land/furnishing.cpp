// Stands props and things on the land, and sorts them into districts.
#include "core/random.hpp"
#include "games/quest/rules/land/layout.hpp"

namespace quest {
namespace {

// The top of the land or of what can be stood on there.
float standing_height(const Layout& layout, Vec2 at) {
  float y = layout.indoors ? layout.tile(Layout::cell_at(at)).top() : layout.height.at(at);
  if (y == sheer_top) return 0;
  for (const Solid& solid : layout.solids) {
    if (solid.top < sheer_top && solid.gap_to(at).distance < 0) y = std::max(y, solid.top_at(at));
  }
  return y;
}

void add_bridge(const Bridge& bridge, Layout& layout) {
  const float length = core::distance(bridge.from, bridge.to);
  const float start = layout.height.at(bridge.from) + 0.1F;
  const float end = layout.height.at(bridge.to) + 0.1F;
  layout.solids.push_back({.centre = (bridge.from + bridge.to) / 2.0F,
                           .half = {length / 2, bridge.width / 2},
                           .top = (start + end) / 2,
                           .axis = (bridge.to - bridge.from) / length,
                           .slope = (end - start) / length});
}

void add_copy(const Prop& prop, Vec2 at, float degrees, float scale, Layout& layout) {
  float y = standing_height(layout, at);
  if (!layout.indoors && layout.shore.at(at) < 0) y = std::max(y, layout.water.at(at));
  layout.scenery.push_back({prop.model, at, y, core::radians(degrees), scale, prop.landmark});
  if (prop.radius == 0 && prop.size == Vec2(0)) return;
  layout.solids.push_back({.centre = at,
                           .half = prop.size * (scale / 2),
                           .top = prop.height > 0 ? y + prop.height * scale : sheer_top,
                           .axis = -core::perpendicular(facing_of(degrees)),
                           .radius = prop.radius * scale});
}

bool is_vacant(const Map& map, const Layout& layout, Vec2 at, float radius) {
  const auto is_clear = [&](const Solid& solid) { return solid.gap_to(at).distance > radius + 1.5F; };
  const auto is_off = [&](const Field& cover) { return cover.at(at) > radius + 0.8F; };
  const auto is_away = [&](const Thing& thing) { return !core::within(thing.at, at, radius + 3.5F); };
  return at == glm::clamp(at, Vec2(4), Vec2(map_side - 4)) && layout.shore.at(at) > radius &&
         std::ranges::all_of(layout.covers, is_off) && std::ranges::all_of(map.things, is_away) &&
         std::ranges::all_of(layout.solids, is_clear);
}

void strew(const Map& map, const Prop& prop, Layout& layout) {
  core::Random random = core::Random::from(core::hash_of(prop.at), core::hash_of(prop.model.id));
  const float radius = prop.radius + core::length(prop.size) / 2;
  for (int left = prop.count, tries = 4 * prop.count; left > 0 && tries > 0; --tries) {
    const Vec2 at = prop.at + random.in_disc(prop.spread);
    const float degrees = random.range(0, 360);
    const float scale = prop.scale * random.range(0.8F, 1.25F);
    if (!is_vacant(map, layout, at, radius * scale)) continue;
    add_copy(prop, at, degrees, scale, layout);
    --left;
  }
}

// `place` turns what the maker wrote into metres.
void add_row(const Prop& prop, const auto& place, Layout& layout) {
  const Vec2 span = prop.to.value_or(prop.at) - prop.at;
  const float along = span == Vec2(0) ? 0 : -core::angle_of(span) * 180 / core::pi;
  for (int copy = 0; copy < (prop.to ? prop.count : 1); ++copy) {
    const float share = core::to_float(copy) / core::to_float(std::max(prop.count - 1, 1));
    add_copy(prop, place(prop.at + span * share), prop.turn + along, prop.scale, layout);
  }
}

void enlist(Layout& layout, std::vector<int> District::* list, int index, Vec2 low, Vec2 high) {
  const int across = layout.district_index({layout.size.x, 0}) + 1;
  const int first = layout.district_index(low - District::reach);
  const int last = layout.district_index(high + District::reach);
  for (int row = first / across; row <= last / across; ++row) {
    for (int column = first % across; column <= last % across; ++column)
      (layout.districts[row * across + column].*list).push_back(index);
  }
}

void fill_districts(const Content& content, Layout& layout) {
  layout.districts.resize(layout.district_index(layout.size) + 1);
  for (int index = 0; index < std::ssize(layout.solids); ++index) {
    const Solid& solid = layout.solids[index];
    const float reach = core::length(solid.half) + solid.radius;
    enlist(layout, &District::solids, index, solid.centre - reach, solid.centre + reach);
  }
  for (int index = 0; index < std::ssize(layout.things); ++index) {
    const Placed& placed = layout.things[index];
    std::vector<Vec2> stops = placed.thing.path;
    stops.push_back(placed.at + Vec2(placed.thing.by) * cell_side);
    if (placed.part == Part::block) stops = {Vec2(0), layout.size};
    if (placed.part == Part::block && placed.room != nothing)
      stops = {layout.rooms[placed.room].low, layout.rooms[placed.room].high};
    Vec2 low = placed.at;
    Vec2 high = placed.at;
    for (const Vec2 stop : stops) {
      low = glm::min(low, stop);
      high = glm::max(high, stop);
    }
    const float reach = core::length(content.kind[placed.thing.kind].size) / 2;
    enlist(layout, &District::things, index, low - reach, high + reach);
  }
}

}  // namespace

void furnish(const Content& content, const Map& map, Layout& layout) {
  for (const Room& room : map.rooms) {
    const auto in_cells = [&](Vec2 at) { return (Vec2(room.at) + at + 0.5F) * cell_side; };
    for (const Prop& prop : room.props) add_row(prop, in_cells, layout);
  }
  if (!layout.indoors) {
    for (const Bridge& bridge : map.bridges) add_bridge(bridge, layout);
    for (const Prop& prop : map.props) {
      if (prop.spread == 0) add_row(prop, std::identity{}, layout);
    }
    for (const Prop& prop : map.props) {
      if (prop.spread > 0) strew(map, prop, layout);
    }
    for (const Thing& thing : map.things) {
      layout.things.push_back({thing, content.kind[thing.kind].part, thing.at,
                               standing_height(layout, thing.at), facing_of(thing.turn.value_or(0))});
    }
    const Vec2 first = map.exits.empty() ? Vec2(map.vales.front().points.front()) : map.exits.front().at;
    layout.arrival = glm::clamp(first, Vec2(3), Vec2(map_side - 3));
  }
  fill_districts(content, layout);
  // Words may change under a save without its map starting over.
  for (const Placed& placed : layout.things)
    layout.fingerprint =
        core::scramble(layout.fingerprint + core::hash_of(placed.at) + core::hash_of(placed.part));
  layout.fingerprint += core::hash_of(map.vales) + 3 * core::hash_of(map.waters) +
                        5 * core::hash_of(map.hills) + 7 * core::hash_of(map.props) +
                        11 * core::hash_of(map.bridges);
  for (const Room& room : map.rooms)
    layout.fingerprint = core::scramble(layout.fingerprint + core::hash_of(room.grid));
}

}  // namespace quest
