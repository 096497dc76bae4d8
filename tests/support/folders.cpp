#include "support/folders.hpp"

#include <cstdlib>
#include <fstream>

#include "store/content_folder.hpp"

namespace support {

platform::Path source_folder() {
  return DUSKWHEEL_SOURCE;
}

platform::Path build_folder() {
  return DUSKWHEEL_BUILD;
}

const content::Library& built_in_library() {
  static const content::Library library = [] {
    core::Problems problems;
    const content::Layer layer = store::read_content_folder(source_folder() / "content", problems);
    content::Library loaded;
    if (problems.empty()) problems = loaded.add(layer);
    if (!problems.empty()) throw core::Error(problems);
    return loaded;
  }();
  return library;
}

TempFolder::TempFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "duskwheel Zoë Ωж XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw core::Error("cannot make " + pattern);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

platform::Path TempFolder::write(std::string_view name, std::string_view bytes) const {
  platform::Path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return file;
}

}  // namespace support
