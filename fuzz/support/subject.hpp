// A sound file, and what the program does with one like it.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "content/library.hpp"
#include "support/edits.hpp"

namespace fuzz {

struct Specimen {
  core::Value tree;
  std::vector<Edit> edits;  // that have made it
};

struct Subject {
  std::string name;
  // Called once, when first needed. For a parser's sake, the whole tree may be one string.
  std::function<core::Value()> sound;
  // A core::Error is a refusal, and a fault only if there are no edits.
  std::function<void(const Specimen&)> use;
};

class Workbench {
 public:
  explicit Workbench(std::vector<Subject> subjects) : subjects_(std::move(subjects)) {}
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  std::vector<core::Bytes> seeds() const;
  void try_input(std::span<const std::uint8_t> input);
  core::Bytes mutated(std::span<const std::uint8_t> input, core::Seed seed);

 private:
  const Subject* find(std::string_view name) const;
  core::Value edited(const Subject& subject, const std::vector<Edit>& edits);

  std::vector<Subject> subjects_;
  std::map<std::string, core::Value> sound_;
};

// Ends the program as a crash would.
[[noreturn]] void fault(const std::string& cause);
void refuse_any(const core::Problems& problems);

const content::Library& built_in_library();
// The same under a mod of one file. Throws an Error if that is refused.
content::Library modded_library(const std::string& path, const core::Value& tables);
// By its path from the project's root.
std::string project_file(const std::string& path);
// Throws an Error unless it is TOML.
core::Value toml_tree(std::string_view text);

}  // namespace fuzz
