#include "games/dash/bot/bot.hpp"

#include "games/dash/bot/duel/tactician.hpp"

namespace dash {
namespace {

constexpr Tick glance_ticks = 24;
constexpr Tick reading_ticks = 110;
constexpr int most_defeats = 10;

Outing next_outing(const Content& content, const Progress& progress) {
  if (const auto stage = next_in_story(content, progress)) return {stage};
  for (const Ref<Stage> stage : content.stage.refs()) {
    Progress ready = progress;
    ready.teams[ready.team] = suggest_team(content, progress, {stage});
    if (cleared(progress, stage) == nullptr && !outing_refusal(content, ready, {stage})) return {stage};
  }
  return {.rush = Rush::dash_and_duel};
}

}  // namespace

bool Bot::has_waited(Tick ticks) {
  waited_ = waited_ >= ticks ? 0 : waited_ + 1;
  return waited_ == 0;
}

Input Bot::play_level(const Content& content, const Level& level) {
  if (const Run* run = level.run()) {
    if (!sprinter_) sprinter_.emplace(skill_, random_.next());
    return {sprinter_->play(content, *run, level.sides)};
  }
  if (level.duel()->beat != Beat::choosing || !has_waited(glance_ticks)) return {};
  return {.command = Command{.verb = Verb::order,
                             .order = choose_order(content, *level.duel(), level.sides, skill_, random_)}};
}

// After a defeat it tries a team from fewer of its cards, as a player would try another.
Command Bot::in_camp(const Content& content, const Progress& progress) {
  const Outing outing = next_outing(content, progress);
  team_chosen_ = !team_chosen_;
  if (!team_chosen_) return {.verb = Verb::set_out, .outing = outing};
  Progress trial = progress;
  random_.shuffle(trial.owned);
  trial.owned.resize(std::min<std::size_t>(trial.owned.size(), std::size_t{2} * grid_size));
  trial.teams[trial.team] = suggest_team(content, trial, outing);
  const bool varies = defeats_ > 0 && !outing_refusal(content, trial, outing);
  return {.verb = Verb::save_team,
          .team = progress.team,
          .grids = varies ? trial.grids() : suggest_team(content, progress, outing)};
}

Command Bot::after_level(const State& state, const Reckoning& reckoning) {
  defeats_ = reckoning.verdict == Verdict::won ? 0 : defeats_ + 1;
  return {.verb = defeats_ >= most_defeats && state.mode == Mode::story ? Verb::give_up : Verb::next};
}

Input Bot::play(const Content& content, const State& state) {
  const auto* level = state.now<Level>();
  if (level == nullptr || level->run() == nullptr) sprinter_.reset();
  if (level != nullptr) return play_level(content, *level);
  if (!has_waited(state.now<Camp>() != nullptr ? glance_ticks : reading_ticks)) return {};
  if (const auto* reckoning = state.now<Reckoning>()) return {.command = after_level(state, *reckoning)};
  return {.command = state.now<Camp>() != nullptr ? in_camp(content, state.progress) : Command{Verb::next}};
}

}  // namespace dash
