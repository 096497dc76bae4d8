// All content as it was written: the built-in folder, with mods laid over it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/decode.hpp"

namespace content {

// The parts of a game's folder. Each is a file (`siege/text.toml`) or a folder of files (`siege/rules/`).
// Only `rules` reaches the simulation, so the others can change without touching a replay.
DW_ENUM(Section, rules, models, sound, text, look)

// What every game's sections start from.
constexpr std::string_view common_folder = "common";

struct File {
  std::string path;  // within its layer, with forward slashes
  std::string bytes;
};

// A folder with the shape of content/. `root` only names its files in messages.
struct Layer {
  std::string root;
  std::vector<File> files;
};

// One file of a layer, parsed.
struct Sheet {
  std::string folder;
  Section section = Section::rules;
  std::string file;  // as messages name it
  core::Value tables;
};
using Sheets = std::vector<Sheet>;

// Leaves out the files that cannot be read, and adds why to `problems`.
Sheets parse_layer(const Layer& layer, core::Problems& problems);

// Cheap to copy.
class Library {
 public:
  Library() = default;
  // Parses each section of `base` only when it is first needed. Whatever needs one that cannot be parsed
  // throws an Error that lists its mistakes.
  explicit Library(Layer base);

  // Lays `layer` over what is there: a new id adds an entry, and a known one replaces the keys that it gives.
  // Returns what could not be read; the rest is still added.
  core::Problems add(const Layer& layer);
  core::Problems add_sheets(const Sheets& sheets);

  // Decodes one section of `common` and `game` together, adding every mistake to `problems`.
  template <class T>
  T read(std::string_view game, Section section, core::Problems& problems) const {
    const core::Catalog ids = catalog(game, section);
    core::Decoder decoder(ids, core::Decoder::Source::authored);
    T out{};
    decoder.read(merged(game, section), out);
    problems.insert(problems.end(), decoder.problems.begin(), decoder.problems.end());
    return out;
  }

  // A mistake that only shows between entries, placed where the value at a JSON pointer was written.
  core::Problem problem_at(std::string_view game, Section section, std::string_view pointer,
                           std::string cause) const;

  core::Value merged(std::string_view game, Section section) const;
  // The ids in every section of `common` and `game`. A table that `own` has is that section's alone, so that
  // a Ref counts its entries and not those of a namesake.
  core::Catalog catalog(std::string_view game, std::optional<Section> own = {}) const;
  // The top-level folders that hold content, each with one of its files.
  const std::map<std::string, std::string>& folders() const { return folders_; }

 private:
  class Stack;
  using Place = std::pair<std::string, Section>;

  // An empty table if there is none.
  const core::Value& tables(std::string_view folder, Section section) const;

  std::map<Place, std::shared_ptr<Stack>> sections_;
  std::map<std::string, std::string> folders_;
};

}  // namespace content
