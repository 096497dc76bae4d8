// Which tiles and worlds are open, and the ways between them.
#pragma once

#include "games/trails/rules/state.hpp"

namespace trails {

// The world whose map Pip is on.
Ref<World> world_of(const Content& content, const State& state);
// The tile one step that way, as the map is seen.
std::optional<Ref<Stage>> neighbour(const Content& content, Ref<Stage> tile, Way way);

bool is_open(const Content& content, const State& state, Ref<World> world);
// The open tiles of a world: its first, and each that a chain of cleared ones leads to.
std::vector<Ref<Stage>> open_tiles(const Content& content, const Progress& progress, Ref<World> world);
// The first step of a shortest walk over open tiles; none if Pip is there, or cannot get there.
std::optional<Way> way_towards(const Content& content, const State& state, Ref<Stage> goal);
// At a tally, the earliest stage beside that one which is still to be cleared.
std::optional<Ref<Stage>> onward_tile(const Content& content, const State& state);

}  // namespace trails
