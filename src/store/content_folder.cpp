#include "store/content_folder.hpp"

#include <fmt/format.h>

#include "content/limits.hpp"
#include "core/text.hpp"

namespace store {

content::Layer read_content_folder(const platform::Path& root, core::Problems& problems) {
  namespace fs = std::filesystem;
  content::Layer layer{root.string(), {}};
  std::size_t entries = 0;
  std::size_t bytes = 0;
  std::error_code error;
  // The root itself may be a link, which WebAssembly under Node will not open as a folder.
  const fs::path real_root = fs::weakly_canonical(root, error);
  for (fs::recursive_directory_iterator at(real_root, error), end; !error && at != end; at.increment(error)) {
    const fs::path within = at->path().lexically_relative(real_root);
    const fs::path path = root / within;
    if (path.filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (at->is_symlink(error)) {
      problems.push_back({path.string(), 0, "is a link; content must be inside its own folder"});
    } else if (core::same_ignoring_case(path.extension().string(), ".toml")) {
      try {
        layer.files.push_back({within.generic_string(), platform::read_file(path, content::max_file_bytes)});
        bytes += layer.files.back().bytes.size();
      } catch (const core::Error& failure) {
        problems.push_back({.cause = failure.what()});
      }
    }
    if (++entries > content::max_folder_files || bytes > content::max_folder_bytes) {
      problems.push_back({layer.root, 0,
                          fmt::format("holds more than {} files or {} MB", content::max_folder_files,
                                      content::max_folder_bytes >> 20U)});
      return {layer.root, {}};
    }
  }
  if (error) problems.push_back({layer.root, 0, error.message()});
  std::ranges::sort(layer.files, {}, &content::File::path);
  return layer;
}

}  // namespace store
