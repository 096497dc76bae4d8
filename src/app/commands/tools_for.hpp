#pragma once

#include <memory>

#include "app/commands/game_tools.hpp"
#include "match/bots.hpp"
#include "match/paranoia.hpp"
#include "match/playback.hpp"
#include "match/proving.hpp"
#include "match/recorder.hpp"
#include "store/data_folder.hpp"

namespace commands {

template <match::Game G, match::Bot<G> B>
match::Standing simulate(const match::Rulebook<G>& rulebook, const typename G::Setup& setup,
                         const Trial& trial) {
  constexpr core::Tick progress_ticks = 600;
  match::Match<G> played(rulebook, setup, trial.seed);
  match::Bots<G, B> bots(trial.level, trial.seed);
  std::optional<match::Paranoia<G>> paranoia;
  if (trial.paranoid) paranoia.emplace(played, trial.seed);
  std::optional<match::Recorder<G>> recorder;
  if (trial.replay != nullptr) {
    recorder.emplace(match::sink_into(*trial.replay));
    recorder->begin(
        {rulebook.stamp, trial.seed, core::encode(setup, rulebook.catalog), {}, store::time_now()}, played);
  }
  while (!played.over() && played.tick() < trial.most_ticks) {
    const auto inputs = bots.play(played);
    if (recorder) {
      recorder->step(played, inputs);
    } else {
      played.step(inputs);
    }
    if (paranoia) paranoia->follow(played, inputs);
    if (trial.progress && played.tick() % progress_ticks == 0) trial.progress(progress_ticks);
  }
  if (paranoia) paranoia->compare(played);
  if (recorder) recorder->flush(played);
  return match::standing_of(played);
}

template <match::Game G>
Rerun rerun(const content::Library& library, const match::Replay& replay) {
  const auto rulebook = match::Rulebook<G>::load(library);
  match::Playback<G> playback(rulebook, replay);
  while (!playback.finished()) playback.step();
  return {match::standing_of(playback.match()), replay.played_under(rulebook.stamp), playback.fault()};
}

template <class Package>
match::Verdict solve(const content::Library& library, const std::vector<std::string>& assignments, int limit,
                     core::Bytes& replay) {
  using G = typename Package::Rules;
  constexpr core::Seed seed = 1;
  const auto rulebook = match::Rulebook<G>::load(library);
  const auto setup = setup_from(rulebook, assignments, entry_reader<Package>(rulebook.content));
  const match::Solved<typename G::Input> solved = Package::solve(rulebook.content, setup, limit);
  if (solved.verdict.failure) return solved.verdict;
  match::Match<G> played(rulebook, setup, seed);
  match::Recorder<G> recorder(match::sink_into(replay));
  recorder.begin({rulebook.stamp, seed, core::encode(setup, rulebook.catalog), {}, store::time_now()},
                 played);
  for (const auto& input : solved.inputs) {
    if (!played.over()) recorder.step(played, std::span(&input, 1));
  }
  recorder.flush(played);
  if (played.status().outcome != core::Outcome::won)
    throw core::Error("the solver's inputs do not win the match");
  return solved.verdict;
}

template <class Package>
GameTools tools_for() {
  using G = typename Package::Rules;
  using Rulebook = match::Rulebook<G>;
  GameTools tools{.id = G::id, .rerun = rerun<G>};
  tools.check_rules = [](const content::Library& library) {
    core::Problems problems;
    G::load(library, problems);
    return problems;
  };
  tools.stamp = [](const content::Library& library) { return Rulebook::load(library).stamp; };
  tools.simulator = [](const content::Library& library, const std::vector<std::string>& assignments) {
    const auto rulebook = std::make_shared<const Rulebook>(Rulebook::load(library));
    const auto setup = setup_from(*rulebook, assignments, entry_reader<Package>(rulebook->content));
    return GameTools::Simulator([rulebook, setup](const Trial& trial) {
      return simulate<G, typename Package::Bot>(*rulebook, setup, trial);
    });
  };
  tools.prover = [](const content::Library& library) {
    const auto rulebook = std::make_shared<const Rulebook>(Rulebook::load(library));
    return GameTools::Prover(
        [rulebook](const match::Replay& replay) { return match::prove(*rulebook, replay); });
  };
  tools.try_state = [](const content::Library& library, const core::Value& state,
                       const match::Stamp& written) {
    return match::load_state(Rulebook::load(library), state, 0, written).dormant;
  };
  tools.usual_setup = [](const content::Library& library) {
    return core::encode(typename G::Setup{}, Rulebook::load(library).catalog);
  };
  tools.check_setup = [](const content::Library& library, const core::Value& wanted) {
    const core::Catalog catalog = Rulebook::load(library).catalog;
    core::Decoder decoder(catalog, core::Decoder::Source::authored);
    typename G::Setup setup;
    decoder.read(wanted, setup);
    return decoder.problems;
  };
  if constexpr (requires { Package::foreign_extensions; }) {
    tools.foreign_extensions = Package::foreign_extensions;
    tools.read_entry = [](const content::Library& library, const platform::Path& path) {
      return entry_reader<Package>(Rulebook::load(library).content).read(path);
    };
  }
  if constexpr (requires(const core::Value& entry) { Package::measure(entry); })
    tools.measure = [](const core::Value& entry) { return Package::measure(entry); };
  if constexpr (requires(const typename G::Content& content) {
                  Package::solve(content, typename G::Setup{}, 0);
                })
    tools.solve = solve<Package>;
  if constexpr (requires { Package::import_file; }) tools.import_file = Package::import_file;
  if constexpr (requires { Package::separable; })
    tools.separable = std::vector<std::string>(Package::separable.begin(), Package::separable.end());
  return tools;
}

}  // namespace commands
