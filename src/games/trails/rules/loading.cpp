// Reads the rules, and finds the mistakes that lie between their entries.
#include <fmt/format.h>

#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"
#include "games/trails/rules/trails.hpp"

namespace trails {
namespace {

// Each mistake, under the JSON pointer of the value that makes it.
using Mismatches = std::vector<std::pair<std::string, std::string>>;

void check_tiles(const Content& content, Ref<World> world, Mismatches& found) {
  const std::vector<Ref<Stage>> tiles = tiles_of(content, world);
  Progress all_cleared;
  for (const Ref<Stage> tile : tiles) all_cleared.records.push_back({.stage = tile});
  const std::vector<Ref<Stage>> reached = open_tiles(content, all_cleared, world);
  for (const Ref<Stage> tile : tiles) {
    const std::string pointer = fmt::format("/stage/{}/tile", content.stage.id(tile));
    const Ref<Stage> owner = *std::ranges::find(tiles, content.stage[tile].tile,
                                                [&](Ref<Stage> each) { return content.stage[each].tile; });
    if (owner != tile) {
      found.emplace_back(pointer, fmt::format("'{}' is on that tile already", content.stage.id(owner)));
    } else if (std::ranges::count(reached, tile) == 0) {
      found.emplace_back(pointer, "no chain of tiles leads here from the world's first");
    }
  }
}

void check_world(const Content& content, Ref<World> ref, Mismatches& found) {
  const World& world = content.world[ref];
  const std::size_t before = found.size();
  const auto need = [&](bool condition, std::string_view key, const char* cause) {
    if (!condition) found.emplace_back(fmt::format("/world/{}/{}", content.world.id(ref), key), cause);
  };
  const auto is_tile = [&](Ref<Stage> stage) {
    return content.stage[stage].world == ref && content.stage[stage].tile;
  };
  need(is_tile(world.first), "first", "must be a stage with a tile in this world");
  need(is_tile(world.last), "last", "must be a stage with a tile in this world");
  need(!world.secret || (content.stage[*world.secret].world == ref && !content.stage[*world.secret].tile),
       "secret", "must be a stage of this world with no tile");
  if (found.size() == before) check_tiles(content, ref, found);
}

}  // namespace

Content Trails::load(const content::Library& library, core::Problems& problems) {
  const std::size_t before = problems.size();
  auto content = library.read<Content>(id, content::Section::rules, problems);
  // A reference that could not be read points anywhere.
  if (problems.size() > before) return content;
  Mismatches found;
  if (content.world.empty()) found.emplace_back("/world", "the game needs at least one world");
  if (content.place.empty()) found.emplace_back("/place", "the game needs at least one place");
  for (const std::string& part : content.part.ids) {
    if (std::ranges::count(core::enum_names<Part>, part) == 0)
      found.emplace_back("/part/" + part, "there is no such part, and a mod cannot add one");
  }
  for (const Ref<World> world : content.world.refs()) check_world(content, world, found);
  for (const Stage& stage : content.stage) layout_of(content.part, stage);
  for (auto& [pointer, cause] : found)
    problems.push_back(library.problem_at(id, content::Section::rules, pointer, std::move(cause)));
  return content;
}

}  // namespace trails
