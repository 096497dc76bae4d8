#include "store/shelf.hpp"

#include <algorithm>
#include <limits>

#include "store/outbox.hpp"
#include "store/profile.hpp"
#include "store/slots.hpp"

namespace store {
namespace {

platform::Path pin_of(const platform::Path& replay) {
  return platform::with_suffix(replay, ".pin");
}

std::vector<platform::Path> replays_newest_first(const DataFolder& folder, std::string_view game) {
  std::vector<std::pair<std::filesystem::file_time_type, platform::Path>> dated;
  for (const platform::Path& path : platform::list_folder(folder.replays(game))) {
    std::error_code ignored;
    if (path.extension() == ".replay")
      dated.emplace_back(std::filesystem::last_write_time(path, ignored), path);
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<platform::Path> paths;
  paths.reserve(dated.size());
  for (auto& [time, path] : dated) paths.push_back(std::move(path));
  return paths;
}

std::vector<platform::Path> live_replays(const DataFolder& folder, std::string_view game) {
  const match::Stamp any_rules{std::string(game), std::numeric_limits<int>::max()};
  std::vector<platform::Path> paths;
  for (const Slot& slot : read_slots(folder, any_rules)) {
    if (slot.state == SlotState::saved)
      paths.push_back(replay_path(folder, game, slot.header.bookmark.replay));
  }
  return paths;
}

// Nothing, for a file that this version cannot read.
std::optional<ShelvedReplay> look_at(const platform::Path& path) {
  try {
    const match::Replay replay = read_replay(path);
    ShelvedReplay shelved{path, replay.header(), replay.last_standing(),
                          replay.last_tick() - replay.first_tick(), platform::is_there(pin_of(path))};
    tidy_names(shelved.header.names);
    return shelved;
  } catch (const core::Error&) {
    return std::nullopt;
  }
}

}  // namespace

match::Replay read_replay(const platform::Path& path) {
  core::Bytes bytes = platform::read_bytes(path, match::max_file_bytes);
  try {
    return match::Replay(std::move(bytes));
  } catch (const match::NewerFile& error) {
    throw match::NewerFile(path.string() + ": " + error.what());
  } catch (const core::Error& error) {
    throw core::Error(path.string() + ": " + error.what());
  }
}

std::vector<ShelvedReplay> read_shelf(const DataFolder& folder, std::string_view game) {
  const std::vector<platform::Path> live = live_replays(folder, game);
  std::vector<ShelvedReplay> shelf;
  for (const platform::Path& path : replays_newest_first(folder, game)) {
    if (auto replay = look_at(path)) {
      replay->live = std::ranges::count(live, path) > 0;
      shelf.push_back(std::move(*replay));
    }
  }
  return shelf;
}

void pin_replay(const platform::Path& replay, bool pinned, Notices& notices) {
  const platform::Path pin = pin_of(replay);
  try_writing(pin, notices, [&] { pinned ? platform::write_file(pin, {}) : platform::remove_file(pin); });
}

void tidy_shelf(const DataFolder& folder, std::string_view game, int kept) {
  const std::vector<ShelvedReplay> shelf = read_shelf(folder, game);
  Notices unshown;
  const std::vector<OutboundRun> outbox = read_outbox(folder, game, unshown);
  const auto replay_of = [&](const OutboundRun& outbound) { return replay_path(folder, game, outbound.run); };
  for (std::size_t at = kept; at < shelf.size(); ++at) {
    if (shelf[at].pinned || shelf[at].live || std::ranges::count(outbox, shelf[at].path, replay_of) > 0)
      continue;
    // Whoever is recording a replay holds its lock.
    if (const auto lock = platform::LockedFile::try_for(shelf[at].path))
      platform::remove_file(shelf[at].path);
  }
}

platform::Path replay_path(const DataFolder& folder, std::string_view game, std::uint64_t id) {
  return folder.replays(game) / (core::to_hex(id) + ".replay");
}

}  // namespace store
