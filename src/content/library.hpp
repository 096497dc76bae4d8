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

class Library {
 public:
  // Lays `layer` over what is there: a new id adds an entry, and a known one replaces the keys that it gives.
  // Returns what could not be read; the rest is still added.
  core::Problems add(const Layer& layer);
  // Takes one entry out of a game's own folder.
  void remove(std::string_view game, Section section, std::string_view table, std::string_view id);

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
  using Sections = std::map<std::pair<std::string, Section>, core::Value>;

  Sections sections_;
  std::map<std::string, std::string> folders_;
};

}  // namespace content
