#include "games/dash/rules/journey.hpp"

#include "games/dash/rules/camp.hpp"
#include "games/dash/rules/level.hpp"

namespace dash {
namespace {

void open_level(const Content& content, State& state, const Outing& outing) {
  state.activity = start_level(content, state.progress.grids(), outing, state.random);
}

void make_camp(const Content& content, State& state, const Outing& last) {
  state.activity = Camp{last};
  if (state.mode == Mode::story && !next_in_story(content, state.progress))
    state.outcome = core::Outcome::won;
}

void end_talk(const Content& content, State& state, Talk talk) {
  if (talk.closing) return make_camp(content, state, {talk.stage});
  open_level(content, state, {talk.stage});
}

void go_on(const Content& content, State& state, Events& events) {
  if (Talk* talk = std::get_if<Talk>(&state.activity)) {
    if (talk->line + 1 == std::ssize(lines_of(content, *talk))) return end_talk(content, state, *talk);
    ++talk->line;
    return events.push_back({.kind = EventKind::line_spoken});
  }
  const Reckoning reckoning = *state.now<Reckoning>();
  if (reckoning.first_win && !content.stage[*reckoning.outing.stage].closing.empty()) {
    state.activity = Talk{.stage = *reckoning.outing.stage, .closing = true};
  } else {
    make_camp(content, state, reckoning.outing);
  }
}

void rematch(const Content& content, State& state) {
  state.activity = start_rematch(content, state.progress, *state.now<Reckoning>(), state.random);
}

void give_up(const Content& content, State& state, Events& events) {
  if (state.now<Level>() != nullptr) return end_level(content, state, Verdict::gave_up, events);
  state.outcome = core::Outcome::lost;
}

}  // namespace

const std::vector<Line>& lines_of(const Content& content, const Talk& talk) {
  return talk.closing ? content.stage[talk.stage].closing : content.stage[talk.stage].opening;
}

void set_out(const Content& content, State& state, const Outing& outing) {
  const bool introduced = !outing.stage || is_lone(state.mode) ||
                          content.stage[*outing.stage].opening.empty() ||
                          cleared(state.progress, *outing.stage) != nullptr;
  if (introduced) return open_level(content, state, outing);
  state.activity = Talk{*outing.stage};
}

void end_level(const Content& content, State& state, Verdict verdict, Events& events) {
  state.activity = reckon(content, state.progress, *state.now<Level>(), verdict);
  events.push_back({.kind = EventKind::level_ended});
  if (!is_lone(state.mode)) return;
  if (state.mode != Mode::stage) {
    state.outcome = core::Outcome::finished;
  } else {
    state.outcome = verdict == Verdict::won ? core::Outcome::won : core::Outcome::lost;
  }
}

void obey(const Content& content, State& state, const Command& command, Events& events) {
  Progress& progress = state.progress;
  switch (command.verb) {
    case Verb::set_out: return set_out(content, state, command.outing);
    case Verb::save_team: progress.teams[command.team] = command.grids; [[fallthrough]];
    case Verb::pick_team:
      progress.team = command.team;
      return events.push_back({.kind = EventKind::grid_changed});
    case Verb::recruit:
      progress.bank -= content.unit[*command.unit].price;
      progress.owned.push_back({*command.unit});
      return events.push_back({.kind = EventKind::recruited, .unit = command.unit});
    case Verb::next: return go_on(content, state, events);
    case Verb::skip: return end_talk(content, state, *state.now<Talk>());
    case Verb::retry: return open_level(content, state, Outing(state.now<Reckoning>()->outing));
    case Verb::rematch: return rematch(content, state);
    case Verb::give_up: return give_up(content, state, events);
    case Verb::order: return;
  }
}

}  // namespace dash
