// The command line, with the commands that need no display. A program adds its own before it calls `run`:
//
//   commands::CommandLine line(commands::built_in_games());
//   commands::MatchOptions match;
//   line.add("play", "Start a match in a window", [&] { return play(line.context(), match); }).match(match);
//   return line.run({argv + 1, argv + argc});
#pragma once

#include <functional>
#include <iostream>
#include <memory>

#include "app/commands/context.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own.
class App;
}

namespace commands {

// MATCH: `GAME [--seed N] [--set KEY=VALUE]... [--bot LEVEL]`.
struct MatchOptions {
  std::string game;  // the id of a game that exists, or empty if it was optional and left out
  std::optional<core::Seed> seed;
  std::vector<std::string> assignments;  // for `setup_from`
  std::optional<core::BotLevel> bot;
};

enum class Need { optional, required };

// Adds arguments to one command. A name without dashes is positional. The targets must outlive `run`, and
// keep their values unless the argument is given.
class Arguments {
 public:
  Arguments(CLI::App& command, const Context& context) : command_(&command), context_(&context) {}

  Arguments& flag(const std::string& name, bool& target, const std::string& help);
  // `kind` is the word that help shows for it, such as FILE.
  Arguments& path(const std::string& name, platform::Path& target, const std::string& kind,
                  const std::string& help, Need need = Need::optional);
  Arguments& text(const std::string& name, std::string& target, const std::string& help,
                  const std::string& kind = "TEXT", Need need = Need::optional);
  Arguments& number(const std::string& name, int& target, int low, int high, const std::string& help);
  // `--size WxH`, each from `low` to `high`.
  Arguments& size(int& width, int& height, int low, int high);
  Arguments& game(std::string& id, Need need = Need::required);
  Arguments& bot(std::optional<core::BotLevel>& level);
  Arguments& match(MatchOptions& options, Need need = Need::required);

 private:
  CLI::App* command_;
  const Context* context_;
};

class CommandLine {
 public:
  // Returns the exit status. It may throw a UsageError or a core::Error, which `run` reports.
  using Action = std::function<int()>;

  // Has `sim`, `replay`, `check`, `import` and `solve`. Every command takes `--help`, `--data-dir` and
  // `--mod`.
  explicit CommandLine(std::vector<GameTools> games, std::ostream& out = std::cout,
                       std::ostream& err = std::cerr);
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;
  ~CommandLine();

  Arguments add(const std::string& name, const std::string& help, Action action);
  // What `duskwheel` alone does. Without it, that is wrong usage.
  void set_default(Action action);

  // Its hooks may be set before `run`, and its options are known once an action is called.
  Context& context() { return context_; }

  // Takes the arguments after the program's name, and returns the exit status.
  int run(std::vector<std::string> arguments);

 private:
  int dispatch();

  Context context_;
  std::unique_ptr<CLI::App> parser_;
  std::vector<std::pair<CLI::App*, Action>> actions_;
  Action default_;
};

// The games of app/games.hpp. Defined in the target `game_list`.
std::vector<GameTools> built_in_games();

}  // namespace commands
