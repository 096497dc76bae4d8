#pragma once

#include <gmock/gmock.h>

#include "app/screens/screens.hpp"
#include "content/json.hpp"
#include "playtest/playtest.hpp"
#include "support/programs.hpp"

namespace screens {

using support::Playtest;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Device;
using ui::MenuKey;

inline double hero_x(Playtest& player) {
  return player.state("/heroes/0/body/position/0").number().value_or(0);
}

// Whether holding that control for a moment takes the hero east, from a standstill.
inline bool walks_east(Playtest& player, std::string_view control) {
  player.wait(30);
  const double before = hero_x(player);
  player.hold(control, 8);
  return hero_x(player) > before + 0.05;
}

inline std::string bytes_of(const platform::Path& file) {
  return platform::read_file(file, 64U << 20U);
}

inline std::string program() {
  return (support::build_folder() / "duskwheel").string();
}

inline support::Ran duskwheel(std::vector<std::string> words) {
  support::leave_the_desktop_alone();
  words.insert(words.begin(), program());
  return support::run_program(words);
}

}  // namespace screens
