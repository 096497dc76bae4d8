// Runs the example game's real command-line program, in a folder of the test's own.
#pragma once

#include <gmock/gmock.h>

#include "content/json.hpp"
#include "support/folders.hpp"
#include "support/programs.hpp"

namespace commands_test {

using support::Ran;
using testing::HasSubstr;

inline Ran duskwheel(std::vector<std::string> words, const std::vector<std::string>& environment = {}) {
  words.insert(words.begin(), support::build_folder() / "example" / "duskwheel-sim");
  return support::run_program(words, environment);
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
