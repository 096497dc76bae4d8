#include "core/problem.hpp"
#include "games/party/rules/board/import/sketch.hpp"
#include "games/party/rules/board/survey.hpp"

namespace party {
namespace {

bool leads_to(const Board& board, Place from, Place to) {
  return std::ranges::count(board[from].next, to) > 0;
}

// Those linked with `place`, either way.
std::vector<Place> neighbours(const Board& board, Place place) {
  std::vector<Place> all;
  for (Place other = 0; other < board.size(); ++other) {
    if (leads_to(board, other, place) || leads_to(board, place, other)) all.push_back(other);
  }
  return all;
}

bool has_free_way(const Board& board, Place place) {
  return std::ranges::any_of(board[place].next, [&](Place to) { return board[to].kind != Kind::gate; });
}

// Links `from` to `to` through an alley beside `to`, so that the picture fades on the way.
void send(Sketch& sketch, Place from, Place to) {
  Board& board = sketch.board;
  Place alley = 0;
  while (alley < board.size() && !(board[alley].alley && leads_to(board, alley, to))) ++alley;
  if (alley == board.size()) {
    const Vec2 onward = board[to].next.empty() ? Vec2{} : board[board[to].next.front()].at - board[to].at;
    const Vec2 beside = board[to].at + core::perpendicular(core::unit(onward, {1, 0})) * 2.6F;
    sketch.add({.kind = Kind::waypoint, .at = beside, .next = {to}, .alley = true});
  }
  if (!leads_to(board, from, alley)) board.places[from].next.push_back(alley);
}

// One side of a gate: the first place that is more than a bend in the path, and the place before that.
struct GateSide {
  Place end;
  Place inner;
};

GateSide side_of(const Board& board, Place gate, Place towards) {
  GateSide side{towards, gate};
  while (board[side.end].kind == Kind::waypoint && !board[side.end].star_site) {
    const std::vector<Place> around = neighbours(board, side.end);
    if (around.size() != 2) break;
    side = {around[0] == side.inner ? around[1] : around[0], side.end};
  }
  return side;
}

// Our gates stand right at their junction, and our links run one way. So the bends on both sides go, and a
// twin gate on the same spot leads back. False if the gate does not stand between two places.
bool open_both_ways(Sketch& sketch, Place gate) {
  Board& board = sketch.board;
  const std::vector<Place> around = neighbours(board, gate);
  if (around.size() != 2) return false;
  const std::array sides{side_of(board, gate, around[0]), side_of(board, gate, around[1])};
  const auto at_gate = [&](const GateSide& side) { return board[side.end].kind == Kind::gate; };
  if (sides[0].end == sides[1].end || std::ranges::any_of(sides, at_gate)) return false;
  const Place twin =
      sketch.add({.kind = Kind::gate, .at = board[gate].at, .next = {sides[0].end}}, sketch.numbers[gate]);
  for (const GateSide& side : sides) {
    std::erase(board.places[side.end].next, side.inner);
    board.places[side.inner].next.clear();
  }
  board.places[gate].next = {sides[1].end};
  board.places[sides[0].end].next.push_back(gate);
  board.places[sides[1].end].next.push_back(twin);
  return true;
}

// The junction at which the lane through `place` leaves a free path, if there is one.
Place junction_before(const Board& board, Place place) {
  const Links feeders = transposed(forward_links(board, false));
  for (int step = 0; step < board.size() && !feeders[place].empty(); ++step) {
    const auto from =
        std::ranges::find_if(feeders[place], [&](Place each) { return board[each].kind != Kind::gate; });
    if (from == feeders[place].end()) break;
    const auto is_other_way = [&](Place to) { return to != place && board[to].kind != Kind::gate; };
    if (std::ranges::any_of(board[*from].next, is_other_way)) return *from;
    place = *from;
  }
  return nowhere;
}

// Whether every walk from the start must pass the gate, which would stop anyone without a key for good.
bool bars_the_only_way(const Board& board, Place gate) {
  return std::ranges::any_of(neighbours(board, gate), [&](Place side) {
    return leads_to(board, side, gate) && !has_free_way(board, side) &&
           junction_before(board, side) == nowhere;
  });
}

void mend_gates(Sketch& sketch) {
  const int places_before = sketch.board.size();
  for (Place gate = 0; gate < places_before; ++gate) {
    if (sketch.board[gate].kind != Kind::gate) continue;
    if (!bars_the_only_way(sketch.board, gate) && open_both_ways(sketch, gate)) continue;
    sketch.board.places[gate].kind = Kind::waypoint;
    sketch.lose("a gate was left out, since it needs a path on each side and a way round",
                sketch.numbers[gate]);
  }
  sketch.keep_reachable();
}

void mend_dead_ends(Sketch& sketch) {
  const Board& board = sketch.board;
  for (Place place = 0; place < board.size(); ++place) {
    if (has_free_way(board, place)) continue;
    const Place junction = board[place].next.empty() ? nowhere : junction_before(board, place);
    sketch.lose(junction == nowhere
                    ? "a dead end, perhaps the work of custom code, now sends players to the start"
                    : "players who have no key for the gate go back to the junction",
                sketch.numbers[place]);
    send(sketch, place, junction == nowhere ? board.start : junction);
  }
}

// A place on the largest loop that needs no key.
Place heart_of(const Board& board) {
  const Links links = forward_links(board, false);
  const Links feeders = transposed(links);
  const std::vector<bool> open = reached(links, {board.start});
  std::vector<bool> counted(open.size());
  Place heart = board.start;
  int most = 0;
  for (Place place = 0; place < board.size(); ++place) {
    if (!open[place] || counted[place]) continue;
    const std::vector<bool> ahead = reached(links, {place});
    const std::vector<bool> behind = reached(feeders, {place});
    int size = 0;
    for (Place other = 0; other < board.size(); ++other) {
      if (!ahead[other] || !behind[other]) continue;
      counted[other] = true;
      ++size;
    }
    if (size > most) heart = place;
    most = std::max(most, size);
  }
  return heart;
}

void mend_traps(Sketch& sketch, Place heart) {
  for (;;) {
    const Links links = forward_links(sketch.board, false);
    const std::vector<bool> free = reached(transposed(links), {heart});
    const auto stuck = std::ranges::find(free, false);
    if (stuck == free.end()) return;
    const Place place = final_loop(links, static_cast<Place>(stuck - free.begin()));
    sketch.lose("a loop with no way out now also leads to the start", sketch.numbers[place]);
    send(sketch, place, sketch.board.start);
  }
}

// By now the only hazards are loops without a space. Each round makes one more space.
void mend_endless_loops(Sketch& sketch) {
  Board& board = sketch.board;
  const auto can_change = [&](Place place) {
    return !is_space(board[place].kind) && board[place].kind != Kind::gate && place != board.start;
  };
  for (auto flaws = hazards(board); !flaws.empty(); flaws = hazards(board)) {
    std::vector<Place> candidates = neighbours(board, flaws.front().place);
    candidates.insert(candidates.begin(), flaws.front().place);
    const auto place = std::ranges::find_if(candidates, can_change);
    if (place == candidates.end()) throw core::Error("the start is on a loop without a space");
    board.places[*place].kind = Kind::blue;
    sketch.lose("became blue, since it was on a loop without a space", sketch.numbers[*place]);
  }
}

// The space in play that is furthest from every star site, blue if possible.
Place next_star_site(const Board& board, const std::vector<bool>& in_play) {
  Place best = nowhere;
  std::pair<bool, float> best_merit{false, -1};
  for (Place place = 0; place < board.size(); ++place) {
    if (!in_play[place] || !is_space(board[place].kind) || board[place].star_site) continue;
    float room = core::distance(board[place].at, board[board.start].at);
    for (const Node& site : board.places) {
      if (site.star_site) room = std::min(room, core::distance(board[place].at, site.at));
    }
    const std::pair merit{board[place].kind == Kind::blue, room};
    if (merit > best_merit) best = place;
    best_merit = std::max(best_merit, merit);
  }
  return best;
}

void mend_star_sites(Sketch& sketch, Place heart) {
  constexpr int usual_sites = 6;
  Board& board = sketch.board;
  const std::vector<bool> in_play = reached(forward_links(board, true), {heart});
  const std::vector<bool> keyless = reached(forward_links(board, false), {heart});
  bool any_keyless = false;
  for (Place place = 0; place < board.size(); ++place) {
    if (board[place].star_site && (!in_play[place] || board[place].kind == Kind::gate)) {
      board.places[place].star_site = false;
      sketch.lose("no longer a star site, since players could not always reach it", sketch.numbers[place]);
    }
    any_keyless |= board[place].star_site && keyless[place];
  }
  const auto sites = [&] { return std::ranges::count(board.places, true, &Node::star_site); };
  if (sites() >= 2 && any_keyless) return;
  do {
    const Place site = next_star_site(board, keyless);
    if (site == nowhere) break;
    board.places[site].star_site = true;
    sketch.lose("became a star site, since the star needs places to move between", sketch.numbers[site]);
  } while (sites() < usual_sites);
  if (sites() < 2) throw core::Error("the paths from the start hold fewer than two spaces to play on");
}

}  // namespace

void mend(Sketch& sketch) {
  mend_gates(sketch);
  mend_dead_ends(sketch);
  const Place heart = heart_of(sketch.board);
  mend_traps(sketch, heart);
  const std::vector<bool> one_way = one_way_paths(sketch.board);
  for (Place place = 0; place < sketch.board.size(); ++place)
    sketch.board.places[place].one_way = one_way[place];
  mend_endless_loops(sketch);
  mend_star_sites(sketch, heart);
}

}  // namespace party
