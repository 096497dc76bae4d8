// Where tests find the project, and room for their own files.
#pragma once

#include <string_view>

#include "content/library.hpp"
#include "platform/files.hpp"

namespace support {

platform::Path source_folder();
platform::Path build_folder();

// The shipped content, read once.
const content::Library& built_in_library();

// An empty folder that is removed with this object. Its name holds a space and letters beyond ASCII.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const platform::Path& path() const { return path_; }
  platform::Path operator/(std::string_view name) const { return path_ / name; }

  // Writes a file, and the folders that lead to it.
  platform::Path write(std::string_view name, std::string_view bytes) const;

 private:
  platform::Path path_;
};

}  // namespace support
