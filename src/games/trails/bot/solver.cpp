#include "games/trails/bot/solver.hpp"

#include "games/trails/bot/search.hpp"
#include "games/trails/rules/play/attempt.hpp"

namespace trails {
namespace {

// A route that a proof needs, and what it must carry.
struct Errand {
  Route Proof::* route;
  bool orb = false;
  bool piece = false;

  bool is_done_by(const Life& life) const {
    return life.fate == Fate::finished && (life.orb || !orb) && (life.piece || !piece);
  }
};

std::vector<Errand> errands_in(const Layout& layout) {
  const bool orb = layout.count(Part::orb) > 0;
  std::vector<Errand> errands{{&Proof::clear}};
  if (orb) errands.push_back({&Proof::orb, true});
  if (layout.count(Part::piece) > 0) errands.push_back({&Proof::piece, orb, true});
  return errands;
}

Route route_of(const std::vector<Moves>& moves) {
  Route route;
  for (const Moves each : moves) extend(route, each);
  return route;
}

// The clock waits for a first input, which the search knows nothing of. A press of down starts it harmlessly.
Route starting_the_clock(std::vector<Moves> moves) {
  if (moves.front() == Moves{}) std::fill_n(moves.begin(), hold_ticks, Moves{Steer::down});
  return route_of(moves);
}

void run_errands(const Search& search, std::vector<Errand>& left, Proof& proof) {
  std::erase_if(left, [&](const Errand& errand) {
    const Search::Node* best = nullptr;
    for (const Search::Node& node : search.frontier()) {
      if (errand.is_done_by(node.life) && (best == nullptr || node.life.beat < best->life.beat)) best = &node;
    }
    if (best != nullptr) proof.*errand.route = starting_the_clock(search.moves_to(*best));
    return best != nullptr;
  });
}

Search::Guide guide_for(const Layout& layout, int pass) {
  constexpr int first_beam = 300;
  if (!layout.boss) return {};
  return {[&boss = *layout.boss](const Life& life) { return rank_in_a_fight(boss, life); },
          first_beam << (2 * pass)};
}

void note_places(const Layout& layout, const Search& search, std::vector<bool>& reached) {
  for (const Search::Node& node : search.frontier()) {
    const Cell cell = glm::clamp(cell_of(node.life.pip.at), Cell(0), layout.size - 1);
    reached[cell.y * layout.size.x + cell.x] = true;
  }
}

}  // namespace

Solution solve(const Course& course, int most_lives) {
  const Chart chart(course.layout);
  std::vector<Errand> left = errands_in(course.layout);
  Solution solution{.reached = std::vector<bool>(course.layout.tiles.size())};
  for (const Grain& grain : {coarse_grain, medium_grain, fine_grain}) {
    Search search(course, chart, first_life(course), grain, guide_for(course.layout, solution.passes));
    for (Tick time = hold_ticks; !left.empty() && !solution.gave_up && search.advance(); time += hold_ticks) {
      note_places(course.layout, search, solution.reached);
      run_errands(search, left, solution.proof);
      solution.gave_up =
          !left.empty() && (solution.lives + search.lives_kept() > most_lives || time >= longest_route);
    }
    ++solution.passes;
    solution.lives += search.lives_kept();
    if (left.empty() || solution.gave_up) break;
  }
  solution.complete = left.empty();
  return solution;
}

const Route& richest(const Proof& proof) {
  return !proof.piece.empty() ? proof.piece : !proof.orb.empty() ? proof.orb : proof.clear;
}

bool holds(const Course& course, const Proof& proof) {
  return std::ranges::all_of(errands_in(course.layout), [&](const Errand& errand) {
    const Attempt attempt = follow(course, proof.*errand.route);
    return errand.is_done_by(attempt.life) && attempt.deaths == 0;
  });
}

float time_goal_for(Tick fastest) {
  constexpr float allowance = 1.3F;
  return core::to_float(std::max(core::round_to_int(core::to_seconds(fastest) * allowance),
                                 core::ceil_to_int(core::to_seconds(fastest))));
}

}  // namespace trails
