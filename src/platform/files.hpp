// Files. Every failure is a core::Error that names the path and the cause.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/value.hpp"

namespace platform {

using Path = std::filesystem::path;

// Both refuse anything but a regular file of at most `max_bytes`.
std::string read_file(const Path& path, std::size_t max_bytes);
core::Bytes read_bytes(const Path& path, std::size_t max_bytes);

// Makes the folders that lead to the file, and returns once the bytes are on the disk. A failure may leave
// a part of them: `replace_file` does not.
void write_file(const Path& path, std::span<const std::uint8_t> bytes);
// Writes beside the file and renames, so that a reader finds either the old bytes or the new ones.
void replace_file(const Path& path, std::span<const std::uint8_t> bytes);
// Replaces `to` in one step, and returns once that is on the disk.
void rename_file(const Path& from, const Path& to);
// A file that is not there is no failure.
void remove_file(const Path& path);

bool is_there(const Path& path);
// What a folder holds, in order of name; nothing if there is no such folder.
std::vector<Path> list_folder(const Path& folder);
// "a.save" and ".bak" give "a.save.bak".
Path with_suffix(Path path, std::string_view suffix);

// The folder of the running program.
Path program_folder();
// Where this user's programs keep their data.
Path user_data_folder();
// Writes a file into `folder`, under `name` or a numbered one that is free, and returns its path.
Path write_new_file(const Path& folder, const Path& name, std::span<const std::uint8_t> bytes);
// Where this user would look for a file that a program has given them.
Path downloads_folder();
// A new, empty folder among the system's temporary files.
Path make_temporary_folder();

// A file that one holder at a time has open, across all processes. The lock ends with this object or with
// its process, however that dies. The file and its folders are made if need be.
class LockedFile {
 public:
  // Waits for its turn, and fails if that takes several seconds.
  static LockedFile wait_for(const Path& path);
  // Nothing if another holder has it.
  static std::optional<LockedFile> try_for(const Path& path);

  LockedFile(LockedFile&& other) noexcept;
  LockedFile& operator=(LockedFile&& other) noexcept;
  ~LockedFile();

  // Makes the file its first `offset` bytes followed by `bytes`, and returns once that is on the disk.
  void write_from(std::size_t offset, std::span<const std::uint8_t> bytes);

 private:
  LockedFile(Path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}

  Path path_;
  int descriptor_;
};

}  // namespace platform
