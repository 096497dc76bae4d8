#include "dash/run/trial.hpp"

#include <set>

#include "games/dash/rules/dash.hpp"
#include "games/dash/rules/run/patterns.hpp"
#include "support/folders.hpp"

namespace dash {
namespace {

const Content& shipped_tracks() {
  static const Content content = [] {
    core::Problems problems;
    Content all = Dash::load(support::built_in_library(), problems);
    if (!problems.empty()) throw core::Error(problems);
    all.unit = {};
    all.enemy = {};
    return all;
  }();
  return content;
}

template <class T>
Ref<T> add_entry(core::Table<T>& table, T entry) {
  table.ids.push_back("test_" + std::to_string(table.size()));
  table.entries.push_back(std::move(entry));
  return table.ref(table.size() - 1);
}

struct Attempt {
  Run run;
  Sides sides;
  std::size_t tried = 0;
};

}  // namespace

Trial::Trial(const std::vector<Types>& heroes) : content(shipped_tracks()) {
  for (const Types& types : heroes)
    add_entry(content.unit, Unit{.name = "Hero", .types = types, .forms = {{}}});
  sides = muster(content, content.unit.refs(), {});
}

void Trial::add_foe(float velocity, const std::vector<std::string>& shots) {
  Enemy enemy{.name = "Foe", .boss = !shots.empty(), .forms = {{.stats = {.velocity = velocity}}}};
  for (const std::string& shot : shots) enemy.shots.push_back(content.obstacle.find(shot).value());
  add_entry(content.enemy, enemy);
  face(content, sides, content.enemy.refs(), 100);
}

void Trial::modify(Stat stat, float plus) {
  content.unit.entries[0].forms[0].passive = Passive{.modifiers = {{.stat = stat, .plus = plus}}};
}

Ref<Pattern> Trial::draw(const std::vector<std::string>& rows, std::optional<Type> type) {
  Pattern drawn{.difficulty = 0, .type = type};
  for (const std::string& row : rows) drawn.rows.insert(0, row + "\n");
  return add_entry(content.pattern, drawn);
}

void Trial::start(const RunPlan& plan, core::Seed seed) {
  events.clear();
  sides.rings = sides.red_rings = sides.rings_gathered = sides.stumbles = sides.boosts = 0;
  run = start_run(content, sides, plan, seed);
  wait(countdown_ticks);
}

void Trial::start_on(const std::vector<std::string>& rows, std::optional<Type> type) {
  constexpr Span far_away = 2'000'000;
  start({.course = {.length = 0, .red_rings = 0}});
  run.track.things.clear();
  run.track.end = far_away;
  running::lay_pattern(content, run.track, {draw(rows, type), drawn_from});
}

void Trial::step(Moves moves) {
  step_run(content, run, sides, moves, events);
}

void Trial::press(Move move) {
  step(pressing(move));
}

void Trial::wait(Tick ticks, Moves moves) {
  for (Tick tick = 0; tick < ticks; ++tick) step(moves);
}

void Trial::run_to(float metres, Moves moves) {
  while (alive() && run.runner.at < drawn_from + to_span(metres)) step(moves);
}

Tick Trial::play(Skill skill, Tick most, core::Seed seed) {
  Sprinter sprinter(skill, seed);
  Tick ticks = 0;
  for (; alive() && ticks < most; ++ticks) step(sprinter.play(content, run, sides));
  return ticks;
}

int Trial::count(EventKind kind) const {
  return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

bool has_clean_way(const Content& content, const Run& run, const Sides& sides, std::optional<Span> goal) {
  // At most one press in each twelfth of a second.
  constexpr Tick press_ticks = 5;
  const std::array choices{Moves{}, pressing(Move::left), pressing(Move::right), pressing(Move::slide),
                           pressing(Move::jump)};
  std::set<std::tuple<Span, int, int, int, Gait, bool, bool>> seen;
  std::vector<Attempt> path{{run, sides}};
  Events events;
  while (!path.empty()) {
    if (path.back().tried == choices.size()) {
      path.pop_back();
      continue;
    }
    Attempt next{path.back().run, path.back().sides};
    const Moves moves = choices[path.back().tried++];
    events.clear();
    for (Tick tick = 0; tick < press_ticks; ++tick)
      step_run(content, next.run, next.sides, tick == 0 ? moves : Moves{}, events);
    const Runner& runner = next.run.runner;
    if (next.sides.stumbles > sides.stumbles || next.run.result > RunResult::arrived) continue;
    if (next.run.result == RunResult::arrived || (goal && runner.at >= *goal)) return true;
    // Runners who are nearly alike count as one, which can lose a way but never invent one.
    if (seen.emplace(runner.at / 200, runner.lane, core::round_to_int(runner.x * 2),
                     core::round_to_int(runner.rise), runner.gait, runner.diving, runner.sliding > 20)
            .second)
      path.push_back(std::move(next));
  }
  return false;
}

}  // namespace dash
