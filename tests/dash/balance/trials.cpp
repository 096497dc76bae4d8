#include "dash/balance/trials.hpp"

#include <stdexcept>

#include "games/dash/bot/duel/tactician.hpp"
#include "support/folders.hpp"

namespace dash {
namespace {

constexpr Tick longest_trial = 3 * 60 * 60 * core::ticks_per_second;
constexpr int good_purse = 70;

void watch(Trial& trial, const Level& level) {
  trial.reached_duel |= level.duel() != nullptr;
  if (trial.reached_duel || level.run()->phase != RunPhase::running) return;
  trial.track_seconds += core::to_seconds(1);
  trial.track_rings = level.sides.rings_gathered;
}

void count(Trial& trial, const State& state, const Event& event) {
  if (event.kind == EventKind::round_began) ++trial.rounds;
  if (event.kind == EventKind::stumbled) ++trial.stumbles;
  if (event.kind == EventKind::bolted) ++trial.escapes;
  if (event.kind == EventKind::level_ended) trial.levels.push_back(*state.now<Reckoning>());
}

}  // namespace

const Content& shipped() {
  static const Content content = [] {
    core::Problems problems;
    Content loaded = Dash::load(support::built_in_library(), problems);
    if (!problems.empty()) throw std::runtime_error("Dash's content is broken: run `duskwheel check`");
    return loaded;
  }();
  return content;
}

int Trial::defeats() const {
  return static_cast<int>(std::ssize(levels) - std::ranges::count(levels, Verdict::won, &Reckoning::verdict));
}

Trial play(const Setup& setup, Skill skill, core::Seed seed) {
  const Content& content = shipped();
  State state = Dash::start(content, setup, seed);
  Bot bot(skill, seed);
  Trial trial;
  Events events;
  for (Tick tick = 0; tick < longest_trial && state.outcome == core::Outcome::playing; ++tick) {
    if (const auto* level = state.now<Level>()) watch(trial, *level);
    const Input input = bot.play(content, state);
    events.clear();
    Dash::step(content, state, {&input, 1}, events);
    for (const Event& event : events) count(trial, state, event);
  }
  trial.outcome = state.outcome;
  trial.progress = state.progress;
  return trial;
}

Bout fight(const Grids& team, const Stage& stage, core::Seed seed) {
  const Content& content = shipped();
  Sides sides = muster(content, units_of(team.main), units_of(team.support));
  face(content, sides, stage.enemies, stage.might);
  sides.rings = stage.purse + (stage.has_track() ? good_purse : 0);
  sides.red_rings = stage.course.red_rings;
  Duel duel = start_duel(content, sides, seed);
  core::Random random = core::Random::from(seed);
  Bout bout;
  while (duel.beat != Beat::over) {
    std::optional<Order> order;
    if (duel.beat == Beat::choosing) order = choose_order(content, duel, sides, expert, random);
    step_duel(content, duel, sides, order, bout.events);
  }
  bout.won = duel.result == DuelResult::won;
  const int heroes = static_cast<int>(sides.heroes.size());
  for (int slot = 0; slot < heroes; ++slot)
    bout.health += 100 * sides.heroes[slot].hp / most_hp(content, sides, {Side::heroes, slot}) / heroes;
  return bout;
}

Setup at_stage(Ref<Stage> stage, std::vector<Ref<Unit>> grid) {
  return {.mode = Mode::stage, .stage = stage, .grid = {std::move(grid)}};
}

std::vector<Ref<Stage>> stages_where(const std::function<bool(const Stage&)>& wanted) {
  std::vector<Ref<Stage>> stages = shipped().stage.refs();
  std::erase_if(stages, [&](Ref<Stage> stage) { return !wanted(shipped().stage[stage]); });
  return stages;
}

bool has_boss(const Stage& stage) {
  return std::ranges::any_of(stage.enemies, [](Ref<Enemy> enemy) { return shipped().enemy[enemy].boss; });
}

}  // namespace dash
