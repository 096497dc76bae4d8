// Carries a match over when the files behind it change.
#pragma once

#include <map>

#include "app/collection.hpp"

namespace app {

// When each file was last written, and its size. One that is missing is noted too.
using FileStamps = std::map<platform::Path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

// A setup from `--set`, and the files that went into it.
class WatchedSetup {
 public:
  // Throws as `Cabinet::setup_from` does.
  WatchedSetup(const Cabinet& game, std::vector<std::string> assignments);

  const core::Value& setup() const { return setup_; }
  // Returns whether its files have changed and the session has them. One of another setup is left alone.
  // Throws an Error, once, for files that cannot be used.
  bool refresh(const Cabinet& game, Session& session);

 private:
  core::Value read();

  const Cabinet* game_;
  std::vector<std::string> assignments_;
  FileStamps files_;
  core::Value setup_;
};

class Reloader {
 public:
  explicit Reloader(const Collection& collection);

  void watch(WatchedSetup setup) { setup_ = std::move(setup); }
  // Once a frame while a match is on the screen. Returns what to tell the player.
  store::Notices update(const Cabinet& game, Session& session, float seconds);

 private:
  bool refresh_rules(const Cabinet& game, Session& session);

  std::vector<platform::Path> folders_;
  std::map<std::string, FileStamps> rules_;  // by game
  std::optional<WatchedSetup> setup_;
  float waited_ = 0;
};

}  // namespace app
