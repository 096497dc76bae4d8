#include "app/reloader.hpp"

#include "content/limits.hpp"
#include "core/text.hpp"

namespace app {
namespace {

constexpr float seconds_between_looks = 0.5F;

FileStamps::mapped_type stamp_of(const platform::Path& file) {
  std::error_code ignored;
  return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

// An editor's swap files and backups are passed over, as the loader passes them over.
void stamp_toml_under(const platform::Path& path, int depth, FileStamps& stamps) {
  if (path.filename().string().starts_with('.') || stamps.size() > content::max_folder_files) return;
  std::error_code ignored;
  if (core::same_ignoring_case(path.extension().string(), ".toml")) {
    stamps[path] = stamp_of(path);
  } else if (depth < content::max_depth && is_directory(std::filesystem::symlink_status(path, ignored))) {
    for (const platform::Path& each : platform::list_folder(path)) stamp_toml_under(each, depth + 1, stamps);
  }
}

FileStamps stamp_rules(const std::vector<platform::Path>& roots, std::string_view game) {
  FileStamps stamps;
  for (const platform::Path& root : roots) {
    for (const platform::Path& folder : platform::list_folder(root)) {
      if (!core::same_ignoring_case(folder.filename().string(), game)) continue;
      for (const platform::Path& section : platform::list_folder(folder)) {
        if (core::same_ignoring_case(section.stem().string(), core::name_of(content::Section::rules)))
          stamp_toml_under(section, 0, stamps);
      }
    }
  }
  return stamps;
}

// Unlike at launch, nothing broken is left out: its maker is about to mend it.
content::Library read_library(const std::vector<platform::Path>& folders) {
  content::Library library = store::install(folders.front(), {}, {}).library;
  for (const platform::Path& mod : std::span(folders).subspan(1)) {
    const core::Problems problems = store::add_folder(library, mod);
    if (!problems.empty()) throw core::Error(problems);
  }
  return library;
}

// A toast has room for the first mistake, and none for the folders of its file.
std::string first_cause(std::string_view message) {
  const std::string_view line = message.substr(0, message.find('\n'));
  const std::size_t slash = line.substr(0, line.find(": ")).find_last_of('/');
  return std::string(slash == line.npos ? line : line.substr(slash + 1));
}

}  // namespace

WatchedSetup::WatchedSetup(const Cabinet& game, std::vector<std::string> assignments)
    : game_(&game), assignments_(std::move(assignments)), setup_(read()) {}

// A file is stamped before it is read, so that no write goes unseen. It stays watched through a failure.
core::Value WatchedSetup::read() {
  for (auto& [file, stamp] : files_) stamp = stamp_of(file);
  return game_->read_setup(assignments_, [&](const std::string& file, std::size_t max_bytes) {
    files_[file] = stamp_of(file);
    return platform::read_file(file, max_bytes);
  });
}

bool WatchedSetup::refresh(const Cabinet& game, Session& session) {
  const auto is_unchanged = [](const auto& file) { return stamp_of(file.first) == file.second; };
  if (&game != game_ || std::ranges::all_of(files_, is_unchanged) || session.run().setup != setup_)
    return false;
  core::Value fresh = read();
  if (fresh != setup_ && !session.revise(fresh)) return false;
  setup_ = std::move(fresh);
  return true;
}

Reloader::Reloader(const Collection& collection) : folders_(collection.watched_folders) {
  for (const auto& game : collection.games) rules_[game->id()] = stamp_rules(folders_, game->id());
}

bool Reloader::refresh_rules(const Cabinet& game, Session& session) {
  FileStamps now = stamp_rules(folders_, game.id());
  FileStamps& known = rules_[game.id()];
  if (now == known) return false;
  known = std::move(now);
  game.reread_rules(read_library(folders_));
  session.take_latest_rules();
  return true;
}

store::Notices Reloader::update(const Cabinet& game, Session& session, float seconds) {
  waited_ += seconds;
  if (waited_ < seconds_between_looks) return {};
  waited_ = 0;
  try {
    const bool revised = setup_ && setup_->refresh(game, session);
    if (refresh_rules(game, session) || revised) return {{"reloading.done"}};
  } catch (const core::Error& error) {
    return {{"reloading.failed", {{"cause", first_cause(error.what())}}}};
  }
  return {};
}

}  // namespace app
