// Small Tiled maps that are read from memory.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "content/json.hpp"
#include "games/trails/workshop/workshop.hpp"
#include "match/rulebook.hpp"
#include "support/folders.hpp"
#include "support/programs.hpp"

namespace trails::tiled_test {

using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

inline const match::Rulebook<Trails>& rulebook() {
  static const auto loaded = match::Rulebook<Trails>::load(support::built_in_library());
  return loaded;
}

// Its tiles are numbered from 1: plain, start, exit, spikes, belt, platform, beetle, spring.
constexpr std::string_view tiles = R"(name="t" tilewidth="16" tileheight="16" tilecount="8">
<tile id="1" type="start"/><tile id="2" class="Exit"/><tile id="3" type="spikes"/><tile id="4" type="belt"/>
<tile id="5" type="platform"><properties><property name="seconds" type="float" value="6"/></properties></tile>
<tile id="6" type="beetle"/><tile id="7" type="spring"/></tileset>)";

constexpr std::uint32_t across = 1U << 31U;
constexpr std::uint32_t upside_down = 1U << 30U;
constexpr std::uint32_t diagonal = 1U << 29U;

// Four tiles by three, with `body` from line 6.
inline std::string tmx(std::string_view body, std::string_view size = R"(width="4" height="3")") {
  return fmt::format(
      "<map orientation=\"orthogonal\" {} tilewidth=\"16\" tileheight=\"16\">\n<tileset firstgid=\"1\" "
      "{}\n{}</map>",
      size, tiles, body);
}

inline std::string tmj(std::string_view layers, std::string_view more = R"("infinite": false)") {
  return fmt::format(
      R"({{"type": "map", "orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16,
      "tileheight": 16, "layers": [{}], {}, "tilesets": [{{"firstgid": 1, "tiles": [{{"id": 1, "type": "start"}},
      {{"id": 2, "class": "exit"}}]}}]}})",
      layers, more);
}

inline std::string layer(std::string_view data, std::string_view encoding = R"(encoding="csv")") {
  return fmt::format(R"(<layer name="Land"><data {}>{}</data></layer>)", encoding, data);
}

inline std::string objects(std::string_view list) {
  return fmt::format(R"(<objectgroup name="Things">{}</objectgroup>)", list);
}

inline std::string property(std::string_view name, std::string_view value) {
  return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

// A start and an exit on a floor.
constexpr std::string_view room_ids = "0,0,0,0, 2,0,0,3, 1,1,1,1";
constexpr std::string_view room_picture = "....\nS..E\n####\n";
inline std::string room(std::string_view more = {}) {
  return tmx(layer(room_ids) + std::string(more));
}

struct Read {
  std::optional<Stage> stage;
  std::string errors;
  std::string warnings;

  // With each part's usual mark, or '@'.
  std::string picture() const {
    if (!stage) return errors;
    const Sketch sketch(*stage);
    std::vector<std::string> rows(sketch.size.y, std::string(sketch.size.x, '.') + '\n');
    for (const auto& [entry, cell, width] : sketch.marks)
      rows[cell.y].replace(cell.x, width, width, usual_mark(entry->part, {}).value_or('@'));
    return fmt::format("{}", fmt::join(rows.rbegin(), rows.rend(), ""));
  }

  // The first of that part.
  Entry entry(Part part) const {
    if (!stage) throw core::Error(errors);
    for (const Sketch::Mark& mark : Sketch(*stage).marks) {
      if (mark.entry->part == part) return *mark.entry;
    }
    throw core::Error("the stage has no such part");
  }
};

// The map is "maps/m.tmx", whichever format it is in.
inline Read read(std::string map, Files files = {}) {
  files["maps/m.tmx"] = std::move(map);
  const content::Converted converted = read_tiled_stage(
      rulebook().content, "maps/m.tmx", [&](const std::string& path, std::size_t /*max_bytes*/) {
        const auto found = files.find(std::filesystem::path(path).lexically_normal().string());
        if (found == files.end()) throw core::Error(path + ": No such file");
        return found->second;
      });
  Read result{{}, core::to_string(converted.errors), core::to_string(converted.warnings)};
  if (!converted.tables || !converted.errors.empty()) return result;
  core::Decoder decoder(rulebook().catalog, core::Decoder::Source::authored);
  decoder.read(*converted.tables->at("/stage/m"), result.stage);
  result.errors = core::to_string(decoder.problems);
  if (!decoder.problems.empty()) result.stage.reset();
  return result;
}

// `method` is zlib, gzip, zstd or nothing.
std::string packed_in_base64(const std::vector<std::uint32_t>& ids, std::string_view method);

inline std::string packed_layer(const std::vector<std::uint32_t>& ids, std::string_view method) {
  return layer("\n " + packed_in_base64(ids, method) + "\n",
               fmt::format(R"(encoding="base64" compression="{}")", method));
}

inline std::vector<std::uint32_t> room_numbers() {
  return {0, 0, 0, 0, 2, 0, 0, 3, 1, 1, 1, 1};
}

inline support::Ran duskwheel(std::vector<std::string> words) {
  words.insert(words.begin(), support::build_folder() / "duskwheel-sim");
  return support::run_program(words);
}

inline platform::Path example(std::string_view file) {
  return support::source_folder() / "examples" / "tiled" / file;
}

}  // namespace trails::tiled_test
