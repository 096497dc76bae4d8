#include "tiled/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "content/encoding.hpp"
#include "content/json.hpp"
#include "core/text.hpp"
#include "tiled/limits.hpp"
#include "tiled/xml.hpp"

namespace tiled {
namespace {

constexpr GlobalId flipped_across = 1U << 31U;
constexpr GlobalId flipped_down = 1U << 30U;
constexpr GlobalId flipped_diagonally = 1U << 29U;
constexpr GlobalId number_bits = (1U << 28U) - 1;  // the fourth flag is for hexagons
constexpr int largest_id = number_bits;

// The diagonal flip comes first.
Turn turn_of(GlobalId id) {
  const Cell mirror{(id & flipped_across) != 0 ? -1 : 1, (id & flipped_down) != 0 ? -1 : 1};
  Turn turn;
  if ((id & flipped_diagonally) != 0) std::swap(turn.x, turn.y);
  return {turn.x * mirror, turn.y * mirror};
}

core::Vec2 anchor_for(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  const auto share = [](bool first, bool last) { return first ? 0.0F : last ? 1.0F : 0.5F; };
  return {share(alignment.ends_with("left"), alignment.ends_with("right")),
          share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

core::Value parse_either(const std::shared_ptr<const std::string>& file, std::string_view bytes) {
  const std::string text = content::normalise_text(bytes);
  if (const int line = content::first_malformed_line(text))
    throw Fault({*file, line, "this is not UTF-8 text"});
  const std::string_view body = core::trimmed(text);
  if (body.starts_with('<')) return parse_xml(file, text);
  if (!body.starts_with('{'))
    throw Fault({*file, 0, body.empty() ? "the file is empty" : "not a Tiled file: neither XML nor JSON"});
  try {
    return content::parse_json(text);
  } catch (const core::Error& error) {
    throw Fault({*file, 0, fmt::format("broken JSON: {}", error.what())});
  }
}

void read_line(const Node& object, Figure& figure) {
  const bool closed = object.find("polygon") != nullptr;
  if (!closed && object.find("polyline") == nullptr) return;
  const std::span<const core::Value> points = object.list(closed ? "polygon" : "polyline");
  if (points.empty() || points.size() > max_points)
    object.fail(fmt::format("a line has from 1 to {} points", max_points));
  figure.shape = closed ? Shape::polygon : Shape::polyline;
  figure.points.clear();
  for (const core::Value& point : points) figure.points.push_back(object.child(point).pixels("x", "y"));
}

void read_tile(const Node& object, const Tilesets& tilesets, Figure& figure) {
  const core::Value* written = object.find("gid");
  if (written == nullptr) return;
  const std::optional<GlobalId> id = global_id_in(*written);
  if (!id) object.fail("'gid' is no tile's number");
  if (is_empty_cell(*id)) return;
  figure.tile = look_up(tilesets, *id);
  if (!figure.tile) object.fail(describe_missing_tile(*id));
  figure.shape = Shape::tile;
}

}  // namespace

std::optional<TileUse> look_up(const Tilesets& tilesets, GlobalId id) {
  const auto after = tilesets.upper_bound(id & number_bits);
  if (after == tilesets.begin()) return std::nullopt;
  const auto& [first, tileset] = *std::prev(after);
  const GlobalId local = (id & number_bits) - first;
  const auto listed = tileset->tiles.find(local);
  if (listed != tileset->tiles.end()) return TileUse{tileset, listed->second, turn_of(id)};
  if (static_cast<int>(local) >= tileset->count.value_or(largest_id)) return std::nullopt;
  return TileUse{tileset, nullptr, turn_of(id)};
}

bool is_empty_cell(GlobalId id) {
  return (id & number_bits) == 0;
}

std::string describe_missing_tile(GlobalId id) {
  return fmt::format("no tileset has a tile numbered {}", id & number_bits);
}

Node Sources::open(const std::string& path, const std::string& kind) {
  const std::string bytes = read_(path, max_file_bytes);
  bytes_ += bytes.size();
  if (documents_.size() == max_files || bytes_ > max_total_bytes)
    throw core::Error(
        fmt::format("a map draws on at most {} files and {} MB", max_files, max_total_bytes >> 20U));
  const auto file = std::make_shared<const std::string>(path);
  Node root(*documents_.emplace_back(std::make_unique<const core::Value>(parse_either(file, bytes))), {file},
            {});
  const std::string found = root.text("type");
  if (!found.empty() && found != kind)
    root.fail(fmt::format("not a Tiled {}: it holds a {}", kind, in_quotes(found)));
  return root;
}

template <class T>
const T& Sources::follow(const Node& from, const std::string& name, const std::string& kind,
                         std::map<std::string, T>& known, T (Sources::*make)(const Node&)) {
  const std::string path = (std::filesystem::path(*from.origin().file).parent_path() / name).string();
  const std::string key = std::filesystem::path(path).lexically_normal().string();
  if (const auto found = known.find(key); found != known.end()) return found->second;
  if (std::ranges::count(chain_, key) > 0 || chain_.size() == max_chain)
    from.fail(fmt::format("the {} {} is part of a cycle: {} -> {}", kind, in_quotes(name),
                          fmt::join(chain_, " -> "), key));
  chain_.push_back(key);
  try {
    T made = (this->*make)(open(path, kind));
    chain_.pop_back();
    return known.emplace(key, std::move(made)).first->second;
  } catch (const Fault&) {
    throw;
  } catch (const core::Error& error) {
    from.fail(fmt::format("cannot read the {} {}: {}", kind, in_quotes(name), error.what()));
  }
}

std::shared_ptr<const Tileset> Sources::tileset(const Node& node) {
  if (const std::string source = node.text("source"); !source.empty())
    return follow(node, source, "tileset", tilesets_, &Sources::tileset);
  Tileset made{.count = node.whole("tilecount", 0, largest_id),
               .tile_size = node.pixels("tilewidth", "tileheight"),
               .anchor = anchor_for(node.text("objectalignment"))};
  // Tiled counts none while it cannot find the picture.
  if (made.count == 0) made.count.reset();
  const std::string place = "tileset " + in_quotes(node.text("name"));
  for (const core::Value& each : node.list("tiles")) {
    const int id = node.child(each, place).required("id", 0, largest_id);
    made.tiles[id] =
        std::make_shared<const Traits>(node.child(each, fmt::format("{}, tile {}", place, id)).traits());
  }
  return std::make_shared<const Tileset>(std::move(made));
}

void Sources::add_tileset(const Node& reference, Tilesets& tilesets) {
  const int first = reference.required("firstgid", 1, largest_id);
  tilesets[first] = tileset(reference);
}

// A template's tile is numbered by the template's own tileset.
Figure Sources::from_template(const Node& document) {
  Tilesets own;
  if (const core::Value* reference = document.find("tileset")) add_tileset(document.child(*reference), own);
  const core::Value* object = document.find("object");
  if (object == nullptr) document.fail("the template holds no object");
  return figure(document.child(*object), own);
}

Figure Sources::figure(const Node& object, const Tilesets& tilesets) {
  constexpr double most_degrees = 36'000;
  const std::string source = object.text("template");
  Figure made =
      source.empty() ? Figure{} : follow(object, source, "template", templates_, &Sources::from_template);
  made.traits.insert(made.traits.begin(), std::make_shared<const Traits>(object.traits()));
  if (object.find("name") != nullptr) made.name = object.text("name");
  if (const core::Value* text = object.find("text")) made.text = object.child(*text).text("text");
  made.size = object.pixels("width", "height", made.size);
  made.rotation =
      static_cast<float>(object.number("rotation", -most_degrees, most_degrees).value_or(made.rotation));
  read_line(object, made);
  read_tile(object, tilesets, made);
  return made;
}

}  // namespace tiled
