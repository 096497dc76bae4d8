// A Tiled map with its tileset and template, as XML and as JSON: read, made into a stage and played.
#include <zlib.h>
#include <zstd.h>

#include <filesystem>

#include "content/json.hpp"
#include "core/pack.hpp"
#include "games/trails/workshop/workshop.hpp"
#include "support/game.hpp"
#include "support/subjects.hpp"
#include "tiled/xml.hpp"

namespace {

using core::Value;

constexpr const char* map_name = "example.tmx";

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t at) {
      return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
    };
    text += digits[((byte(bit / 8) * 256 + byte(bit / 8 + 1)) >> (10 - bit % 8)) % 64];
  }
  return text;
}

std::string packed(std::string_view cells, const Value* method) {
  std::string out(compressBound(cells.size()) + ZSTD_compressBound(cells.size()), '\0');
  uLongf size = out.size();
  if (method != nullptr && *method == Value("zstd")) {
    size = ZSTD_compress(out.data(), out.size(), cells.data(), cells.size(), 1);
  } else {
    compress(reinterpret_cast<Bytef*>(out.data()), &size, reinterpret_cast<const Bytef*>(cells.data()),
             cells.size());
  }
  out.resize(size);
  return out;
}

// Cells that the tree holds as bytes are packed only now, after they have been edited.
Value with_cells_packed(Value value) {
  if (Value* data = value.find("data"); data != nullptr && data->get<core::Bytes>() != nullptr)
    *data = base64(packed(fuzz::text_in(*data), value.find("compression")));
  if (auto* members = value.get<Value::Object>()) {
    for (core::Member& member : *members) member.value = with_cells_packed(std::move(member.value));
  } else if (auto* elements = value.get<Value::Array>()) {
    for (Value& element : *elements) element = with_cells_packed(std::move(element));
  }
  return value;
}

// Each file by its name.
Value as_xml() {
  Value files;
  for (const std::string name : {map_name, "parts.tsx", "gear.tx"})
    files.set(name, fuzz::project_file("examples/tiled/" + name));
  return files;
}

// XML gives every value as text.
void make_numbers(Value& value) {
  if (auto* members = value.get<Value::Object>()) {
    for (core::Member& member : *members) {
      if (member.key != "value" && member.key != "name") make_numbers(member.value);
    }
  } else if (auto* elements = value.get<Value::Array>()) {
    std::ranges::for_each(*elements, make_numbers);
  } else if (const auto text = fuzz::text_in(value);
             !text.empty() && text.find_first_not_of("0123456789") == text.npos) {
    value = content::parse_json(text);
  }
}

Value as_json() {
  Value files = as_xml();
  for (auto& [name, file] : *files.get<Value::Object>())
    file = tiled::parse_xml(std::make_shared<const std::string>(name), fuzz::text_in(file));
  make_numbers(files);
  return files;
}

// An infinite map, with each layer's cells in one packed chunk.
Value in_chunks(const char* compression) {
  Value files = as_json();
  Value& map = *files.find(map_name);
  map.set("infinite", true);
  for (Value& layer : *map.find("layers")->get<Value::Array>()) {
    if (layer.find("data") == nullptr) continue;
    core::Bytes cells;
    const Value ids = content::parse_json("[" + std::string(fuzz::text_in(*layer.find("data"))) + "]");
    for (const Value& id : *ids.get<Value::Array>())
      core::pack(static_cast<std::uint32_t>(*id.get<std::int64_t>()), cells);
    const Value chunk = Value::Object{{"x", 0},
                                      {"y", 0},
                                      {"width", *layer.find("width")},
                                      {"height", *layer.find("height")},
                                      {"compression", compression},
                                      {"data", cells}};
    std::erase_if(*layer.get<Value::Object>(),
                  [](const core::Member& member) { return member.key == "data"; });
    layer.set("encoding", "base64");
    layer.set("compression", compression);
    layer.set("chunks", Value::Array{chunk});
  }
  return files;
}

void use_files(const fuzz::Specimen& specimen) {
  static const trails::Content rules = [] {
    core::Problems none;
    return trails::Trails::load(fuzz::built_in_library(), none);
  }();
  const auto read = [&](const std::string& path, std::size_t /*max_bytes*/) {
    const Value* file = specimen.tree.find(path);
    if (file == nullptr) throw core::Error(path + ": No such file or directory");
    return file->get<std::string>() != nullptr ? *file->get<std::string>()
                                               : content::to_json(with_cells_packed(*file));
  };
  const content::Converted stage = trails::read_tiled_stage(rules, map_name, read);
  fuzz::refuse_any(stage.errors);
  fuzz::trails_game().start_own("stage", stage.tables.value());
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  return {{"xml", as_xml, use_files},
          {"json", as_json, use_files},
          {"zlib", [] { return in_chunks("zlib"); }, use_files},
          {"zstd", [] { return in_chunks("zstd"); }, use_files}};
}
