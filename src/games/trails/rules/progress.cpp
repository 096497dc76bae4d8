#include "games/trails/rules/progress.hpp"

#include "core/find.hpp"

namespace trails {
namespace {

void merge(Record& record, const Tally& tally) {
  const Attempt& attempt = tally.play.attempt;
  record.score = std::max(record.score, tally.score.total);
  if (!tally.before || attempt.clock < record.time) {
    record.time = attempt.clock;
    record.ghost = attempt.route.value_or(Route{});
  }
  record.stars = {record.stars.unharmed || tally.stars.unharmed, record.stars.in_time || tally.stars.in_time,
                  record.stars.orb || tally.stars.orb};
  record.gilded = record.gilded || tally.stars.count() == 3;
  record.piece = record.piece || attempt.life.piece;
}

int sum_of_scores(int so_far, const Record& record) {
  return std::min(so_far + record.score, count_limit);
}

}  // namespace

void check(const Record& record, core::Check& that) {
  that.within(record.score, 0, count_limit);
  that.within(record.time, 0, count_limit);
}

void check(const Progress& progress, core::Check& that) {
  that.within(progress.deaths, 0, count_limit);
}

const Record* record_of(const Progress& progress, std::optional<Ref<Stage>> stage) {
  return core::find_by(progress.records, stage, &Record::stage);
}

Score score_of(const Scoring& scoring, const Stage& stage, const Attempt& attempt) {
  constexpr int most_deaths_counted = 10'000;
  const Life& life = attempt.life;
  const Tick spare = std::max(core::to_ticks(stage.time_goal * scoring.time_span) - attempt.clock, 0);
  Score score{
      .clear = scoring.clear,
      .pickups = life.embers * scoring.ember + int{life.orb} * scoring.orb + int{life.piece} * scoring.piece,
      .time = static_cast<int>(std::int64_t{spare} * scoring.second / core::ticks_per_second),
      .deaths = std::min(attempt.deaths, most_deaths_counted) * scoring.death,
      .chains = attempt.chain.links * scoring.link};
  score.total =
      std::max(score.clear + score.pickups + score.chains + score.time - score.deaths, scoring.least);
  return score;
}

Stars stars_of(const Stage& stage, const Attempt& attempt) {
  if (stage.boss) return {};
  return {attempt.deaths == 0, attempt.clock <= core::to_ticks(stage.time_goal), attempt.life.orb};
}

Tally reckon(const Content& content, State& state, Play play) {
  const Stage& stage = stage_of(content, state, play);
  Tally tally{.score = score_of(content.scoring, stage, play.attempt),
              .stars = stars_of(stage, play.attempt)};
  tally.play = std::move(play);
  std::vector<Record>& records = state.progress.records;
  const auto old = std::ranges::find(records, tally.play.stage, &Record::stage);
  if (old != records.end()) tally.before = *old;
  merge(tally.before ? *old : records.emplace_back(Record{.stage = tally.play.stage}), tally);
  state.standings = standings_of(content, state.progress);
  return tally;
}

std::vector<Ref<Stage>> tiles_of(const Content& content, Ref<World> world) {
  std::vector<Ref<Stage>> tiles = content.stage.refs();
  std::erase_if(tiles, [&](Ref<Stage> stage) {
    return content.stage[stage].world != world || !content.stage[stage].tile;
  });
  return tiles;
}

bool hides_piece(const Content& content, Ref<Stage> stage) {
  return content.layout(stage).count(Part::piece) > 0;
}

Survey survey(const Content& content, const Progress& progress, Ref<World> world) {
  Survey found{.cleared = record_of(progress, content.world[world].last) != nullptr};
  for (const Ref<Stage> stage : tiles_of(content, world)) {
    const bool ranked = !content.stage[stage].boss;
    const bool hides = hides_piece(content, stage);
    found.all_pieces += int{hides};
    found.all_deeds += 1 + int{hides} + (ranked ? 2 + content.layout(stage).count(Part::orb) : 0);
    const Record* record = record_of(progress, stage);
    if (record == nullptr) continue;
    found.pieces += int{hides && record->piece};
    found.deeds += 1 + int{hides && record->piece} + record->stars.count();
  }
  for (const Record& record : progress.records) {
    if (!record.stage || content.stage[*record.stage].world != world) continue;
    found.score = sum_of_scores(found.score, record);
    found.stars += record.stars.count();
  }
  found.deeds = std::min(found.deeds, found.all_deeds);
  found.completion = std::min(found.deeds * content.scoring.deed / 10, found.cleared ? 100 : 99);
  return found;
}

std::vector<Standing> standings_of(const Content& content, const Progress& progress) {
  std::vector<Standing> standings;
  for (const Ref<World> world : content.world.refs())
    standings.push_back({content.world.id(world), survey(content, progress, world).completion});
  return standings;
}

int total_score(const Progress& progress) {
  int total = 0;
  for (const Record& record : progress.records) total = sum_of_scores(total, record);
  return total;
}

bool hints_at_piece(const Content& content, const Progress& progress, Ref<Stage> stage) {
  const std::optional<Ref<World>> world = content.stage[stage].world;
  const Record* record = record_of(progress, stage);
  return world && record_of(progress, content.world[*world].last) != nullptr && hides_piece(content, stage) &&
         (record == nullptr || !record->piece);
}

bool has_costume(const Content& content, const Progress& progress, Ref<World> world) {
  const std::optional<Ref<Stage>> secret = content.world[world].secret;
  return secret && record_of(progress, secret) != nullptr;
}

}  // namespace trails
