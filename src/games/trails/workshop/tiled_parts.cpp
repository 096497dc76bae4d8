#include "games/trails/workshop/tiled_parts.hpp"

#include <fmt/format.h>

#include <ranges>

#include "content/json.hpp"
#include "core/text.hpp"
#include "games/trails/workshop/workshop.hpp"

namespace trails {
namespace {

constexpr std::size_t most_remarks = 50;

core::Problem problem_at(const Spot& spot, std::string_view cause) {
  return {spot.origin.file ? *spot.origin.file : "", spot.origin.line,
          fmt::format("{}{}{}", spot.place, spot.place.empty() ? "" : ": ", cause)};
}

// "Tick Block" is tick_block.
std::string as_key(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::string key = core::lower_case(core::to_utf8(core::to_utf32(core::trimmed(name)).substr(0, longest)));
  std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return key;
}

// Tiled's new properties are text unless their maker says otherwise, and all of XML's are.
core::Value typed_for(std::string_view key, const core::Value& given) {
  const auto* text = given.get<std::string>();
  if (key == "text" || key == "name" || key == "about")
    return text != nullptr ? *text : content::to_json(given);
  if (text == nullptr) return given;
  try {
    return content::parse_json(core::lower_case(*text));
  } catch (const core::Error&) {
    return given;
  }
}

std::vector<std::string_view> entry_keys() {
  std::vector<std::string_view> keys;
  const Entry any;
  core::for_each_field(any, [&](std::string_view key, const auto& /*field*/) {
    if (key != "mark" && key != "at" && key != "part") keys.push_back(key);
  });
  return keys;
}

bool points_somewhere(Part part) {
  return part == Part::belt || part == Part::spikes || part == Part::spring || part == Part::wind ||
         part == Part::piston || part == Part::vent || is_enemy(part);
}

// From its first point, in a stage's metres.
core::Value path_along(const tiled::Object& line) {
  core::Value::Array corners;
  for (const Vec2 point : line.points | std::views::drop(1)) {
    const Point corner = to_point(point - line.points.front());
    corners.emplace_back(core::Value::Array{corner.x / double{cell_size}, -corner.y / double{cell_size}});
  }
  return corners;
}

}  // namespace

void Remarks::fail(const Spot& spot, std::string_view cause) {
  if (!full()) result_->errors.push_back(problem_at(spot, cause));
}

void Remarks::warn(const Spot& spot, const std::string& cause) {
  if (warned_.size() < most_remarks && warned_.insert(cause).second)
    result_->warnings.push_back(problem_at(spot, cause));
}

bool Remarks::full() const {
  return result_->errors.size() >= most_remarks;
}

Spot spot_of(const tiled::Layer& layer, Cell tile) {
  return {layer.origin, fmt::format("{}, tile ({}, {})", layer.place, tile.x, tile.y)};
}

bool is_line(const tiled::Object& object) {
  return object.shape == tiled::Shape::polyline || object.shape == tiled::Shape::polygon;
}

std::optional<Part> part_named(std::string_view type) {
  const auto* found = std::ranges::find(core::enum_names<Part>, as_key(type));
  if (found == core::enum_names<Part>.end()) return std::nullopt;
  return static_cast<Part>(found - core::enum_names<Part>.begin());
}

core::Value known_properties(const tiled::Traits& traits, const std::vector<std::string_view>& keys,
                             const Spot& spot, Remarks& remarks) {
  core::Value known = core::Value::Object{};
  for (const auto& [name, value] : traits.properties) {
    const std::string key = as_key(name);
    if (std::ranges::count(keys, key) == 0) {
      remarks.warn(spot, fmt::format("the property '{}' is ignored; {}", key, core::suggestion(key, keys)));
    } else if (value != core::Value("")) {
      known.set(key, typed_for(key, value)).origin = value.origin;
    }
  }
  return known;
}

Cookbook::Cookbook(const Kit& kit, const tiled::Map& map, Remarks& remarks) : kit_(kit), remarks_(remarks) {
  for (const tiled::Layer& layer : map.layers) {
    for (const tiled::Object& object : layer.objects) {
      if (is_line(object)) lines_[object.id] = &object;
    }
  }
}

std::shared_ptr<const Recipe> Cookbook::of_tile(const tiled::Layer& layer, const tiled::Tile& tile) {
  const tiled::Turn& turn = tile.turn;
  const auto [known, fresh] =
      tiles_.try_emplace({tile.traits.get(), {turn.x.x, turn.x.y, turn.y.x, turn.y.y}});
  if (fresh)
    known->second =
        cook(tile.traits ? Lineage{tile.traits} : Lineage{}, turn, nullptr, spot_of(layer, tile.cell));
  return known->second;
}

std::shared_ptr<const Recipe> Cookbook::of_object(const tiled::Object& object) {
  return cook(object.traits, object.turn, &object, {object.origin, object.place});
}

std::shared_ptr<const Recipe> Cookbook::cook(const Lineage& traits, tiled::Turn turn,
                                             const tiled::Object* object, const Spot& spot) {
  const auto classed =
      std::ranges::find_if(traits, [](const auto& each) { return !core::trimmed(each->type).empty(); });
  if (classed == traits.end()) {
    if (object == nullptr || object->shape == tiled::Shape::tile)
      return std::make_shared<const Recipe>(Recipe{Part::ground, {}, usual_mark(Part::ground, {})});
    if (part_named(object->name))
      remarks_.warn(spot,
                    fmt::format("it is ignored: '{}' is its name, and should be its class", object->name));
    return nullptr;
  }
  const std::optional<Part> part = part_named((*classed)->type);
  if (!part) {
    const std::string type = as_key((*classed)->type);
    const auto& names = core::enum_names<Part>;
    remarks_.fail(spot, fmt::format("the class '{}' is no part; {}", type,
                                    core::suggestion(type, {names.begin(), names.end()})));
  }
  if (!part || *part == Part::air) return nullptr;

  Recipe recipe{*part, core::Value::Object{{"part", core::name_of(*part)}}};
  if (object != nullptr && !object->text.empty()) recipe.entry.set("text", object->text);
  for (const auto& each : traits | std::views::reverse) {
    const core::Value properties = known_properties(*each, entry_keys(), spot, remarks_);
    for (const auto& [key, value] : *properties.get<core::Value::Object>()) recipe.entry.set(key, value);
  }
  if (!follow_line(object, spot, recipe)) return nullptr;
  turn_way(turn, recipe);

  // Checked here, where a mistake can still be traced to its tile or object.
  const core::Catalog no_content;
  core::Decoder decoder(no_content, core::Decoder::Source::authored);
  Entry entry{.at = Cell(1, 1)};
  decoder.read(recipe.entry, entry);
  for (const core::Problem& problem : decoder.problems) remarks_.fail(spot, problem.cause);
  if (!decoder.problems.empty()) return nullptr;
  const bool plain = std::ssize(*recipe.entry.get<core::Value::Object>()) == (entry.way ? 2 : 1);
  if (plain && fills_cell(*part)) recipe.mark = usual_mark(*part, entry.way);
  return std::make_shared<const Recipe>(std::move(recipe));
}

// The line is the object itself, or the one that its `path` refers to.
bool Cookbook::follow_line(const tiled::Object* object, const Spot& spot, Recipe& recipe) {
  const tiled::Object* line = object != nullptr && is_line(*object) ? object : nullptr;
  const core::Value* path = recipe.entry.find("path");
  if (const auto* id = path != nullptr && line == nullptr ? path->get<std::int64_t>() : nullptr) {
    const auto found = lines_.find(*id);
    if (found == lines_.end()) {
      remarks_.fail(spot, fmt::format("its path is object {}, which is no polyline or polygon", *id));
      return false;
    }
    line = found->second;
  }
  if (line == nullptr) return true;
  if (fills_cell(recipe.part)) {
    remarks_.fail(spot, fmt::format("{} follows no line; paint it as tiles, or draw a rectangle",
                                    core::name_of(recipe.part)));
    return false;
  }
  recipe.entry.set("path", path_along(*line));
  if (line->shape == tiled::Shape::polygon && recipe.entry.find("loop") == nullptr)
    recipe.entry.set("loop", true);
  return true;
}

// A picture points the way that its `way` says, or else the part's usual way.
void Cookbook::turn_way(tiled::Turn turn, Recipe& recipe) const {
  if (!points_somewhere(recipe.part)) return;
  const auto habits = kit_.find(core::name_of(recipe.part));
  Way drawn = recipe.part == Part::belt ? Way::right : habits ? kit_[*habits].way : Way::up;
  if (const core::Value* given = recipe.entry.find("way")) {
    const core::Catalog no_content;
    core::Decoder decoder(no_content, core::Decoder::Source::authored);
    decoder.read(*given, drawn);
    if (!decoder.problems.empty()) return;
  }
  const Cell y_down{1, -1};
  const Way way = *std::ranges::find(core::enum_values<Way>, turn(step_of(drawn) * y_down) * y_down, step_of);
  if (way != drawn || recipe.part == Part::belt) recipe.entry.set("way", core::name_of(way));
}

}  // namespace trails
