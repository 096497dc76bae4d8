#pragma once

#include <memory>
#include <string_view>

#include "platform/files.hpp"

namespace store {

// Where one player's files are. Nothing is made until something is written. Cheap to copy.
class DataFolder {
 public:
  explicit DataFolder(platform::Path root);
  // The platform's usual place. Throws an Error if the user has no home.
  static DataFolder usual();
  // An empty folder that touches no player's data, and is removed with the last copy of this object.
  static DataFolder scratch();

  const platform::Path& root() const { return *root_; }
  platform::Path settings() const { return root() / "settings.toml"; }
  platform::Path profile() const { return root() / "profile.dat"; }
  platform::Path mods() const { return root() / "mods"; }
  platform::Path scores(std::string_view game) const { return root() / game / "scores.dat"; }
  platform::Path replays(std::string_view game) const { return root() / game / "replays"; }
  // Slots count from 0 here, and from 1 wherever a player sees them.
  platform::Path save(std::string_view game, int slot) const;

 private:
  std::shared_ptr<const platform::Path> root_;
};

// In seconds since 1970.
std::int64_t time_now();
// A number that no other run, replay or profile has. Never 0.
std::uint64_t unique_id();

}  // namespace store
