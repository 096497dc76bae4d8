// What a level leaves behind.
#include "games/dash/rules/camp.hpp"
#include "games/dash/rules/level.hpp"

namespace dash {
namespace {

// While there is room a new card joins the team, so that the story's first stages need no menu.
void welcome(Progress& progress, Card card) {
  progress.owned.push_back(card);
  Grids& team = progress.teams[progress.team];
  if (std::ssize(team.main) < grid_size) team.main.push_back(card);
}

void reward_win(const Stage& stage, Progress& progress, const Level& level, Reckoning& reckoning) {
  const Sides& sides = level.sides;
  const Medals offered = medals_on_offer(stage);
  reckoning.medals = {.clean = offered.clean && sides.stumbles == 0,
                      .red_rings = offered.red_rings && sides.red_rings_gathered >= stage.course.red_rings,
                      .unbeaten = std::ranges::all_of(sides.heroes, &Fighter::stands)};
  const auto before = std::ranges::find(progress.cleared, *level.outing.stage, &Cleared::stage);
  if (before != progress.cleared.end()) {
    before->medals.clean |= reckoning.medals.clean;
    before->medals.red_rings |= reckoning.medals.red_rings;
    before->medals.unbeaten |= reckoning.medals.unbeaten;
  } else {
    progress.cleared.push_back({*level.outing.stage, reckoning.medals});
    reckoning.first_win = true;
    reckoning.prize = stage.prize;
  }
  for (const Ref<Unit> unit : stage.frees) {
    if (owns(progress, unit)) continue;
    welcome(progress, {unit});
    reckoning.freed.push_back({unit});
  }
}

std::optional<int> headway_in(const Content& content, const Level& level) {
  const auto percent = [](std::int64_t part, std::int64_t whole) {
    return static_cast<int>(std::clamp<std::int64_t>(100 * part / std::max<std::int64_t>(whole, 1), 0, 99));
  };
  if (const Run* run = level.run()) {
    if (!run->track.end) return std::nullopt;
    return percent(run->runner.at, *run->track.end);
  }
  std::int64_t left = 0;
  std::int64_t whole = 0;
  for (int slot = 0; slot < std::ssize(level.sides.foes); ++slot) {
    left += level.sides.foes[slot].hp;
    whole += most_hp(content, level.sides, {Side::foes, slot});
  }
  return percent(whole - left, whole);
}

void keep_record(Rush rush, Progress& progress, Reckoning& reckoning) {
  const int reached = rush == Rush::only_dash ? reckoning.distance : reckoning.duels_won;
  int& record = progress.records[static_cast<int>(rush)];
  reckoning.record = reached > record;
  record = std::max(record, reached);
}

}  // namespace

Reckoning reckon(const Content& content, Progress& progress, const Level& level, Verdict verdict) {
  Reckoning reckoning{.outing = level.outing,
                      .zone = level.run() != nullptr ? level.run()->track.regions.front().zone : level.zone,
                      .verdict = verdict,
                      .distance = level.metres(),
                      .duels_won = level.duels_won,
                      .gathered = level.sides.rings_gathered};
  // Otherwise a starting purse, or a passive's gift as a duel opens, could be banked again and again.
  const bool left_at_once = verdict == Verdict::gave_up && reckoning.distance == 0 && level.duels_won == 0;
  reckoning.banked = left_at_once ? 0 : std::min(level.sides.rings, level.sides.rings_gathered);
  if (level.outing.rush) keep_record(*level.outing.rush, progress, reckoning);
  if (level.outing.stage && verdict == Verdict::won)
    reward_win(content.stage[*level.outing.stage], progress, level, reckoning);
  if (level.outing.stage && verdict != Verdict::won && verdict != Verdict::gave_up)
    reckoning.headway = headway_in(content, level);
  if (verdict == Verdict::beaten) reckoning.rematch = level.at_arrival;
  add_capped(progress.bank, reckoning.banked + reckoning.prize);
  add_capped(progress.distance, reckoning.distance);
  add_capped(progress.rings, reckoning.gathered);
  add_capped(progress.duels_won, reckoning.duels_won);
  return reckoning;
}

}  // namespace dash
