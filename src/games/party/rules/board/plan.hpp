// A board as its maker writes it. docs/boards.md describes each key.
#pragma once

#include "core/decode.hpp"
#include "games/party/rules/board/board.hpp"

namespace party {

struct PlacePlan {
  std::string id;  // only if something refers to it
  Kind kind = Kind::blue;
  std::optional<Vec2> at;
  std::optional<Vec2> keeper;
  bool star = false;
  bool alley = false;
};
DW_FIELDS(PlacePlan, id, kind, at, keeper, star, alley)
void check(const PlacePlan& place, core::Check& that);

// Each place leads to the next in the list.
struct PathPlan {
  std::string from;  // the place that leads to the first
  std::string to;    // the place that the last leads to
  std::string gear;  // that carries it
  bool one_way = false;
  bool night_turn = false;
  std::vector<PlacePlan> places;
};
DW_FIELDS(PathPlan, from, to, gear, one_way, night_turn, places)

struct GearPlan {
  std::string id;
  Vec2 centre{};
  float radius = 4.6F;
  std::string day_exit;
  std::string night_exit;
};
DW_FIELDS(GearPlan, id, centre, radius, day_exit, night_exit)
void check(const GearPlan& gear, core::Check& that);

// A plan whose parts have not been held against each other.
struct BoardDraft {
  std::string name;
  std::string about;
  std::optional<Vec2> tower;
  std::optional<Vec2> clock;
  std::string drop_off;
  std::vector<GearPlan> gear;
  std::vector<PathPlan> path;
};
DW_FIELDS(BoardDraft, name, about, tower, clock, drop_off, gear, path)
void check(const BoardDraft& draft, core::Check& that);

struct BoardPlan : BoardDraft {
  static constexpr std::string_view table = "board";
};
DW_FIELDS(BoardPlan, name, about, tower, clock, drop_off, gear, path)
// Reads the draft, and reports whatever would spoil a match on it.
void decode_custom(const core::Value& value, BoardPlan& plan, core::Decoder& decoder);

// For a plan that was read without problems.
Board lay_out(const BoardPlan& plan, std::string_view id);

// `--set board`: one of the content's boards, or a plan of the match's own.
struct BoardChoice {
  std::string id;  // empty for the first
  std::optional<BoardPlan> own;
};
DW_FIELDS(BoardChoice, id, own)
// Also takes an id alone.
void decode_custom(const core::Value& value, BoardChoice& choice, core::Decoder& decoder);

Board chosen_board(const core::Table<BoardPlan>& boards, const BoardChoice& choice);

}  // namespace party
