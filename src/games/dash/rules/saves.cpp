// Checks a state that comes from a file, and fits it to content that has changed.
#include "core/audit.hpp"
#include "games/dash/rules/dash.hpp"
#include "games/dash/rules/journey.hpp"
#include "games/dash/rules/level.hpp"

namespace dash {
namespace {

void insist(core::Problems& problems, bool condition, std::string cause) {
  if (!condition) problems.push_back({.cause = std::move(cause)});
}

bool is_one_thing(const Outing& outing) {
  return outing.stage.has_value() != outing.rush.has_value();
}

void validate_rematch(const Content& content, const Outing& outing, const std::optional<Sides>& sides,
                      core::Problems& problems) {
  if (!sides) return;
  insist(problems, outing.stage && !sides->foes.empty(), "the rematch is of no stage's duel");
  validate(content, *sides, problems);
}

void validate_level(const Content& content, const Level& level, core::Problems& problems) {
  insist(problems, is_one_thing(level.outing), "the level is neither a stage nor an endless mode");
  validate(content, level.sides, problems);
  validate_rematch(content, level.outing, level.at_arrival, problems);
  if (!problems.empty()) return;
  std::visit([&](const auto& section) { validate(content, level.sides, section, problems); }, level.section);
}

// Every Ref in the state must be sound.
core::Problems activity_problems(const Content& content, const State& state) {
  core::Problems problems;
  if (const auto* level = state.now<Level>()) validate_level(content, *level, problems);
  if (const auto* talk = state.now<Talk>()) {
    insist(problems, talk->line >= 0 && talk->line < std::ssize(lines_of(content, *talk)),
           "the scene has no such line");
  }
  if (const auto* reckoning = state.now<Reckoning>()) {
    insist(problems, is_one_thing(reckoning->outing) && (reckoning->outing.stage || !reckoning->first_win),
           "the reckoning is of no level");
    validate_rematch(content, reckoning->outing, reckoning->rematch, problems);
  }
  return problems;
}

// Only what plays must be whole: a missing mod may have emptied the other teams.
void refill_team(const Content& content, Progress& progress) {
  Grids& team = progress.teams[progress.team];
  if (!team.main.empty()) return;
  const auto whole =
      std::ranges::find_if(progress.teams, [](const Grids& each) { return !each.main.empty(); });
  const auto spare = std::ranges::find(progress.teams.rbegin(), progress.teams.rend(), Grids{});
  if (whole != progress.teams.end()) {
    progress.team = static_cast<int>(whole - progress.teams.begin());
    return;
  }
  if (spare != progress.teams.rend()) progress.team = static_cast<int>(progress.teams.rend() - spare) - 1;
  progress.teams[progress.team] = suggest_team(content, progress, {});
}

// A card that wakes with its mod may find its place taken, or be owned twice.
void tidy_cards(Progress& progress) {
  const auto keep_first = [](std::vector<Card>& cards, std::vector<Card>& seen, std::size_t most) {
    std::vector<Card> kept;
    for (const Card card : cards) {
      if (has(seen, card) || kept.size() == most) continue;
      kept.push_back(card);
      seen.push_back(card);
    }
    cards = std::move(kept);
  };
  std::vector<Card> seen;
  keep_first(progress.owned, seen, progress.owned.size());
  for (Grids& team : progress.teams) {
    seen.clear();
    keep_first(team.main, seen, grid_size);
    keep_first(team.support, seen, grid_size);
  }
}

}  // namespace

void check(const Progress& progress, core::Check& that) {
  that.within(progress.team, 0, saved_teams - 1);
  that.all_within(progress.records, 0, count_limit);
  for (const int* count : {&progress.bank, &progress.distance, &progress.rings, &progress.duels_won})
    that.within(*count, 0, count_limit);
}

void check(const Level& level, core::Check& that) {
  for (const int* count : {&level.sections, &level.distance, &level.duels_won})
    that.within(*count, 0, count_limit);
}

void check(const Reckoning& reckoning, core::Check& that) {
  for (const int* count : {&reckoning.distance, &reckoning.gathered, &reckoning.banked})
    that.within(*count, 0, count_limit);
  that.holds(reckoning.headway, reckoning.headway.value_or(0) >= 0 && reckoning.headway.value_or(0) <= 100,
             "must be a percentage");
}

core::Problems Dash::validate(const Content& content, const State& state) {
  core::Problems problems = core::audit_state(content, state);
  if (!problems.empty()) return problems;
  problems = activity_problems(content, state);
  insist(problems, !team_refusal(content, state.progress, state.progress.grids()),
         "the team is not a legal one");
  return problems;
}

// What the new content cannot go on with is given up for the camp, or begun again if there is no camp.
void Dash::salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant) {
  if (!core::audit_state(content, state).empty()) return;
  tidy_cards(state.progress);
  // The story counts on these, and a mod may have begun it with others.
  take_cards(state.progress, content.camp.first_units);
  refill_team(content, state.progress);
  const bool missing = std::erase_if(dormant, [](const core::Dormant& thing) {
                         return thing.path.starts_with("/activity");
                       }) > 0;
  if (!missing && activity_problems(content, state).empty()) return;
  const auto* level = state.now<Level>();
  if (is_lone(state.mode) && level != nullptr && is_one_thing(level->outing))
    return set_out(content, state, Outing(level->outing));
  if (level != nullptr) reckon(content, state.progress, *level, Verdict::gave_up);
  state.activity = Camp{};
}

// A stage may free a card that it did not when it was cleared.
void Dash::adapt(const Content& content, State& state) {
  for (const Cleared& done : state.progress.cleared)
    take_cards(state.progress, content.stage[done.stage].frees);
}

}  // namespace dash
