#include "app/commands/commands.hpp"
#include "content/json.hpp"

namespace commands {
namespace {

struct SolveOptions {
  platform::Path stage;
  platform::Path output;
  int limit = 0;
  bool json = false;
};

void refuse_to_overwrite(const platform::Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    throw core::Error(path.string() + " is a folder; -o names a file");
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  const core::Bytes bytes = platform::read_bytes(path, match::max_file_bytes);
  if (!bytes.empty() && match::kind_of(bytes) != match::FileKind::replay)
    throw core::Error(path.string() + " is there already, and is no replay; name another file with -o");
}

match::Verdict verdict_on(const Context& context, const GameTools& game, const SolveOptions& options,
                          core::Bytes& replay) {
  try {
    return game.solve(context.install(Data::none).library, {"stage=" + options.stage.string()}, options.limit,
                      replay);
  } catch (const UsageError& error) {
    constexpr std::string_view option = "--set: ";
    const std::string cause = error.what();
    throw UsageError(cause.starts_with(option) ? cause.substr(option.size()) : cause);
  }
}

int run_solve(const Context& context, const GameTools& game, const SolveOptions& options) {
  const platform::Path output =
      options.output.empty() ? platform::with_suffix(options.stage.stem(), ".replay") : options.output;
  refuse_to_overwrite(output);
  core::Bytes replay;
  match::Verdict verdict = verdict_on(context, game, options, replay);
  verdict.figures.set("solved", !verdict.failure);
  if (!verdict.failure) {
    platform::replace_file(output, replay);
    verdict.figures.set("replay", output.string());
  }
  context.out << (options.json ? content::to_json(verdict.figures) + '\n' : verdict.report) << std::flush;
  if (verdict.failure) {
    context.err << "duskwheel: " << options.stage.string() << ": " << *verdict.failure << '\n';
    return exit_failure;
  }
  if (!options.json) context.err << "duskwheel: wrote " << output.string() << '\n';
  return exit_success;
}

}  // namespace

void add_solve(CommandLine& line) {
  constexpr int largest_limit = 100'000'000;
  const std::vector<GameTools>& games = line.context().games;
  const auto game = std::ranges::find_if(games, [](const GameTools& each) { return each.solve != nullptr; });
  if (game == games.end()) return;
  const auto options = std::make_shared<SolveOptions>();
  line.add("solve", "Prove that a stage can be cleared, and write the proof as a replay",
           [&line, game, options] { return run_solve(line.context(), *game, *options); })
      .path("STAGE", options->stage, "", "A stage's id, a stage file or a Tiled map", Need::required)
      .path("-o,--output", options->output, "FILE", "Where to write the replay (default: STAGE.replay, here)")
      .number("--limit", options->limit, 1, largest_limit, "Give up after keeping this many lives")
      .flag("--json", options->json, "Print the times and the routes as JSON");
}

}  // namespace commands
