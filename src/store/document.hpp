// A struct that is one whole file, which two running copies may both change.
#pragma once

#include "core/encode.hpp"
#include "store/safe_file.hpp"

namespace store {

// The defaults, if there is nothing usable.
template <core::Described T>
T read_document(const platform::Path& path, match::FileKind kind, Notices& notices) {
  T document{};
  SafeFile(path, kind)
      .peek([&](const auto& records) { document = records.front().template as<T>(); }, notices);
  return document;
}

// Reads, changes and writes under the file's lock, so that no copy's change is lost. Returns whether the
// change was stored; `document` has it either way.
template <core::Described T>
bool change_document(const platform::Path& path, match::FileKind kind, T& document,
                     const std::function<void(T&)>& change, Notices& notices) {
  const SafeFile file(path, kind);
  bool changed = false;
  const bool stored = try_writing(path, notices, [&] {
    const auto lock = platform::LockedFile::wait_for(file.lock_path());
    const auto found =
        file.read([&](const auto& records) { document = records.front().template as<T>(); }, notices);
    change(document);
    changed = true;
    if (found == SafeFile::Found::newer) throw match::NewerFile("it is from a newer version");
    if (found == SafeFile::Found::damaged) file.set_all_aside(notices);
    core::Bytes bytes = match::file_head(kind);
    match::append_record(bytes, match::RecordType::header, 0, core::encode(document));
    file.write(bytes, notices);
  });
  if (!changed) change(document);
  return stored;
}

}  // namespace store
