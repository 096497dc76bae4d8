#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>
#include <utility>

#include "core/problem.hpp"

namespace platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on(const Path& path, const std::string& cause) {
  throw core::Error(path.string() + ": " + cause);
}

[[noreturn]] void fail_with_errno(const Path& path) {
  fail_on(path, std::generic_category().message(errno));
}

template <class Buffer>
Buffer read_whole(const Path& path, std::size_t max_bytes) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) fail_on(path, error.message());
  if (size > max_bytes) fail_on(path, "larger than " + std::to_string(max_bytes >> 20U) + " MB");
  Buffer bytes(static_cast<std::size_t>(size), 0);
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
    fail_with_errno(path);
  return bytes;
}

Path folder_of(const Path& path) {
  return path.has_parent_path() ? path.parent_path() : Path(".");
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  int number() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

Descriptor open_to_write(const Path& path, int flags) {
  std::error_code error;
  fs::create_directories(folder_of(path), error);
  if (error) fail_on(folder_of(path), error.message());
  const int number = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
  if (number < 0) fail_with_errno(path);
  return Descriptor(number);
}

void write_through(int descriptor, std::span<const std::uint8_t> bytes, const Path& path) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_with_errno(path);
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  // A pipe or a terminal has nothing to flush, and says so with EINVAL.
  if (::fsync(descriptor) != 0 && errno != EINVAL) fail_with_errno(path);
}

// Not every file system can flush a folder, so a failure here is not one of the write.
void flush_folder(const Path& folder) {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (opened.number() >= 0) ::fsync(opened.number());
}

}  // namespace

std::string read_file(const Path& path, std::size_t max_bytes) {
  return read_whole<std::string>(path, max_bytes);
}

core::Bytes read_bytes(const Path& path, std::size_t max_bytes) {
  return read_whole<core::Bytes>(path, max_bytes);
}

void write_file(const Path& path, std::span<const std::uint8_t> bytes) {
  write_through(open_to_write(path, O_TRUNC).number(), bytes, path);
}

void replace_file(const Path& path, std::span<const std::uint8_t> bytes) {
  // A link or a device is written through, since renaming would put a plain file in its place.
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_file(path, bytes);
  const Path fresh = with_suffix(path, ".new");
  try {
    write_file(fresh, bytes);
    rename_file(fresh, path);
  } catch (const core::Error&) {
    ::unlink(fresh.c_str());
    throw;
  }
}

void rename_file(const Path& from, const Path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) fail_with_errno(to);
  flush_folder(folder_of(to));
}

void remove_file(const Path& path) {
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) fail_with_errno(path);
}

bool is_there(const Path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() != fs::file_type::not_found;
}

std::vector<Path> list_folder(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    paths.push_back(at->path());
  }
  std::ranges::sort(paths);
  return paths;
}

Path with_suffix(Path path, std::string_view suffix) {
  return path += suffix;
}

Path program_folder() {
  std::error_code ignored;
  return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

Path user_data_folder() {
  const char* chosen = std::getenv("XDG_DATA_HOME");
  if (chosen != nullptr && Path(chosen).is_absolute()) return chosen;
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == 0) throw core::Error("HOME is not set; name a data folder with --data-dir");
  return Path(home) / ".local" / "share";
}

Path write_new_file(const Path& folder, const Path& name, std::span<const std::uint8_t> bytes) {
  Path path = folder / name;
  for (int number = 2; is_there(path); ++number)
    path = folder / with_suffix(name.stem(), "-" + std::to_string(number) + name.extension().string());
  write_file(path, bytes);
  return path;
}

Path downloads_folder() {
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == 0) throw core::Error("HOME is not set");
  return is_there(Path(home) / "Downloads") ? Path(home) / "Downloads" : Path(home);
}

Path make_temporary_folder() {
  std::error_code error;
  const Path parent = fs::temp_directory_path(error);
  std::string pattern = ((error ? Path("/tmp") : parent) / "duskwheel-XXXXXX").string();
  if (::mkdtemp(pattern.data()) == nullptr) fail_with_errno(pattern);
  return pattern;
}

std::optional<LockedFile> LockedFile::try_for(const Path& path) {
  Descriptor opened = open_to_write(path, 0);
  // On a file system without locks, one copy can still play.
  if (::flock(opened.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
  return LockedFile(path, opened.release());
}

LockedFile LockedFile::wait_for(const Path& path) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  do {
    if (auto locked = try_for(path)) return std::move(*locked);
    std::this_thread::sleep_for(2ms);
  } while (std::chrono::steady_clock::now() < deadline);
  fail_on(path, "another copy of the program holds it");
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

LockedFile::~LockedFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void LockedFile::write_from(std::size_t offset, std::span<const std::uint8_t> bytes) {
  const auto place = static_cast<off_t>(offset);
  if (::ftruncate(descriptor_, place) != 0 || ::lseek(descriptor_, place, SEEK_SET) < 0)
    fail_with_errno(path_);
  write_through(descriptor_, bytes, path_);
}

}  // namespace platform
