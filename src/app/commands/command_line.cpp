#include "app/commands/command_line.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "app/commands/commands.hpp"
#include "core/text.hpp"

namespace commands {
namespace {

// Leaves room for seeds to count up, and stays exact in any JSON reader.
constexpr std::int64_t largest_seed = 9'000'000'000'000'000;

// Under Node, isatty alone says yes to a file or a pipe.
bool standard_error_is_terminal() {
  struct stat status{};
  return ::isatty(STDERR_FILENO) != 0 && ::fstat(STDERR_FILENO, &status) == 0 && S_ISCHR(status.st_mode);
}

// Stricter than CLI11, which takes "010" as eight.
std::int64_t whole_number(const std::string& name, std::string_view text, std::int64_t low,
                          std::int64_t high) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < low || number > high) {
    throw UsageError(fmt::format("{}: '{}' is not a whole number from {} to {}", name, text, low, high));
  }
  return number;
}

core::BotLevel bot_level(const std::string& text) {
  try {
    return core::decode<core::BotLevel>(text, core::Decoder::Source::authored);
  } catch (const core::Error& error) {
    throw UsageError(std::string("--bot: ") + error.what());
  }
}

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& kind,
                      const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto take_each = [name, take](const CLI::results_t& texts) {
    for (const std::string& text : texts) {
      if (text.empty()) throw UsageError(name + ": the value is empty");
      take(text);
    }
    return true;
  };
  return command.add_option(name, take_each, help)->type_name(kind);
}

void add_common_options(CLI::App& command, Context& context) {
  add_text(command, "--data-dir", "DIR", "Keep saves, settings and mods here",
           [&context](const std::string& text) { context.data_dir = text; });
  add_text(command, "--mod", "DIR", "Lay this mod over the content; may be repeated",
           [&context](const std::string& text) { context.mods.emplace_back(text); })
      ->take_all();
}

// CLI11 only says that an argument was not expected.
void refuse_extras(const CLI::App& command) {
  const std::vector<std::string> extras = command.remaining();
  if (extras.empty()) return;
  std::vector<std::string> known;
  const bool option = extras.front().starts_with('-');
  if (option) {
    for (const CLI::Option* each : command.get_options()) {
      if (each->nonpositional()) known.push_back(each->get_name());
    }
  } else {
    for (const CLI::App* each : command.get_subcommands({})) known.push_back(each->get_name());
  }
  if (known.empty()) throw UsageError(fmt::format("'{}' is one argument too many", extras.front()));
  throw UsageError(fmt::format("'{}' is not {}; {}", extras.front(), option ? "an option" : "a command",
                               core::suggestion(extras.front(), {known.begin(), known.end()})));
}

}  // namespace

Arguments& Arguments::flag(const std::string& name, bool& target, const std::string& help) {
  command_->add_flag_callback(name, [&target] { target = true; }, help);
  return *this;
}

Arguments& Arguments::path(const std::string& name, platform::Path& target, const std::string& kind,
                           const std::string& help, Need need) {
  add_text(*command_, name, kind, help, [&target](const std::string& text) {
    target = text;
  })->required(need == Need::required);
  return *this;
}

Arguments& Arguments::text(const std::string& name, std::string& target, const std::string& help,
                           const std::string& kind, Need need) {
  add_text(*command_, name, kind, help, [&target](const std::string& given) {
    target = given;
  })->required(need == Need::required);
  return *this;
}

Arguments& Arguments::number(const std::string& name, int& target, int low, int high,
                             const std::string& help) {
  add_text(*command_, name, "N", help, [&target, name, low, high](const std::string& text) {
    target = static_cast<int>(whole_number(name, text, low, high));
  });
  return *this;
}

