#include "platform/files.hpp"

#include <cerrno>
#include <fstream>

#include "core/problem.hpp"

namespace platform {

std::string read_file(const Path& path, std::size_t max_bytes) {
  const auto failure = [&](const std::string& cause) { return core::Error(path.string() + ": " + cause); };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw failure(error.message());
  if (size > max_bytes) throw failure("larger than " + std::to_string(max_bytes >> 20U) + " MB");
  std::string bytes(static_cast<std::size_t>(size), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw failure(std::generic_category().message(errno));
  }
  return bytes;
}

}  // namespace platform
