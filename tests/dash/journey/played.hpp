// The shipped game, played by commands and by a bot.
#pragma once

#include <gmock/gmock.h>

#include "games/dash/bot/bot.hpp"
#include "games/dash/rules/journey.hpp"
#include "games/dash/rules/level.hpp"
#include "match/match.hpp"
#include "support/folders.hpp"

namespace dash {

inline const match::Rulebook<Dash>& rulebook() {
  static const auto rules = match::Rulebook<Dash>::load(support::built_in_library());
  return rules;
}

inline match::Rulebook<Dash> rules_with(const std::string& mod) {
  content::Library library = support::built_in_library();
  const core::Problems problems = library.add({"mod", {{"dash/rules.toml", mod}}});
  if (!problems.empty()) throw core::Error(problems);
  return match::Rulebook<Dash>::load(library);
}

struct Played {
  explicit Played(const dash::Setup& setup = {Mode::career}, const match::Rulebook<Dash>& rules = rulebook())
      : content(rules.content), state(Dash::start(content, setup, 1)) {}

  Ref<Unit> unit(std::string_view id) const { return content.unit.find(id).value(); }
  Ref<Stage> stage(std::string_view id) const { return content.stage.find(id).value(); }
  std::vector<Card> cards(std::initializer_list<std::string_view> ids) const {
    std::vector<Card> all;
    all.reserve(ids.size());
    for (const std::string_view id : ids) all.push_back({unit(id)});
    return all;
  }
  Level& level() { return std::get<Level>(state.activity); }

  void step(const Input& input = {}) {
    Events events;
    Dash::step(content, state, std::span(&input, 1), events);
  }

  // The reason if it is refused, and otherwise nothing.
  std::string_view command(const Command& command) {
    const Refused refused = Dash::refusal(content, state, 0, command);
    step({.command = command});
    return refused ? refused->reason : "";
  }

  // For up to an hour.
  void play_until(const std::function<bool(const State&)>& done,
                  core::BotLevel skill = core::BotLevel::expert) {
    Bot bot(skill, 0, 1);
    for (int tick = 0; !done(state); ++tick) {
      if (tick > 216'000 || state.outcome != core::Outcome::playing)
        throw core::Error("play never came to that");
      step(bot.play(content, state));
    }
  }

  template <class Activity>
  Activity play_to(core::BotLevel skill = core::BotLevel::expert) {
    play_until([](const State& now) { return now.now<Activity>() != nullptr; }, skill);
    return *state.now<Activity>();
  }

  void play_to_a_duel() {
    play_until(
        [](const State& now) { return now.now<Level>() != nullptr && now.now<Level>()->duel() != nullptr; });
  }

  // One that has only just begun.
  void lose_the_duel() {
    for (Fighter& hero : level().sides.heroes) hero.hp = 0;
    play_to<Reckoning>();
  }

  // As if the first stages of the story had been won.
  void clear_story(int stages) {
    for (const Ref<Stage> done : stages_on(content, Shelf::story) | std::views::take(stages))
      state.progress.cleared.push_back({done});
    Dash::adapt(content, state);
    state.activity = Camp{};
  }

  const Content& content;
  State state;
};

}  // namespace dash
