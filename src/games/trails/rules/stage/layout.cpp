#include "games/trails/rules/stage/layout.hpp"

#include "games/trails/rules/stage/tracks.hpp"

namespace trails {
namespace {

Tile& tile_at(Layout& layout, Cell cell) {
  return layout.tiles[cell.y * layout.size.x + cell.x];
}

// Away from the floor if there is one, or else from the ceiling or a wall.
Way way_from_wall(const Layout& layout, Cell cell) {
  for (const Way way : {Way::up, Way::down, Way::right, Way::left}) {
    if (is_firm(layout.tile(cell - step_of(way)).part)) return way;
  }
  return Way::up;
}

// A prize in a hidden room is hidden with it.
bool is_veiled(const Layout& layout, Cell cell) {
  const auto around = [&](Part part) {
    return std::ranges::count(core::enum_values<Way>, part,
                              [&](Way way) { return layout.tile(cell + step_of(way)).part; });
  };
  return around(Part::veil) > around(Part::air);
}

// Door cells that touch are one door. Returns whether this one joined another.
bool join_door(Layout& layout, Cell cell) {
  for (const Way way : core::enum_values<Way>) {
    const Tile& beside = layout.tile(cell + step_of(way));
    if (beside.part != Part::door || beside.thing == no_thing) continue;
    Thing& door = layout.things[beside.thing];
    const Box whole =
        Box::around(door.home, door.half).joined(Box::around(centre_of(cell), Point(cell_size / 2)));
    door.home = door.track.front().at = (whole.low + whole.high) / 2;
    door.half = (whole.high - whole.low) / 2;
    tile_at(layout, cell).thing = beside.thing;
    return true;
  }
  return false;
}

void add_thing(const Kit& kit, const Sketch::Mark& mark, Layout& layout) {
  const Part part = mark.entry->part;
  if (part == Part::door && join_door(layout, mark.cell)) return;
  const auto id = static_cast<std::int16_t>(layout.things.size());
  if (fills_cell(part)) tile_at(layout, mark.cell).thing = id;
  if (part == Part::start) layout.start = id;
  std::ranges::move(things_for(kit, layout, mark), std::back_inserter(layout.things));
}

void fill_districts(Layout& layout) {
  // Pip's body, and the most that it moves in a tick.
  constexpr Span arms_length = 2 * cell_size;
  layout.districts.resize(layout.district_of(layout.size * cell_size) + 1);
  for (ThingId id = 0; id < std::ssize(layout.things); ++id) {
    const Thing& thing = layout.things[id];
    if (thing.part == Part::crumble || thing.part == Part::start || thing.part == Part::sign) continue;
    const Box reach = thing.lure ? thing.swept().joined(*thing.lure) : thing.swept();
    for (const int district : layout.districts_in(reach.grown(Point(arms_length))))
      layout.districts[district].push_back(id);
  }
}

}  // namespace

Box Thing::swept() const {
  Box all{track.front().at, track.front().at};
  for (const Pose& pose : track) all = all.joined({pose.at, pose.at});
  return all.grown(half);
}

Layout::Layout(const Kit& kit, const Stage& stage)
    : tempo(core::to_ticks(stage.tempo)),
      tide(stage.tide),
      boss(stage.boss),
      fingerprint(core::hash_of(stage.grid) + 3 * core::hash_of(stage.legend) +
                  5 * core::hash_of(stage.boss) + 7 * core::hash_of(kit)) {
  const Sketch sketch(stage);
  size = sketch.size;
  tiles.resize(static_cast<std::size_t>(size.x) * size.y);
  for (const auto& [entry, cell, width] : sketch.marks) {
    if (fills_cell(entry->part)) tile_at(*this, cell) = {entry->part, entry->way.value_or(Way::right)};
  }
  for (const Sketch::Mark& mark : sketch.marks) {
    const Entry& entry = *mark.entry;
    Tile& own = tile_at(*this, mark.cell);
    if (entry.part == Part::spikes) own.way = entry.way.value_or(way_from_wall(*this, mark.cell));
    if (own.part == Part::air && is_veiled(*this, mark.cell)) own.part = Part::veil;
    if (is_thing(entry.part)) add_thing(kit, mark, *this);
  }
  fill_districts(*this);
}

std::vector<int> Layout::districts_in(const Box& box) const {
  const int across = districts_across();
  const int first = district_of(box.low);
  const int last = district_of(box.high);
  std::vector<int> found;
  for (int row = first / across; row <= last / across; ++row) {
    for (int column = first % across; column <= last % across; ++column)
      found.push_back(row * across + column);
  }
  return found;
}

const Layout& layout_of(const Kit& kit, const Stage& stage) {
  if (!stage.layout) stage.layout = std::make_shared<const Layout>(kit, stage);
  return *stage.layout;
}

}  // namespace trails
