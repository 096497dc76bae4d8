// What a Tiled tile or object stands for: its class names a part, and its properties are the keys of a legend
// entry.
#pragma once

#include <set>

#include "games/trails/rules/stage/parts.hpp"
#include "tiled/map.hpp"

namespace trails {

// Where in a map something is.
struct Spot {
  core::Origin origin;
  std::string place;
};

// Gathers what is wrong with a map.
class Remarks {
 public:
  explicit Remarks(content::Converted& result) : result_(&result) {}

  void fail(const Spot& spot, std::string_view cause);
  // Each cause is told once.
  void warn(const Spot& spot, const std::string& cause);
  // There are more errors than anyone will read.
  bool full() const;

 private:
  content::Converted* result_;
  std::set<std::string> warned_;
};

struct Recipe {
  Part part = Part::air;
  core::Value entry;         // of the legend, but for its `at`
  std::optional<char> mark;  // if it fills a cell, and the usual legend says all that there is to say
};

// The part of that class, however it is capitalised or spaced.
std::optional<Part> part_named(std::string_view type);

// The properties among `keys`, typed as a stage file would have them. The others are warned of.
core::Value known_properties(const tiled::Traits& traits, const std::vector<std::string_view>& keys,
                             const Spot& spot, Remarks& remarks);

class Cookbook {
 public:
  Cookbook(const Kit& kit, const tiled::Map& map, Remarks& remarks);

  // Both are null for what stands for nothing, or is mistaken.
  std::shared_ptr<const Recipe> of_tile(const tiled::Layer& layer, const tiled::Tile& tile);
  std::shared_ptr<const Recipe> of_object(const tiled::Object& object);

 private:
  using Lineage = std::vector<std::shared_ptr<const tiled::Traits>>;

  std::shared_ptr<const Recipe> cook(const Lineage& traits, tiled::Turn turn, const tiled::Object* object,
                                     const Spot& spot);
  bool follow_line(const tiled::Object* object, const Spot& spot, Recipe& recipe);
  void turn_way(tiled::Turn turn, Recipe& recipe) const;

  const Kit& kit_;
  Remarks& remarks_;
  std::map<std::int64_t, const tiled::Object*> lines_;
  std::map<std::pair<const tiled::Traits*, std::array<int, 4>>, std::shared_ptr<const Recipe>> tiles_;
};

Spot spot_of(const tiled::Layer& layer, Cell tile);
bool is_line(const tiled::Object& object);

}  // namespace trails
