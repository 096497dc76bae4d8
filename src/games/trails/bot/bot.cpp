#include "games/trails/bot/bot.hpp"

#include "games/trails/bot/solver.hpp"
#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"

namespace trails {
namespace {

constexpr int most_visits = 3;

// The prizes first, then all three stars at once, and the time alone if that is all that can be had.
const Route& route_for(const Course& course, const Stage& stage, const Proof& proof, const Record* record) {
  if (record == nullptr || (!proof.piece.empty() && !record->piece)) return richest(proof);
  const bool gilds = !proof.orb.empty() && stars_of(stage, follow(course, proof.orb)).count() == 3;
  return gilds || (!proof.orb.empty() && !record->stars.orb) ? proof.orb : proof.clear;
}

Input command(Verb verb) {
  return {.command = Command{verb}};
}

}  // namespace

bool Bot::wants(const Content& content, const State& state, Ref<Stage> stage) const {
  const Record* record = record_of(state.progress, stage);
  if (std::ranges::count(entered_, stage) >= most_visits) return false;
  if (record == nullptr || level_ != core::BotLevel::expert) return record == nullptr;
  return (!content.stage[stage].boss && !record->gilded) || (hides_piece(content, stage) && !record->piece);
}

Command Bot::roam(const Content& content, const State& state) {
  const Ref<World> here = world_of(content, state);
  for (const Ref<World> world : content.world.refs()) {
    if (!is_open(content, state, world)) continue;
    std::vector<Ref<Stage>> wanted = open_tiles(content, state.progress, world);
    std::erase_if(wanted, [&](Ref<Stage> tile) { return !wants(content, state, tile); });
    const std::optional<Ref<Stage>> secret = content.world[world].secret;
    const bool for_the_secret = wanted.empty() && level_ == core::BotLevel::expert && secret &&
                                wants(content, state, *secret) &&
                                survey(content, state.progress, world).puzzle_done();
    if (wanted.empty() && !for_the_secret) continue;
    if (world != here) return {.verb = Verb::travel, .world = world};
    const Ref<Stage> goal = for_the_secret ? *secret : std::ranges::min(wanted);
    if (const auto way = way_towards(content, state, goal)) return {Verb::walk, *way};
    entered_.push_back(goal);
    return {for_the_secret ? Verb::enter_secret : Verb::enter};
  }
  return {Verb::retire};
}

// A stage with no proof, or one that a change has broken, is solved on the spot.
void Bot::study(const Content& content, const State& state, const Play& play) {
  const Stage& stage = stage_of(content, state, play);
  const Course course = content.course(stage);
  const Proof proof = holds(course, stage.proof) ? stage.proof : solve(course).proof;
  visit_.layout = stage.layout;
  visit_.fumbler.reset();
  visit_.clock = 0;
  const Route& route = route_for(course, stage, proof, record_of(state.progress, play.stage));
  visit_.route = unrolled(route).value_or(std::vector<Moves>{});
  if (level_ == core::BotLevel::expert || proof.clear.empty()) return;
  visit_.fumbler.emplace(course, proof.clear,
                         level_ == core::BotLevel::regular ? regular_clumsiness : novice_clumsiness,
                         core::Random::from(random_.next()));
}

Input Bot::run(const Content& content, const State& state, const Play& play) {
  const Attempt& attempt = play.attempt;
  if (!visit_.layout || visit_.layout->fingerprint != attempt.fingerprint) study(content, state, play);
  if (visit_.route.empty()) return command(Verb::leave);
  if (visit_.fumbler && !visit_.fumbler->is_lost()) return {visit_.fumbler->play(attempt)};
  // A proof holds only from the start.
  if (visit_.fumbler || attempt.clock != visit_.clock || attempt.clock >= std::ssize(visit_.route)) {
    visit_.layout.reset();
    return command(Verb::restart);
  }
  return {visit_.route[visit_.clock++]};
}

Input Bot::play(const Content& content, const State& state) {
  if (const auto* play = state.now<Play>()) return run(content, state, *play);
  visit_.layout.reset();
  const auto* map = state.now<Map>();
  if (map == nullptr) return command(Verb::next);
  return map->stride > 0 ? Input{} : Input{.command = roam(content, state)};
}

}  // namespace trails
