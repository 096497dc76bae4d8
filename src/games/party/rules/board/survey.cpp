#include "games/party/rules/board/survey.hpp"

#include "games/party/rules/board/movement.hpp"

namespace party {
namespace {

// Keeps one flaw of a kind for each place.
void note(std::vector<Flaw>& flaws, const Flaw& flaw) {
  const auto known = std::ranges::find_if(
      flaws, [&](const Flaw& other) { return other.snag == flaw.snag && other.place == flaw.place; });
  if (known == flaws.end()) {
    flaws.push_back(flaw);
  } else if (known->hour != flaw.hour) {
    known->hour.reset();
  }
}

// A depth-first search through the places that use up neither a step nor a key.
class LoopSearch {
 public:
  LoopSearch(const Board& board, Hour hour, std::vector<Flaw>& flaws)
      : board_(board), hour_(hour), flaws_(flaws), marks_(board.places.size()) {}

  void visit(Walker walker) {
    const Kind kind = board_[walker.place].kind;
    if (is_space(kind) || kind == Kind::gate) return;
    Mark& mark = marks_[walker.place][static_cast<std::size_t>(walker.gait)];
    if (mark == Mark::open) note(flaws_, {Snag::endless_loop, walker.place, nowhere, hour_});
    if (mark != Mark::fresh) return;
    mark = Mark::open;
    for (const Walker way : ways_on(board_, hour_, walker)) visit(way);
    mark = Mark::done;
  }

 private:
  enum class Mark : std::uint8_t { fresh, open, done };

  const Board& board_;
  Hour hour_;
  std::vector<Flaw>& flaws_;
  std::vector<std::array<Mark, core::enum_values<Gait>.size()>> marks_;
};

std::vector<Place> star_sites_of(const Board& board) {
  std::vector<Place> sites;
  for (Place place = 0; place < board.size(); ++place) {
    if (board[place].star_site) sites.push_back(place);
  }
  return sites;
}

// Reports one place in each trap, and returns which places are outside them all.
std::vector<bool> find_traps(const Board& board, std::vector<Flaw>& flaws) {
  const Links links = forward_links(board, false);
  const Links feeders = transposed(links);
  std::vector<Place> goals = star_sites_of(board);
  const std::vector<bool> free = reached(feeders, goals);
  for (std::vector<bool> told = free; std::ranges::find(told, false) != told.end();) {
    const Place place = final_loop(links, static_cast<Place>(std::ranges::find(told, false) - told.begin()));
    flaws.push_back({Snag::trap, place});
    goals.push_back(place);
    told = reached(feeders, goals);
  }
  return free;
}

void find_stars_out_of_reach(const Board& board, const Links& feeders, const std::vector<bool>& free,
                             std::vector<Flaw>& flaws) {
  for (const Place site : star_sites_of(board)) {
    const std::vector<bool> leads_there = reached(feeders, {site});
    if (!leads_there[board.start]) note(flaws, {Snag::star_out_of_reach, site, board.start});
    for (Place place = 0; place < board.size(); ++place) {
      if (free[place] && !leads_there[place]) note(flaws, {Snag::star_out_of_reach, site, place});
    }
  }
}

void find_backward_entries(const Board& board, std::vector<Flaw>& flaws) {
  const std::vector<bool> one_way = one_way_paths(board);
  const auto links_to = [&](Place from, Place to) { return std::ranges::count(board[from].next, to) > 0; };
  for (const Hour hour : core::enum_values<Hour>) {
    for (Place place = 0; place < board.size(); ++place) {
      for (const Gait gait : core::enum_values<Gait>) {
        for (const Walker way : ways_on(board, hour, {place, gait})) {
          if (one_way[way.place] && !one_way[place] && !links_to(place, way.place)) {
            note(flaws, {Snag::entered_backwards, way.place, place, hour});
          }
        }
      }
    }
  }
}

void find_unvisited(const Board& board, const Links& links, std::vector<Flaw>& flaws) {
  std::vector<Place> origins{board.start};
  if (board.has(board.drop_off)) origins.push_back(board.drop_off);
  for (const Gear& gear : board.gears) origins.insert(origins.end(), gear.exits.begin(), gear.exits.end());
  std::vector<bool> visited = reached(links, origins);
  for (Place place = 0; place < board.size(); ++place) {
    if (visited[place]) continue;
    flaws.push_back({Snag::never_visited, place});
    origins.push_back(place);
    visited = reached(links, origins);
  }
}

}  // namespace

Links forward_links(const Board& board, bool has_key) {
  Links links(board.places.size());
  for (Place place = 0; place < board.size(); ++place) {
    for (const Hour hour : core::enum_values<Hour>) {
      for (const Walker way : ways_on(board, hour, {place, Gait::forward})) {
        const bool open = has_key || board[way.place].kind != Kind::gate;
        if (open && std::ranges::count(links[place], way.place) == 0) links[place].push_back(way.place);
      }
    }
  }
  return links;
}

Links transposed(const Links& links) {
  Links turned(links.size());
  for (Place from = 0; from < std::ssize(links); ++from) {
    for (const Place to : links[from]) turned[to].push_back(from);
  }
  return turned;
}

std::vector<bool> reached(const Links& links, std::vector<Place> origins) {
  std::vector<bool> seen(links.size());
  while (!origins.empty()) {
    const Place place = origins.back();
    origins.pop_back();
    if (seen[place]) continue;
    seen[place] = true;
    origins.insert(origins.end(), links[place].begin(), links[place].end());
  }
  return seen;
}

std::vector<bool> one_way_paths(const Board& board) {
  const Links feeders = transposed(forward_links(board, true));
  std::vector<Place> heads;
  Links onward(board.places.size());
  for (Place place = 0; place < board.size(); ++place) {
    const bool way_in = (place == board.start || place == board.drop_off) && feeders[place].empty();
    if (way_in || board[place].one_way || board[place].alley) heads.push_back(place);
    if (feeders[place].size() == 1) onward[feeders[place].front()].push_back(place);
  }
  return reached(onward, heads);
}

Place final_loop(const Links& links, Place place) {
  const Links feeders = transposed(links);
  for (Place deeper = 0; deeper != nowhere;) {
    const std::vector<bool> ahead = reached(links, {place});
    const std::vector<bool> behind = reached(feeders, {place});
    deeper = nowhere;
    for (Place other = 0; other < std::ssize(links); ++other) {
      if (ahead[other] && !behind[other]) deeper = place = other;
    }
  }
  return place;
}

std::vector<Flaw> hazards(const Board& board) {
  std::vector<Flaw> flaws;
  const auto is_free = [&](Walker way) { return board[way.place].kind != Kind::gate; };
  for (const Hour hour : core::enum_values<Hour>) {
    LoopSearch loops(board, hour, flaws);
    for (Place place = 0; place < board.size(); ++place) {
      // A reversed walker can always be carried, so only the way forward can be missing.
      if (std::ranges::none_of(ways_on(board, hour, {place, Gait::forward}), is_free)) {
        note(flaws, {Snag::dead_end, place, nowhere, hour});
      }
      for (const Gait gait : core::enum_values<Gait>) loops.visit({place, gait});
    }
  }
  return flaws;
}

std::vector<Flaw> survey(const Board& board) {
  std::vector<Flaw> flaws = hazards(board);
  if (!flaws.empty()) return flaws;
  const Links links = forward_links(board, true);
  const Links feeders = transposed(links);
  find_stars_out_of_reach(board, feeders, find_traps(board, flaws), flaws);
  find_backward_entries(board, flaws);
  find_unvisited(board, links, flaws);
  return flaws;
}

}  // namespace party
