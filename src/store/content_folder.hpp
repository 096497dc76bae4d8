#pragma once

#include "content/library.hpp"
#include "platform/files.hpp"

namespace store {

// Reads the TOML files of a folder with the shape of content/, in order of path. Hidden files are passed
// over, and a link inside the folder is refused, so that a mod reads nothing outside itself.
content::Layer read_content_folder(const platform::Path& root, core::Problems& problems);

}  // namespace store
