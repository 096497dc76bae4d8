#include "store/safe_file.hpp"

#include <fmt/format.h>

#include "match/limits.hpp"

namespace store {
namespace {

Notice about(std::string key, const platform::Path& path, std::string_view cause) {
  // An Error may start with the path, which the notice names anyway.
  const std::string prefix = path.string() + ": ";
  if (cause.starts_with(prefix)) cause.remove_prefix(prefix.size());
  return {std::move(key),
          {{"file", path.filename().string()}, {"cause", std::string(cause.substr(0, cause.find('\n')))}}};
}

}  // namespace

void SafeFile::read_one(const platform::Path& path, match::FileKind kind, const Reader& reader) {
  const core::Bytes bytes = platform::read_bytes(path, match::max_file_bytes);
  const match::Records records = match::read_records(bytes, kind);
  if (records.torn || records.sound.empty()) throw core::Error("it is cut short or fails its checksum");
  reader(records.sound);
}

SafeFile::Found SafeFile::peek(const Reader& reader, Notices& notices) const {
  std::optional<std::string> fault;
  for (const platform::Path& copy : {path_, backup()}) {
    if (!platform::is_there(copy)) continue;
    try {
      read_one(copy, kind_, reader);
      if (copy == path_) return Found::file;
      notices.push_back(about("store.used_backup", path_, fault.value_or("it is missing")));
      return Found::backup;
    } catch (const match::NewerFile& error) {
      notices.push_back(about("store.newer_version", copy, error.what()));
      return Found::newer;
    } catch (const core::Error& error) {
      if (!fault) fault = error.what();
    }
  }
  if (fault) notices.push_back(about("store.unreadable", path_, *fault));
  return fault ? Found::damaged : Found::nothing;
}

SafeFile::Found SafeFile::read(const Reader& reader, Notices& notices) const {
  const Found found = peek(reader, notices);
  if (found == Found::backup && platform::is_there(path_)) {
    try_writing(path_, notices, [&] { set_aside(path_, notices); });
  }
  return found;
}

bool SafeFile::keep_if_sound(const platform::Path& copy, Notices& notices) const {
  if (!platform::is_there(copy)) return false;
  try {
    read_one(copy, kind_, [](const auto& /*records*/) {});
    return true;
  } catch (const match::NewerFile&) {
    throw;
  } catch (const core::Error&) {
    set_aside(copy, notices);
    return false;
  }
}

void SafeFile::write(const core::Bytes& bytes, Notices& notices) const {
  const bool has_old = keep_if_sound(path_, notices);
  keep_if_sound(backup(), notices);
  const platform::Path fresh = platform::with_suffix(path_, ".new");
  try {
    platform::write_file(fresh, bytes);
    // Between these two steps only the backup can be read, and it is the newest finished save.
    if (has_old) platform::rename_file(path_, backup());
    platform::rename_file(fresh, path_);
  } catch (const core::Error&) {
    platform::remove_file(fresh);
    throw;
  }
}

void SafeFile::set_all_aside(Notices& notices) const {
  for (const platform::Path& copy : {backup(), path_}) {
    if (platform::is_there(copy)) set_aside(copy, notices);
  }
}

void SafeFile::remove() const {
  // The backup goes first: left alone, it would be taken for the file.
  platform::remove_file(backup());
  platform::remove_file(path_);
}

void set_aside(const platform::Path& path, Notices& notices) {
  platform::Path aside;
  for (int number = 1; aside.empty() || platform::is_there(aside); ++number) {
    aside = platform::with_suffix(path, fmt::format(".damaged-{}", number));
  }
  platform::rename_file(path, aside);
  notices.push_back(
      {"store.set_aside", {{"file", path.filename().string()}, {"aside", aside.filename().string()}}});
}

bool try_writing(const platform::Path& path, Notices& notices, const std::function<void()>& writing) {
  try {
    writing();
    return true;
  } catch (const std::exception& error) {
    // The last part of the message is the system's own reason, such as "No space left on device".
    const std::string_view message = error.what();
    const std::size_t colon = message.rfind(": ");
    notices.push_back(
        about("store.write_failed", path, message.substr(colon == message.npos ? 0 : colon + 2)));
    return false;
  }
}

}  // namespace store
