// Runs the example game's real command-line program, in a folder of the test's own.
#pragma once

#include <gmock/gmock.h>

#include "content/json.hpp"
#include "support/folders.hpp"
#include "support/programs.hpp"

namespace commands_test {

using support::Ran;
using testing::HasSubstr;

// In a sanitizer build, a reader that claims more than this is stopped.
constexpr const char* memory_cap = "ASAN_OPTIONS=hard_rss_limit_mb=1024:max_allocation_size_mb=512";

inline Ran duskwheel(std::vector<std::string> words, std::vector<std::string> environment = {}) {
  words.insert(words.begin(), support::build_folder() / "example" / "duskwheel-sim");
  environment.emplace_back(memory_cap);
  return support::run_program(words, environment);
}

// The program with the real games.
inline Ran all_games(std::vector<std::string> words) {
  words.insert(words.begin(), support::build_folder() / "duskwheel-sim");
  return support::run_program(words, {memory_cap});
}

inline std::string repeated(std::string_view part, std::size_t times) {
  std::string text;
  for (; times > 0; --times) text += part;
  return text;
}

inline std::vector<core::Value> json_lines(std::string_view text) {
  std::vector<core::Value> lines;
  for (std::size_t end = text.find('\n'); end != text.npos; end = text.find('\n')) {
    lines.push_back(content::parse_json(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  return lines;
}

// Runs `check` on a mod whose one file holds `rules`.
inline Ran check_mod(std::string_view rules) {
  const support::TempFolder mod;
  mod.write("fireflies/rules.toml", rules);
  return duskwheel({"check", mod.path()});
}

inline void expect_refusal(const Ran& ran, int status, const std::string& message) {
  EXPECT_EQ(ran.status, status) << message;
  EXPECT_THAT(ran.out + ran.err, HasSubstr(message));
}

}  // namespace commands_test
