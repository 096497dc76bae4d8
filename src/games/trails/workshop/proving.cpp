// Runs the solver, and puts what it found into words.
#include <fmt/format.h>

#include "games/trails/bot/solver.hpp"
#include "games/trails/workshop/workshop.hpp"

namespace trails {
namespace {

// A route of a proof, and the part that it is after.
struct Quest {
  std::string_view key;
  Route Proof::* route;
  Part goal;
  std::string_view deed;
};

constexpr std::array quests{
    Quest{"clear", &Proof::clear, Part::exit, "reaches the exit"},
    Quest{"orb", &Proof::orb, Part::orb, "carries the orb out alive"},
    Quest{"piece", &Proof::piece, Part::piece, "carries the piece out alive, with any orb"}};

bool was_at(const Layout& layout, const Solution& solution, Cell cell) {
  return solution.reached[cell.y * layout.size.x + cell.x];
}

// The grid, with a plus in each empty cell that Pip was in.
std::string picture_of(const Stage& stage, const Layout& layout, const Solution& solution) {
  std::vector<std::string> rows(layout.size.y, std::string(layout.size.x, '.'));
  for (int y = 0; y < layout.size.y; ++y) {
    for (int x = 0; x < layout.size.x; ++x) rows[y][x] = was_at(layout, solution, {x, y}) ? '+' : '.';
  }
  for (const auto& [entry, cell, width] : Sketch(stage).marks) {
    const char mark = !entry->mark.empty() ? entry->mark.front() : usual_mark(entry->part, {}).value_or('@');
    std::fill_n(rows[cell.y].begin() + cell.x, std::min(width, layout.size.x - cell.x), mark);
  }
  return fmt::format("{}\n", fmt::join(rows.rbegin(), rows.rend(), "\n"));
}

struct Reach {
  Cell nearest{};  // to the goal
  float gap = std::numeric_limits<float>::max();
  Cell furthest{};  // to the right, and up
};

Reach reach_towards(Part goal, const Layout& layout, const Solution& solution) {
  const Cell start = cell_of(layout.things[layout.start].home);
  Reach reach{.furthest = start};
  std::vector<Cell> goals;
  for (const Thing& thing : layout.things) {
    if (thing.part == goal) goals.push_back(cell_of(thing.home));
  }
  for (int at = 0; at < std::ssize(solution.reached); ++at) {
    const Cell cell{at % layout.size.x, at / layout.size.x};
    if (!solution.reached[at] && cell != start) continue;
    reach.furthest = glm::max(reach.furthest, cell);
    for (const Cell each : goals) {
      const float gap = core::distance(Vec2(cell), Vec2(each));
      if (gap < reach.gap) reach = {cell, gap, reach.furthest};
    }
  }
  return reach;
}

void explain_failure(const Quest& quest, const Stage& stage, const Layout& layout, const Solution& solution,
                     match::Verdict& verdict) {
  const Reach reach = reach_towards(quest.goal, layout, solution);
  const auto as_counted = [&](Cell cell) { return Cell(cell.x + 1, layout.size.y - cell.y); };
  const Cell nearest = as_counted(reach.nearest);
  const Cell furthest = as_counted(reach.furthest);
  verdict.failure = fmt::format(
      "no route was found that {}.\nAfter {} lives, the search {}.\n"
      "Pip was nearest to the {} at row {}, column {}, and got as far right as column {} and as high as row "
      "{}.",
      quest.deed, solution.lives,
      solution.gave_up ? "gave up at its limit; there may still be one" : "ran out of things to try",
      core::name_of(quest.goal), nearest.y, nearest.x, furthest.x, furthest.y);
  verdict.report += "\nWhere Pip has been (+):\n" + picture_of(stage, layout, solution);
  verdict.figures.set("failed", quest.key);
  verdict.figures.set("gave_up", solution.gave_up);
  verdict.figures.set(
      "reached", core::Value::Object{{"cells", static_cast<int>(std::ranges::count(solution.reached, true))},
                                     {"nearest", core::Value::Array{nearest.x, nearest.y}},
                                     {"last_column", furthest.x},
                                     {"top_row", furthest.y}});
}

void suggest_lines(const std::string& id, const Course& course, const Proof& proof, match::Verdict& verdict) {
  const int goal = core::round_to_int(time_goal_for(follow(course, proof.clear).clock));
  if (!proof.orb.empty() && follow(course, proof.orb).clock > goal * core::ticks_per_second)
    verdict.report += "The orb's route misses this time goal, so the stars may be impossible to gild.\n";
  verdict.report += fmt::format("\ntime_goal = {}\n\n[stage.{}.proof]\n", goal, id);
  core::Value routes;
  for (const Quest& quest : quests) {
    const Route& route = proof.*quest.route;
    if (route.empty()) continue;
    verdict.report += fmt::format("{} = \"{}\"\n", quest.key, route);
    routes.set(quest.key, route);
  }
  verdict.figures.set("time_goal", goal);
  verdict.figures.set("proof", routes);
}

}  // namespace

match::Solved<Input> prove_stage(const Content& content, const Setup& setup, int most_lives) {
  const StageChoice& choice = setup.stage;
  if (!setup.is_one_stage()) throw core::Error("name one stage");
  const Stage& stage = choice.own ? *choice.own : content.stage[choice.known.value_or(Ref<Stage>{})];
  const std::string id = choice.known ? content.stage.id(*choice.known) : choice.id;
  const Course course = content.course(stage);
  const Solution solution = most_lives > 0 ? solve(course, most_lives) : solve(course);

  match::Solved<Input> solved;
  match::Verdict& verdict = solved.verdict;
  verdict.figures = core::Value::Object{{"stage", id}, {"lives", solution.lives}};
  core::Value ticks = core::Value::Object{};
  const Quest* failed = nullptr;
  for (const Quest& quest : quests) {
    if (course.layout.count(quest.goal) == 0) continue;
    const Route& route = solution.proof.*quest.route;
    if (route.empty()) {
      verdict.report += fmt::format("{:<6} no route\n", quest.key);
      if (failed == nullptr) failed = &quest;
    } else {
      const Tick time = follow(course, route).clock;
      verdict.report += fmt::format("{:<6}{:7.2f} s\n", quest.key, core::to_seconds(time));
      ticks.set(quest.key, time);
    }
  }
  verdict.figures.set("ticks", ticks);
  if (failed != nullptr) {
    explain_failure(*failed, stage, course.layout, solution, verdict);
    return solved;
  }
  if (!holds(course, solution.proof))
    throw core::Error("the solver's routes fail when they are played again");
  suggest_lines(id, course, solution.proof, verdict);
  for (const Moves moves : unrolled(richest(solution.proof)).value_or(std::vector<Moves>{}))
    solved.inputs.push_back({moves});
  return solved;
}

}  // namespace trails
