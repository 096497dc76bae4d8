#include "support/subject.hpp"

#include <cstdlib>
#include <iostream>

#include "content/json.hpp"
#include "content/limits.hpp"
#include "content/toml.hpp"
#include "core/encode.hpp"
#include "store/mods.hpp"

namespace fuzz {
namespace {

struct Script {
  std::string subject;
  std::vector<Edit> edits;
};
DW_FIELDS(Script, subject, edits)

Script script_in(std::span<const std::uint8_t> input) {
  try {
    return core::decode<Script>(content::parse_cbor(input), core::Decoder::Source::saved);
  } catch (const core::Error&) {
    return {};
  }
}

}  // namespace

std::vector<core::Bytes> Workbench::seeds() const {
  std::vector<core::Bytes> all;
  all.reserve(subjects_.size());
  for (const Subject& subject : subjects_)
    all.push_back(content::to_cbor(core::encode(Script{subject.name})));
  return all;
}

void Workbench::try_input(std::span<const std::uint8_t> input) {
  static const bool one_input = std::getenv("DUSKWHEEL_FUZZ_SEEDS") == nullptr;
  const Script script = script_in(input);
  const Subject* subject = find(script.subject);
  if (subject == nullptr) return;
  if (one_input) std::cerr << content::to_json(core::encode(script)) << '\n';
  const Specimen specimen{edited(*subject, script.edits), script.edits};
  try {
    subject->use(specimen);
  } catch (const core::Error& error) {
    if (script.edits.empty()) fault(script.subject + " is refused as it is: " + error.what());
    if (one_input) std::cerr << "Refused: " << error.what() << '\n';
  }
}

core::Bytes Workbench::mutated(std::span<const std::uint8_t> input, core::Seed seed) {
  constexpr int most_edits = 12;
  auto random = core::Random::from(seed);
  Script script = script_in(input);
  if (find(script.subject) == nullptr || random.chance(0.05F)) script = {random.pick(subjects_).name};
  // An edit that is refused hides those that follow, so the old ones are often dropped.
  while (!script.edits.empty() && (std::ssize(script.edits) >= most_edits || random.chance(0.55F)))
    script.edits.erase(script.edits.begin() + random.below(static_cast<int>(script.edits.size())));
  script.edits.push_back(invent_edit(edited(*find(script.subject), script.edits), random));
  return content::to_cbor(core::encode(script));
}

const Subject* Workbench::find(std::string_view name) const {
  const auto found = std::ranges::find(subjects_, name, &Subject::name);
  return found == subjects_.end() ? nullptr : &*found;
}

core::Value Workbench::edited(const Subject& subject, const std::vector<Edit>& edits) {
  if (!sound_.contains(subject.name)) sound_[subject.name] = subject.sound();
  core::Value tree = sound_[subject.name];
  for (const Edit& edit : edits) apply(edit, tree);
  return tree;
}

void fault(const std::string& cause) {
  std::cerr << "FAULT: " << cause << '\n';
  std::abort();
}

void refuse_any(const core::Problems& problems) {
  if (!problems.empty()) throw core::Error(problems);
}

const content::Library& built_in_library() {
  static const content::Library library = store::install(DUSKWHEEL_SOURCE "/content", {}, {}).library;
  return library;
}

content::Library modded_library(const std::string& path, const core::Value& tables) {
  content::Library library = built_in_library();
  refuse_any(library.add({"mod", {{path, content::to_toml(tables)}}}));
  return library;
}

std::string project_file(const std::string& path) {
  return platform::read_file(DUSKWHEEL_SOURCE "/" + path, content::max_file_bytes);
}

core::Value toml_tree(std::string_view text) {
  core::Problems problems;
  std::optional<core::Value> tree = content::parse_toml("file.toml", text, problems);
  if (!tree) throw core::Error(problems);
  return std::move(*tree);
}

}  // namespace fuzz
