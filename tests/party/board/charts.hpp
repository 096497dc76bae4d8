// Boards for tests, with their places known by id.
#pragma once

#include <gmock/gmock.h>

#include "content/toml.hpp"
#include "games/party/rules/board/movement.hpp"
#include "games/party/rules/board/plan.hpp"
#include "support/folders.hpp"
#include "support/programs.hpp"

namespace party::board_test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

using Names = std::vector<std::string>;

constexpr std::array hours{Hour::day, Hour::night};

struct Chart {
  BoardPlan plan;
  Board board;
  Names ids;  // by place

  explicit Chart(const core::Value& value)
      : plan(core::decode<BoardPlan>(value, core::Decoder::Source::authored)), board(lay_out(plan, "test")) {
    for (const PathPlan& path : plan.path) {
      for (const PlacePlan& place : path.places) ids.push_back(place.id);
    }
  }

  Place operator[](std::string_view id) const {
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) throw std::out_of_range("no place " + std::string(id));
    return static_cast<Place>(found - ids.begin());
  }

  Place first(Kind kind) const {
    return static_cast<Place>(std::ranges::find(board.places, kind, &Node::kind) - board.places.begin());
  }
  std::ptrdiff_t count(Kind kind) const { return std::ranges::count(board.places, kind, &Node::kind); }

  // "<a" is a step to `a` walking backwards, and "~a" is one being carried.
  std::string name(Walker walker) const {
    return (walker.gait == Gait::backward  ? "<"
            : walker.gait == Gait::carried ? "~"
                                           : "") +
           ids[walker.place];
  }

  Names ways(Hour hour, std::string_view id, Gait gait = Gait::forward) const {
    Names names;
    for (const Walker way : ways_on(board, hour, {(*this)[id], gait})) names.push_back(name(way));
    return names;
  }

  // Every step up to the first choice.
  Names walk(Hour hour, std::string_view id, Gait gait) const {
    Names names;
    std::vector<Walker> next = ways_on(board, hour, {(*this)[id], gait});
    for (; next.size() == 1 && names.size() < ids.size(); next = ways_on(board, hour, next.front())) {
      names.push_back(name(next.front()));
    }
    return names;
  }
};

inline core::Value only_board_in(std::string_view toml) {
  core::Problems problems;
  const auto file = content::parse_toml("toy.toml", toml, problems);
  if (!file) throw core::Error(problems);
  return file->find("board")->get<core::Value::Object>()->front().value;
}

inline Chart built_in(const std::string& id) {
  return Chart(*support::built_in_library().merged("party", content::Section::rules).at("/board/" + id));
}

inline std::string toy_text() {
  return platform::read_file(support::source_folder() / "tests/party/board/toy.toml", 1U << 16U);
}

inline const Chart& toy() {
  static const Chart chart(only_board_in(toy_text()));
  return chart;
}

inline std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

inline support::Ran duskwheel(Names words) {
  words.insert(words.begin(), support::build_folder() / "duskwheel-sim");
  return support::run_program(words);
}

}  // namespace party::board_test
