#include "games/trails/rules/map.hpp"

#include "games/trails/rules/progress.hpp"

namespace trails {
namespace {

bool has(const std::vector<Ref<Stage>>& tiles, Ref<Stage> tile) {
  return std::ranges::find(tiles, tile) != tiles.end();
}

}  // namespace

Ref<World> world_of(const Content& content, const State& state) {
  return content.stage[state.tile].world.value_or(Ref<World>{});
}

std::optional<Ref<Stage>> neighbour(const Content& content, Ref<Stage> tile, Way way) {
  const Stage& from = content.stage[tile];
  if (!from.tile) return std::nullopt;
  const Cell wanted = *from.tile + step_of(way) * Cell(1, -1);
  const auto found = std::ranges::find_if(
      content.stage, [&](const Stage& stage) { return stage.world == from.world && stage.tile == wanted; });
  if (found == content.stage.end()) return std::nullopt;
  return core::Table<Stage>::ref(static_cast<int>(found - content.stage.begin()));
}

bool is_open(const Content& content, const State& state, Ref<World> world) {
  if (state.only_world) return world == state.only_world;
  return world.index == 0 ||
         record_of(state.progress, content.world.entries[world.index - 1].last) != nullptr;
}

std::vector<Ref<Stage>> open_tiles(const Content& content, const Progress& progress, Ref<World> world) {
  std::vector<Ref<Stage>> open{content.world[world].first};
  for (std::size_t next = 0; next < open.size(); ++next) {
    if (record_of(progress, open[next]) == nullptr) continue;
    for (const Way way : core::enum_values<Way>) {
      const auto beside = neighbour(content, open[next], way);
      if (beside && !has(open, *beside)) open.push_back(*beside);
    }
  }
  return open;
}

std::optional<Way> way_towards(const Content& content, const State& state, Ref<Stage> goal) {
  const std::vector<Ref<Stage>> open = open_tiles(content, state.progress, world_of(content, state));
  if (goal == state.tile || !has(open, goal)) return std::nullopt;
  // Outwards from the goal, until Pip's tile is met.
  std::vector<Ref<Stage>> reached{goal};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Way way : core::enum_values<Way>) {
      if (neighbour(content, state.tile, way) == reached[next]) return way;
      const auto beside = neighbour(content, reached[next], way);
      if (beside && has(open, *beside) && !has(reached, *beside)) reached.push_back(*beside);
    }
  }
  return std::nullopt;
}

std::optional<Ref<Stage>> onward_tile(const Content& content, const State& state) {
  const auto* tally = state.now<Tally>();
  if (tally == nullptr || tally->play.stage != state.tile) return std::nullopt;
  std::optional<Ref<Stage>> earliest;
  for (const Way way : core::enum_values<Way>) {
    const auto beside = neighbour(content, state.tile, way);
    if (beside && record_of(state.progress, beside) == nullptr && (!earliest || *beside < *earliest))
      earliest = beside;
  }
  return earliest;
}

}  // namespace trails
