// One game, or the example, as the subject of typed tests. CMake compiles suites/ once for each, and
// names its namespace and its package's header.
#pragma once

#include <gmock/gmock.h>

#include "support/example.hpp"
#include SUBJECT_HEADER

namespace conformance {

using Subjects = testing::Types<SUBJECT::Package>;

struct SubjectName {
  template <class Package>
  static std::string GetName(int /*index*/) {
    return std::string(Package::Rules::id);
  }
};

template <class Package>
struct Subject : testing::Test {
  using Rules = typename Package::Rules;
  using Match = match::Match<Rules>;
  using Bots = match::Bots<Rules, typename Package::Bot>;
  using Inputs = std::vector<typename Rules::Input>;

  // What bots did from the start, for two minutes or until the end.
  struct Played {
    std::vector<Inputs> log;
    std::vector<core::Hash> hashes;  // by tick
  };

  static constexpr core::Seed seed = 7;

  static const match::Rulebook<Rules>& rules() {
    static const auto rulebook = match::Rulebook<Rules>::load(
        std::is_same_v<Rules, support::Example> ? store::install(support::example_content(), {}, {}).library
                                                : support::built_in_library());
    return rulebook;
  }

  static Match start() { return Match(rules(), {}, seed); }

  static Played play() {
    Match match = start();
    Bots bots(core::BotLevel::regular, seed);
    Played played{{}, {match.hash()}};
    while (!match.over() && match.tick() < 120 * core::ticks_per_second) {
      const auto inputs = bots.play(match);
      played.log.emplace_back(inputs.begin(), inputs.end());
      match.step(inputs);
      played.hashes.push_back(match.hash());
    }
    return played;
  }
};

}  // namespace conformance
