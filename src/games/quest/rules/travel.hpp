// Entering maps and rooms, and going back to an entrance.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

constexpr float exit_width = 40;
constexpr float door_radius = 1.3F;
constexpr Tick waking_ticks = 130;  // from the fall of the last hero

// An exit or a door.
struct Way {
  Ref<Map> to;
  Vec2 at{};
  int door = nothing;
};

// Its exits, and then its doors: those that are there under `flags`, or with null, all of them.
std::vector<Way> ways_out(const Content& content, Ref<Map> map, const Flags* flags);
// The way out through that exit, as a step in tiles.
Cell way_through(const Exit& exit);
// A map as it would be if it were entered now.
Site fresh_site(const Content& content, const Flags& flags, Ref<Map> map);
// Whether those before it are solved.
bool is_reached(const Content& content, const Flags& flags, Ref<Map> map, int room);

// Keeps a site for each map with a hero on it, and for no other.
void tend_sites(const World& world);
// Takes one hero there, or both.
void send(const World& world, std::optional<Who> who, Address to);
void send(const World& world, std::optional<Who> who, Ref<Map> map, Vec2 at, Vec2 facing);
// Starts a site afresh around the heroes, as behind the picture of the sun.
void repopulate(const World& world, Site& site);
// Takes the heroes on that hero's map back to the last entrance, and starts an unsolved room over.
void start_over(const World& world, Who who);

// Exits, doors, rooms and defeat.
void step_travel(const World& world, const std::array<Input, 2>& by_hero);

}  // namespace quest
