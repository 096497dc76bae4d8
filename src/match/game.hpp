// The contract: a game is a value and a function. Saves, replays, rollback, bots and tests are written once
// against it.
#pragma once

#include <concepts>
#include <optional>
#include <span>

#include "content/library.hpp"
#include "core/contract.hpp"
#include "core/random.hpp"

namespace match {

template <class G>
concept Game =
    requires(const content::Library& library, core::Problems& problems, const typename G::Content& content,
             const typename G::Setup& setup, typename G::State& state, const typename G::State& seen,
             const typename G::Input& input, const typename G::Command& command,
             const typename G::Event& event, core::Events<typename G::Event>& events) {
      // The folder under content/, and the name on the command line and in files.
      { G::id } -> std::convertible_to<std::string_view>;
      // Raised whenever the same inputs would play out differently.
      { G::rules_version } -> std::convertible_to<int>;

      requires core::Described<typename G::Content> && core::Described<typename G::Setup>;
      requires core::Described<typename G::State> && std::copyable<typename G::State>;
      requires core::Described<typename G::Input> && std::equality_comparable<typename G::Input>;
      requires core::Described<typename G::Summary>;

      // The content is usable only if no problem was added.
      { G::load(library, problems) } -> std::same_as<typename G::Content>;
      { G::start(content, setup, core::Seed{}) } -> std::same_as<typename G::State>;
      // One tick, with one input per seat. Any input is safe, and a refused command is ignored.
      G::step(content, state, std::span(&input, 1), events);
      { G::refusal(content, seen, core::Seat{}, command) } -> std::same_as<std::optional<core::Refusal>>;
      { G::status(seen) } -> std::same_as<core::Status<typename G::Summary>>;
      { G::seats(seen) } -> std::same_as<int>;
      // Whether a match with this setup may go on a leaderboard.
      { G::ranked(setup) } -> std::same_as<bool>;

      // For a state from a file or a peer. One with no problems is safe to step.
      { G::validate(content, seen) } -> std::same_as<core::Problems>;
      // Makes a valid state fit content that has changed since it was saved, and keeps its progress.
      G::adapt(content, state);

      // The guess for a seat whose next input is late: the same held controls, and no press or command.
      { G::held(input) } -> std::same_as<typename G::Input>;
      { input.command } -> std::convertible_to<std::optional<typename G::Command>>;
      // With the tick, these tell events apart when a tick is run again.
      requires std::is_enum_v<decltype(event.kind)>;
      { event.subject } -> std::convertible_to<core::Id>;
    };

// A bot plays one seat. It has its own memory and generator, and only reads the state.
template <class B, class G>
concept Bot = std::constructible_from<B, core::BotLevel, core::Seat, core::Seed> &&
              requires(B& bot, const typename G::Content& content, const typename G::State& state) {
                { bot.play(content, state) } -> std::same_as<typename G::Input>;
              };

}  // namespace match
