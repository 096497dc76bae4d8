#include "games/party/rules/board/plan.hpp"

#include "games/party/rules/board/movement.hpp"

namespace party {

void check(const Board& board, core::Check& that) {
  that.not_empty(board.places);
}

Board lay_out(const BoardPlan& plan, std::string_view id) {
  Board board{.id = std::string(id), .name = plan.name};
  for (int at = 0; at < 24; ++at) {
    const Vec2 way = core::direction(core::to_float(at) * core::tau / 24);
    board.places.push_back({.kind = at == 0       ? Kind::start
                                    : at % 5 == 0 ? Kind::red
                                                  : Kind::blue,
                            .at = way * 11.0F,
                            .keeper = way * 13.0F,
                            .next = {(at + 1) % 24},
                            .star_site = at % 8 == 4});
  }
  return board;
}

Board chosen_board(const core::Table<BoardPlan>& boards, const BoardChoice& choice) {
  const auto ref = boards.find(choice.id).value_or(Ref<BoardPlan>{});
  return lay_out(boards[ref], boards.id(ref));
}

std::vector<Walker> ways_on(const Board& board, Hour /*hour*/, Walker walker) {
  return {{board[walker.place].next.front(), walker.gait}};
}

Vec2 facing(const Board& board, Hour /*hour*/, Place place) {
  return core::unit(board[board[place].next.front()].at - board[place].at);
}

std::vector<Place> endings(const Board& /*board*/, Hour /*hour*/, Walker walker, int /*steps*/,
                           bool /*has_key*/) {
  return {walker.place};
}

std::vector<int> steps_to(const Board& board, Hour /*hour*/, Place /*goal*/, bool /*has_key*/) {
  return std::vector<int>(board.places.size(), 1);
}

}  // namespace party
