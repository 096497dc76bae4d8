#include "games/trails/rules/journey.hpp"

#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"

namespace trails {
namespace {

constexpr core::Refusal not_now{"refusal.not_now"};

Refused only_if(bool fine, core::Refusal otherwise = not_now) {
  return fine ? Refused{} : otherwise;
}

Refused walk_refusal(const Content& content, const State& state, Way way) {
  const auto tile = neighbour(content, state.tile, way);
  if (!tile) return core::Refusal{"refusal.no_path"};
  const std::vector<Ref<Stage>> open = open_tiles(content, state.progress, world_of(content, state));
  return only_if(std::ranges::count(open, *tile) > 0, {"refusal.tile_shut"});
}

Refused map_refusal(const Content& content, const State& state, const Map& map, const Command& command) {
  if (map.stride > 0) return not_now;
  const Ref<World> here = world_of(content, state);
  const bool known = command.world && command.world->index < content.world.size();
  switch (command.verb) {
    case Verb::walk: return walk_refusal(content, state, command.way);
    case Verb::enter: return std::nullopt;
    case Verb::enter_secret: {
      if (!content.world[here].secret) return not_now;
      const Survey found = survey(content, state.progress, here);
      return only_if(found.puzzle_done(), {"refusal.pieces_missing", found.all_pieces - found.pieces});
    }
    case Verb::travel:
      if (!known || command.world == here) return not_now;
      return only_if(is_open(content, state, *command.world), {"refusal.world_shut"});
    case Verb::wear:
      return only_if(!command.world || (known && has_costume(content, state.progress, *command.world)),
                     {"refusal.costume_unearned"});
    case Verb::retire: {
      const Ref<World> last = state.only_world.value_or(core::Table<World>::ref(content.world.size() - 1));
      return only_if(state.mode == Mode::journey && survey(content, state.progress, last).cleared);
    }
    default: return not_now;
  }
}

// The next world follows at once on the ending of this one.
void close_tale(const Content& content, State& state, Tale tale, Events& events) {
  const Ref<World> next = core::Table<World>::ref(tale.world.index + 1);
  state.activity = Map{};
  if (!tale.ending || next.index >= content.world.size() || !is_open(content, state, next)) return;
  arrive(content, state, next);
  events.push_back({EventKind::changed_world});
}

// A first win over a world's last boss does.
bool has_an_ending(const Content& content, const State& state, const Tally& tally) {
  return !tally.before && tally.play.stage == content.world[world_of(content, state)].last;
}

void go_on(const Content& content, State& state, Events& events) {
  if (auto* tale = std::get_if<Tale>(&state.activity)) {
    if (++tale->line >= std::ssize(lines_of(content, *tale))) close_tale(content, state, *tale, events);
    return;
  }
  const Tally& tally = std::get<Tally>(state.activity);
  const Tale ending{world_of(content, state), true};
  if (!has_an_ending(content, state, tally)) {
    state.activity = Map{};
  } else if (lines_of(content, ending).empty()) {
    close_tale(content, state, ending, events);
  } else {
    state.activity = ending;
  }
}

}  // namespace

const std::vector<std::string>& lines_of(const Content& content, const Tale& tale) {
  return tale.ending ? content.world[tale.world].ending : content.world[tale.world].opening;
}

void arrive(const Content& content, State& state, Ref<World> world) {
  const World& there = content.world[world];
  const std::vector<Ref<Stage>> open = open_tiles(content, state.progress, world);
  const auto fresh =
      std::ranges::find_if(open, [&](Ref<Stage> tile) { return record_of(state.progress, tile) == nullptr; });
  state.tile = fresh != open.end() ? *fresh : there.first;
  state.activity = Map{};
  if (record_of(state.progress, there.first) == nullptr && !there.opening.empty())
    state.activity = Tale{world};
}

void begin_play(const Content& content, State& state, std::optional<Ref<Stage>> stage) {
  Play play{stage};
  play.attempt = begin_attempt(content.course(stage_of(content, state, play)));
  state.activity = std::move(play);
}

Refused refusal_of(const Content& content, const State& state, const Command& command) {
  if (state.outcome != core::Outcome::playing) return not_now;
  const Verb verb = command.verb;
  if (verb == Verb::switch_ghosts) return std::nullopt;
  return std::visit(
      core::Overloaded{
          [&](const Map& map) { return map_refusal(content, state, map, command); },
          [&](const Play&) {
            return only_if(verb == Verb::restart || (verb == Verb::leave && state.mode != Mode::stage));
          },
          [&](const Tally& tally) {
            const bool plays_on =
                verb == Verb::restart || (verb == Verb::onward && onward_tile(content, state));
            return only_if(verb == Verb::next || (plays_on && !has_an_ending(content, state, tally)));
          },
          [&](const Tale&) { return only_if(verb == Verb::next || verb == Verb::skip); }},
      state.activity);
}

void obey(const Content& content, State& state, const Command& command, Events& events) {
  switch (command.verb) {
    case Verb::walk:
      state.tile = neighbour(content, state.tile, command.way).value_or(state.tile);
      state.activity = Map{command.way, Map::stride_ticks};
      return events.push_back({EventKind::walked});
    case Verb::enter:
    case Verb::enter_secret:
      begin_play(content, state,
                 command.verb == Verb::enter ? state.tile : content.world[world_of(content, state)].secret);
      return events.push_back({EventKind::entered});
    case Verb::onward:
      state.tile = onward_tile(content, state).value_or(state.tile);
      begin_play(content, state, state.tile);
      return events.push_back({EventKind::entered});
    case Verb::travel:
      arrive(content, state, command.world.value_or(Ref<World>{}));
      return events.push_back({EventKind::changed_world});
    case Verb::wear:
      state.progress.costume = command.world;
      return events.push_back({EventKind::changed_costume});
    case Verb::switch_ghosts: state.progress.ghosts = !state.progress.ghosts; return;
    case Verb::restart:
      begin_play(content, state, state.play()->stage);
      return events.push_back({EventKind::restarted});
    case Verb::leave: state.activity = Map{}; return;
    case Verb::next: return go_on(content, state, events);
    case Verb::skip: return close_tale(content, state, std::get<Tale>(state.activity), events);
    case Verb::retire: state.outcome = core::Outcome::won; return;
  }
}

}  // namespace trails
