// Files. Every failure is a core::Error that names the path and the cause.
#pragma once

#include <filesystem>
#include <string>

namespace platform {

using Path = std::filesystem::path;

// Refuses anything but a regular file of at most `max_bytes`.
std::string read_file(const Path& path, std::size_t max_bytes);

}  // namespace platform
