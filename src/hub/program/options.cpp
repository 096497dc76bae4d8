#include "hub/program/options.hpp"

#include <fmt/format.h>

#include <charconv>

#include "app/commands/game_tools.hpp"
#include "core/text.hpp"

namespace hub {
namespace {

using commands::UsageError;

struct Option {
  std::string_view name;
  std::variant<bool*, std::string*, int*, std::optional<int>*> target;
  std::string_view help;
  int low = 1;
  int high = 1'000'000;

  bool is_flag() const { return std::holds_alternative<bool*>(target); }
};

// Each of these may also come from the environment.
std::vector<Option> settings_of(Options& options) {
  return {
      {"--bind", &options.server.bind, "The IP address to listen on"},
      {"--port", &options.server.port, "The TCP port; 0 is any", 0, 65535},
      {"--database", &options.database,
       "A SQLite file or a postgresql:// URL (default hub.sqlite in the data folder)"},
      {"--behind-proxy", &options.server.trust_proxy, "Take each client's address from X-Forwarded-For"},
      {"--internal-url", &options.relay.internal_url, "Where other hubs of the same database reach this one"},
      {"--udp-port", &options.relay.udp_port, "The UDP port; 0 is any (default the TCP port's number)", 0,
       65535},
      {"--udp-address", &options.relay.udp_address, "The IPv4 address at which players reach that port"},
      {"--connections-each", &options.server.max_connections_each, "Connections from one address"},
      {"--games", &options.relay.max_games, "Open games"},
      {"--games-each", &options.relay.max_games_each, "Open games from one address"},
      {"--calls-each", &options.relay.max_calls_each, "Tries to host or join, from one address in a minute"},
      {"--queue", &options.queue.max_pending, "Pending runs"},
      {"--queue-each", &options.queue.max_pending_each, "Pending runs from one address"},
      {"--runs-each", &options.queue.runs_each_hour, "Runs from one address in an hour"},
      {"--verify-seconds", &options.verifier.rations.seconds, "Processor time for one run"},
      {"--verify-megabytes", &options.verifier.rations.megabytes, "Memory for one run", 128},
      {"--claim-seconds", &options.verifier.claim_seconds, "How long a dead hub's run waits for another"},
  };
}

std::vector<Option> all_options_of(Options& options) {
  std::vector<Option> all = settings_of(options);
  all.push_back({"--verify", &options.verify, "Judge the replay on standard input, print JSON and exit"});
  all.push_back({"--version", &options.version, "Print the version"});
  all.push_back({"--help", &options.help, "Print this"});
  return all;
}

std::string variable_for(std::string_view name) {
  std::string variable = "DUSKWHEEL_HUB";
  for (const char letter : name.substr(1))
    variable += letter == '-' ? '_' : static_cast<char>(letter - 'a' + 'A');
  return variable;
}

int number_from(std::string_view source, std::string_view text, int low, int high) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < low || number > high)
    throw UsageError(fmt::format("{}: '{}' is not a whole number from {} to {}", source, text, low, high));
  return number;
}

void assign(const Option& option, std::string_view source, std::string_view text) {
  if (text.empty()) throw UsageError(fmt::format("{}: the value is missing", source));
  std::visit(
      [&]<class T>(T* target) {
        if constexpr (std::is_same_v<T, std::string>) {
          *target = text;
        } else if constexpr (std::is_same_v<T, bool>) {
          *target = number_from(source, text, 0, 1) == 1;
        } else {
          *target = number_from(source, text, option.low, option.high);
        }
      },
      option.target);
}

const Option& option_named(const std::vector<Option>& all, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Option& option : all) {
    if (option.name == name) return option;
    names.push_back(option.name);
  }
  // Anything else may be a database's URL, with its password.
  if (!name.starts_with('-')) throw UsageError("it takes only options; see --help");
  throw UsageError(fmt::format("'{}' is not an option; {}", name, core::suggestion(name, names)));
}

}  // namespace

Options read_options(const std::vector<std::string_view>& arguments) {
  Options options;
  for (const Option& option : settings_of(options)) {
    const std::string variable = variable_for(option.name);
    const char* value = std::getenv(variable.c_str());
    if (value != nullptr && *value != '\0') assign(option, variable, value);
  }
  const std::vector<Option> all = all_options_of(options);
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string_view word = arguments[at] == "-h" ? "--help" : arguments[at];
    const std::size_t equals = word.find('=');
    const Option& option = option_named(all, word.substr(0, equals));
    std::string_view value = option.is_flag() ? "1" : "";
    if (equals != std::string_view::npos) {
      value = word.substr(equals + 1);
    } else if (!option.is_flag() && at + 1 < arguments.size()) {
      value = arguments[++at];
    }
    assign(option, option.name, value);
  }
  return options;
}

std::string options_help() {
  std::string help =
      "Duskwheel's server for short game IDs, relaying and the shared leaderboard.\n"
      "Usage: duskwheel-hub [OPTION]...\n\n";
  Options usual;
  for (const Option& option : all_options_of(usual)) {
    const auto* text = std::get_if<std::string*>(&option.target);
    const auto* number = std::get_if<int*>(&option.target);
    const std::string value = number != nullptr ? std::to_string(**number) : text != nullptr ? **text : "";
    const std::string_view kind = option.is_flag() ? "" : text != nullptr ? " TEXT" : " N";
    help += fmt::format("  {:22} {}{}\n", fmt::format("{}{}", option.name, kind), option.help,
                        value.empty() ? "" : " (default " + value + ")");
  }
  return help +
         "\nAll but the last three may also be set in the environment, which keeps a password out of ps:\n"
         "DUSKWHEEL_HUB_DATABASE for --database, DUSKWHEEL_HUB_BEHIND_PROXY=1 for --behind-proxy, and so "
         "on.\n";
}

}  // namespace hub
