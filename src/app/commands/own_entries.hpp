// A match can bring a content entry of its own, as in `--set board=mine.toml`. A game allows that by giving
// the setup key a struct of `id` and `own`. Rules read no files, so the file is read here.
#pragma once

#include "content/foreign.hpp"
#include "core/ref.hpp"
#include "platform/files.hpp"

namespace commands {

std::vector<std::string> keys_for_own_entries(const core::Value& setup);

// Whether its extension is one of these, in any letter case.
bool has_extension(const platform::Path& path, std::span<const char* const> extensions);

// Reads a TOML file, or one of another program's that the game can convert.
struct EntryReader {
  content::ReadFile read_file = platform::read_file;
  std::span<const char* const> foreign_extensions;
  std::function<content::Converted(const std::string& path, const content::ReadFile&)> convert;

  content::Converted read(const platform::Path& path) const;
};

// `content` must outlive it.
template <class Package>
EntryReader entry_reader(const typename Package::Rules::Content& content) {
  EntryReader reader;
  if constexpr (requires { Package::foreign_extensions; }) {
    reader.foreign_extensions = Package::foreign_extensions;
    reader.convert = [&content](const std::string& path, const content::ReadFile& read_file) {
      return Package::read_foreign(content, path, read_file);
    };
  }
  return reader;
}

// The `id` and `own` of a file that holds one table, `[KEY.ID]`. Anything else adds a problem.
core::Value own_entry(const core::Value& file, const std::string& key, core::Problems& problems);

// Takes out the assignments that name a file, and returns their entries by key. Throws an Error for a file
// that cannot be used.
core::Value::Object take_own_entries(std::vector<std::string>& assignments, const core::Value& setup,
                                     const core::Catalog& catalog, const EntryReader& reader);

}  // namespace commands
