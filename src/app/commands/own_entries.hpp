// A match can bring a content entry of its own, as in `--set board=mine.toml`. A game allows that by giving
// the setup key a struct of `id` and `own`. Rules read no files, so the file is read here.
#pragma once

#include "core/problem.hpp"
#include "core/ref.hpp"
#include "platform/files.hpp"

namespace commands {

std::vector<std::string> keys_for_own_entries(const core::Value& setup);

// Nothing if it cannot be read, which adds a problem.
std::optional<core::Value> read_entry_file(const platform::Path& path, core::Problems& problems);

// The `id` and `own` of a file that holds one table, `[KEY.ID]`. Anything else adds a problem.
core::Value own_entry(const core::Value& file, const std::string& key, core::Problems& problems);

// Takes out the assignments that name a file, and returns their entries by key. Throws an Error for a file
// that cannot be used.
core::Value::Object take_own_entries(std::vector<std::string>& assignments, const core::Value& setup,
                                     const core::Catalog& catalog);

}  // namespace commands
