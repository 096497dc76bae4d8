// Files of records that survive a kill, a full disk and damage, by keeping the previous good copy.
#pragma once

#include <functional>

#include "match/records.hpp"
#include "platform/files.hpp"
#include "store/notice.hpp"

namespace store {

class SafeFile {
 public:
  // Takes what it needs from a file's records, or throws an Error if they are of no use.
  using Reader = std::function<void(const std::vector<match::Record>&)>;
  enum class Found { nothing, file, backup, damaged, newer };

  SafeFile(platform::Path path, match::FileKind kind) : path_(std::move(path)), kind_(kind) {}

  const platform::Path& path() const { return path_; }

  // Gives `reader` the file or, failing that, its backup. Changes nothing, so it needs no lock.
  Found peek(const Reader& reader, Notices& notices) const;

  // The rest are for the holder of this file's lock.
  platform::Path lock_path() const { return platform::with_suffix(path_, ".lock"); }
  // The same as `peek`, but a file that gave way to its backup is set aside.
  Found read(const Reader& reader, Notices& notices) const;
  // The old file becomes the backup, or is set aside if it is damaged. Throws NewerFile or an Error, and
  // what could be read before still can.
  void write(const core::Bytes& bytes, Notices& notices) const;
  void set_all_aside(Notices& notices) const;
  void remove() const;

  // Reads a file that has no backup, and throws what `peek` would report.
  static void read_one(const platform::Path& path, match::FileKind kind, const Reader& reader);

 private:
  platform::Path backup() const { return platform::with_suffix(path_, ".bak"); }
  // Sets a copy aside unless it is sound. Returns whether it is still there.
  bool keep_if_sound(const platform::Path& copy, Notices& notices) const;

  platform::Path path_;
  match::FileKind kind_;
};

// Renames a file to a name that nothing else has or will write to.
void set_aside(const platform::Path& path, Notices& notices);

// Runs `writing`, and turns an Error into a notice about `path`. Returns whether all went well.
bool try_writing(const platform::Path& path, Notices& notices, const std::function<void()>& writing);

}  // namespace store
