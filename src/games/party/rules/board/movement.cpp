#include "games/party/rules/board/movement.hpp"

#include <deque>
#include <utility>

namespace party {
namespace {

bool runs_reversed(Hour hour, const Node& from, const Node& to) {
  return hour == Hour::night && from.gear != no_gear && from.gear == to.gear;
}

bool is_night_turn(const Node& from, const Node& to) {
  return to.night_turn && from.gear != no_gear;
}

bool is_gate(const Board& board, Walker way) {
  return board[way.place].kind == Kind::gate;
}

// Adds the places that `place` links to by day, if the link is `reversed` at that hour or if it is not.
void add_targets(const Board& board, Hour hour, Walker walker, bool reversed, std::vector<Walker>& ways) {
  const Node& here = board[walker.place];
  for (const Place to : here.next) {
    if (runs_reversed(hour, here, board[to]) == reversed) ways.push_back({to, walker.gait});
  }
}

// The same for the places that link to it.
void add_sources(const Board& board, Hour hour, Walker walker, bool reversed, std::vector<Walker>& ways) {
  const Node& here = board[walker.place];
  if (reversed && !runs_reversed(hour, here, here)) return;
  Place from = 0;
  for (const Node& node : board.places) {
    for (const Place to : node.next) {
      if (to == walker.place && runs_reversed(hour, node, here) == reversed)
        ways.push_back({from, walker.gait});
    }
    ++from;
  }
}

std::vector<Walker> ways_ahead(const Board& board, Hour hour, Place place) {
  std::vector<Walker> ways;
  add_sources(board, hour, {place, Gait::forward}, true, ways);
  add_targets(board, hour, {place, Gait::forward}, false, ways);
  if (hour == Hour::day) {
    std::erase_if(ways, [&](Walker way) { return is_night_turn(board[place], board[way.place]); });
  }
  return ways;
}

std::vector<Walker> ways_back(const Board& board, Hour hour, Place place) {
  std::vector<Walker> ways;
  if (board[place].one_way) return ways;
  add_targets(board, hour, {place, Gait::backward}, true, ways);
  add_sources(board, hour, {place, Gait::backward}, false, ways);
  std::erase_if(ways, [&](Walker way) { return board[way.place].one_way; });
  return ways;
}

// Where a one-way path joins is neither, so a carried walker passes it.
bool is_junction_or_merge(const Board& board, Hour hour, Place place) {
  return ways_ahead(board, hour, place).size() > 1 || ways_back(board, hour, place).size() > 1;
}

void add_carried(const Board& board, Hour hour, Place place, std::vector<Walker>& ways) {
  for (const Walker way : ways_ahead(board, hour, place)) {
    if (is_gate(board, way)) continue;
    const bool turns_back = !board[place].one_way && is_junction_or_merge(board, hour, way.place);
    ways.push_back({way.place, turns_back ? Gait::backward : Gait::carried});
    return;
  }
}

std::vector<Walker> reversed_ways(const Board& board, Hour hour, Place place) {
  std::vector<Walker> ways = ways_back(board, hour, place);
  if (std::ranges::all_of(ways, [&](Walker way) { return is_gate(board, way); })) {
    add_carried(board, hour, place, ways);
  }
  for (const Place to : board[place].next) {
    if (hour == Hour::day && is_night_turn(board[place], board[to])) ways.push_back({to, Gait::carried});
  }
  return ways;
}

// A walker who may still hold a key.
struct Rover {
  Walker walker;
  bool has_key = false;
  bool operator==(const Rover&) const = default;
};

// Adds the spaces on which `rover` can next stand, each once.
void add_next_spaces(const Board& board, Hour hour, Rover rover, std::vector<Rover>& passed,
                     std::vector<Rover>& spaces) {
  const Kind kind = board[rover.walker.place].kind;
  if (kind == Kind::gate && !std::exchange(rover.has_key, false)) return;
  std::vector<Rover>& known = is_space(kind) ? spaces : passed;
  if (std::ranges::find(known, rover) != known.end()) return;
  known.push_back(rover);
  if (is_space(kind)) return;
  for (const Walker way : ways_on(board, hour, rover.walker)) {
    add_next_spaces(board, hour, {way, rover.has_key}, passed, spaces);
  }
}

}  // namespace

std::vector<Walker> ways_on(const Board& board, Hour hour, Walker walker) {
  if (walker.gait == Gait::forward) return ways_ahead(board, hour, walker.place);
  if (walker.gait == Gait::backward) return reversed_ways(board, hour, walker.place);
  std::vector<Walker> ways;
  add_carried(board, hour, walker.place, ways);
  return ways;
}

Vec2 facing(const Board& board, Hour hour, Place place) {
  constexpr Vec2 camera{0, 1};
  const std::vector<Walker> ways = ways_ahead(board, hour, place);
  if (ways.empty()) return camera;
  const auto along = std::ranges::find_if(
      ways, [&](Walker way) { return board[way.place].gear == board[place].gear && !is_gate(board, way); });
  return core::unit(board[(along != ways.end() ? *along : ways.front()).place].at - board[place].at, camera);
}

std::vector<Place> endings(const Board& board, Hour hour, Walker walker, int steps, bool has_key) {
  constexpr int longest_move = 100;
  std::vector<Rover> passed;
  std::vector<Rover> spaces;
  add_next_spaces(board, hour, {walker, has_key || is_gate(board, walker)}, passed, spaces);
  for (int step = 1; step < std::min(steps, longest_move); ++step) {
    passed.clear();
    for (const Rover& rover : std::exchange(spaces, {})) {
      for (const Walker way : ways_on(board, hour, rover.walker)) {
        add_next_spaces(board, hour, {way, rover.has_key}, passed, spaces);
      }
    }
  }
  std::vector<Place> places;
  for (const Rover& rover : spaces) {
    if (std::ranges::find(places, rover.walker.place) == places.end()) places.push_back(rover.walker.place);
  }
  return places;
}

Route route_to(const Board& board, Hour hour, const std::vector<Walker>& firsts, Place goal, bool has_key) {
  struct Visit {
    Rover rover;
    int steps;  // the least roll that comes this far
    int from;   // an earlier visit, or -1
  };
  constexpr std::size_t gaits = core::enum_values<Gait>.size();
  std::vector<Visit> visits;
  std::vector<bool> seen(board.places.size() * gaits * 2);
  std::deque<Visit> open;
  for (const Walker first : firsts) open.push_back({{first, has_key}, 1, -1});
  while (!open.empty()) {
    Visit visit = open.front();
    open.pop_front();
    const Walker walker = visit.rover.walker;
    if (is_gate(board, walker) && !std::exchange(visit.rover.has_key, false)) continue;
    const std::size_t walk =
        static_cast<std::size_t>(walker.place) * gaits + static_cast<std::size_t>(walker.gait);
    const std::size_t index = 2 * walk + (visit.rover.has_key ? 1U : 0U);
    if (seen[index]) continue;
    seen[index] = true;
    const auto here = static_cast<int>(visits.size());
    visits.push_back(visit);
    if (walker.place == goal) {
      Route route{.steps = visit.steps};
      for (int at = here; at >= 0; at = visits[at].from)
        route.places.push_back(visits[at].rover.walker.place);
      std::ranges::reverse(route.places);
      return route;
    }
    // What costs no step goes to the front, which keeps the queue in order of steps.
    const bool counts = is_space(board[walker.place].kind);
    for (const Walker way : ways_on(board, hour, walker)) {
      open.insert(counts ? open.end() : open.begin(),
                  Visit{{way, visit.rover.has_key}, visit.steps + (counts ? 1 : 0), here});
    }
  }
  return {};
}

std::vector<int> steps_to(const Board& board, Hour hour, Place goal, bool has_key) {
  std::vector<int> steps(board.places.size(), unreachable);
  if (!board.has(goal)) return steps;
  std::vector<std::vector<Place>> feeders(board.places.size());
  for (Place from = 0; from < board.size(); ++from) {
    for (const Walker way : ways_ahead(board, hour, from)) {
      if (has_key || !is_gate(board, way)) feeders[way.place].push_back(from);
    }
  }
  steps[goal] = 0;
  for (std::deque<Place> open{goal}; !open.empty(); open.pop_front()) {
    const Place to = open.front();
    const int through = steps[to] + (is_space(board[to].kind) ? 1 : 0);
    for (const Place from : feeders[to]) {
      if (through >= steps[from]) continue;
      steps[from] = through;
      open.push_back(from);
    }
  }
  return steps;
}

}  // namespace party
