// Someone with a data folder of their own, who plays the example game.
#pragma once

#include <gmock/gmock.h>

#include "store/sitting.hpp"
#include "support/example.hpp"

namespace store_test {

using support::Example;
using Sitting = store::Sitting<Example>;
using Rules = match::Rulebook<Example>;

struct Player {
  support::TempFolder temp;
  store::DataFolder folder{temp / "data"};
  Rules rules = support::example_rules();
  store::Notices notices;

  // A run of nearly three hours, unless the setup says otherwise.
  std::unique_ptr<Sitting> start(std::optional<int> slot = 0, fireflies::Setup setup = {.nights = 1000},
                                 core::Seed seed = 1) {
    return Sitting::start(rules, {folder, slot}, setup, seed, {"Zoë"}, notices);
  }
  std::unique_ptr<Sitting> resume(int slot = 0) { return Sitting::resume(rules, {folder, slot}, notices); }

  platform::Path save_path(int slot = 0) const { return folder.save(Example::id, slot); }
  store::Slot slot(int index = 0) const { return store::read_slots(folder, rules.stamp)[index]; }

  // The keys of the notices since the last call.
  std::vector<std::string> told() {
    std::vector<std::string> keys;
    for (const store::Notice& notice : std::exchange(notices, {})) keys.push_back(notice.key);
    return keys;
  }
};

// Plays until the tick or the run's end, with inputs that depend on the state and the tick alone.
inline void play_to(Sitting& sitting, core::Tick tick = match::max_tick) {
  while (sitting.match().tick() < tick && !sitting.ended()) {
    support::ExampleBots bots(core::BotLevel::regular, sitting.match().tick());
    sitting.step(bots.play(sitting.match()));
  }
}

inline core::Bytes bytes_of(const platform::Path& path) {
  return platform::read_bytes(path, match::max_file_bytes);
}

inline void flip_byte(const platform::Path& path, std::size_t at) {
  core::Bytes bytes = bytes_of(path);
  bytes.at(at) ^= 0x10U;
  platform::write_file(path, bytes);
}

}  // namespace store_test
