// The replays that a game keeps.
#pragma once

#include <vector>

#include "match/replay.hpp"
#include "store/data_folder.hpp"
#include "store/notice.hpp"

namespace store {

constexpr int replays_kept = 20;

struct ShelvedReplay {
  platform::Path path;
  match::ReplayHeader header;
  match::Standing standing;  // at its last tick
  core::Tick length = 0;
  bool pinned = false;
  bool live = false;  // its run goes on in a save slot
};

// Throws NewerFile or an Error, which name the file.
match::Replay read_replay(const platform::Path& path);

// The most recently played first. A file that cannot be read is left out.
std::vector<ShelvedReplay> read_shelf(const DataFolder& folder, std::string_view game);
void pin_replay(const platform::Path& replay, bool pinned, Notices& notices);
// Removes all but the newest `kept` replays, and those that are pinned, live, in the outbox, being
// recorded or unreadable.
void tidy_shelf(const DataFolder& folder, std::string_view game, int kept);

platform::Path replay_path(const DataFolder& folder, std::string_view game, std::uint64_t id);

}  // namespace store