Arguments& Arguments::size(int& width, int& height, int low, int high) {
  const std::string help = fmt::format("The size in pixels (default {}x{})", width, height);
  add_text(*command_, "--size", "WxH", help, [&width, &height, low, high](const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) throw UsageError("--size: '" + text + "' is not a size such as 1280x720");
    width = static_cast<int>(whole_number("--size", text.substr(0, cross), low, high));
    height = static_cast<int>(whole_number("--size", text.substr(cross + 1), low, high));
  });
  return *this;
}

Arguments& Arguments::game(std::string& id, Need need) {
  std::vector<std::string_view> ids;
  ids.reserve(context_->games.size());
  for (const GameTools& tools : context_->games) ids.push_back(tools.id);
  add_text(*command_, "GAME", "", "One of: " + core::joined(ids),
           [&id, context = context_](const std::string& text) { id = context->game(text).id; })
      ->required(need == Need::required);
  return *this;
}

Arguments& Arguments::bot(std::optional<core::BotLevel>& level) {
  add_text(*command_, "--bot", "LEVEL", "Let a bot play: novice, regular or expert",
           [&level](const std::string& text) { level = bot_level(text); });
  return *this;
}

Arguments& Arguments::match(MatchOptions& options, Need need) {
  game(options.game, need);
  const auto add = [&](const std::string& name, const std::string& kind, const std::string& help,
                       const auto& take) {
    CLI::Option* option = add_text(*command_, name, kind, help, take);
    return need == Need::optional ? option->needs("GAME") : option;
  };
  add("--seed", "N", "The seed that makes the world", [&options](const std::string& text) {
    options.seed = static_cast<core::Seed>(whole_number("--seed", text, 0, largest_seed));
  });
  add("--set", "KEY=VALUE", "Change the match's setup; may be repeated", [&options](const std::string& text) {
    options.assignments.push_back(text);
  })->take_all();
  bot(options.bot);
  if (need == Need::optional) command_->get_option("--bot")->needs("GAME");
  return *this;
}

CommandLine::CommandLine(std::vector<GameTools> games, std::ostream& out, std::ostream& err)
    : context_{std::move(games), out, err},
      parser_(std::make_unique<CLI::App>("Duskwheel: games in one clockwork kingdom.", "duskwheel")) {
  context_.err_is_terminal = &err == &std::cerr && standard_error_is_terminal();
  parser_->allow_extras()->require_subcommand(0, 1);
  parser_->set_version_flag("--version", "duskwheel " DUSKWHEEL_VERSION);
  add_common_options(*parser_, context_);
  add_sim(*this);
  add_replay(*this);
  add_check(*this);
  add_import(*this);
  add_solve(*this);
}

CommandLine::~CommandLine() = default;

Arguments CommandLine::add(const std::string& name, const std::string& help, Action action) {
  CLI::App* command = parser_->add_subcommand(name, help);
  add_common_options(*command, context_);
  actions_.emplace_back(command, std::move(action));
  return {*command, context_};
}

void CommandLine::set_default(Action action) {
  default_ = std::move(action);
}

int CommandLine::dispatch() {
  refuse_extras(*parser_);
  for (const auto& [command, action] : actions_) {
    if (!command->parsed()) continue;
    refuse_extras(*command);
    return action();
  }
  if (!default_) throw UsageError("name a command; --help lists them");
  return default_();
}

int CommandLine::run(std::vector<std::string> arguments) {
  const auto report = [&](std::string_view message, int status) {
    context_.err << "duskwheel: " << message << '\n';
    return status;
  };
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back
    parser_->parse(arguments);
    const int status = dispatch();
    return context_.out.flush() ? status : report("cannot write to standard output", exit_failure);
  } catch (const CLI::Success& request) {
    return parser_->exit(request, context_.out, context_.err);
  } catch (const CLI::Error& error) {
    return report(std::string(error.what()) + "; see --help", exit_usage);
  } catch (const UsageError& error) {
    return report(error.what(), exit_usage);
  } catch (const std::exception& error) {
    return report(error.what(), exit_failure);
  }
}

}  // namespace commands
