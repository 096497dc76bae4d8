#include "app/commands/commands.hpp"
#include "app/commands/results.hpp"
#include "store/shelf.hpp"

namespace commands {
namespace {

struct ReplayOptions {
  platform::Path file;
  bool verify = false;
  bool json = false;
};

// `sim` records without the player's mods, and the game with them.
content::Library library_for(const Context& context, const GameTools& game, const match::Replay& replay) {
  content::Library plain = context.install(Data::none).library;
  if (context.data_dir || replay.played_under(game.stamp(plain))) return plain;
  content::Library modded = context.install(Data::players).library;
  return replay.played_under(game.stamp(modded)) ? modded : plain;
}

int run_replay(const Context& context, const ReplayOptions& options) {
  if (!options.verify && !options.json) {
    if (!context.show_replay) throw UsageError("this program has no window; add --verify or --json");
    return context.show_replay(options.file);
  }
  const match::Replay replay = store::read_replay(options.file);
  const GameTools& game = context.game_of(replay.header().stamp);
  const Rerun rerun = game.rerun(library_for(context, game, replay), replay);
  const Result result{game.id, replay.header().seed, rerun.standing};
  context.out << (options.json ? json_line(result) : results_table({result}));

  const auto tell = [&](const std::string& message) {
    context.err << "duskwheel: " << options.file.string() << ": " << message << '\n';
  };
  if (replay.torn()) tell("damaged or cut short after tick " + std::to_string(replay.last_tick()));
  if (!rerun.same_rules) tell("recorded under other rules or content, so this result is approximate");
  if (rerun.fault) tell(*rerun.fault);
  const bool failed = rerun.fault || (options.verify && (replay.torn() || !rerun.same_rules));
  return failed ? exit_failure : exit_success;
}

}  // namespace

void add_replay(CommandLine& line) {
  const auto options = std::make_shared<ReplayOptions>();
  line.add("replay", "Show a replay, or simulate it again",
           [&line, options] { return run_replay(line.context(), *options); })
      .path("FILE", options->file, "", "The replay", Need::required)
      .flag("--verify", options->verify, "Simulate it with no window, and fail unless every hash agrees")
      .flag("--json", options->json, "Simulate it with no window, and print the line that sim prints");
}

}  // namespace commands
