// duskwheel-hub: the server for short game IDs, relaying and the shared leaderboard.
#include <fmt/format.h>
#include <sys/resource.h>

#include <csignal>

#include "app/commands/command_line.hpp"
#include "hub/counter.hpp"
#include "hub/program/options.hpp"
#include "hub/referee.hpp"
#include "hub/stored_directory.hpp"

namespace hub {
namespace {

// Mods play no part: a hub ranks the game as it is shipped.
content::Library shipped_content() {
  return store::install(store::find_built_in_content(), {}, {}).library;
}

Routes make_routes(Ledger ledger, const QueueOptions& options, Verifier& verifier) {
  const content::Library library = shipped_content();
  std::vector<std::string> ranked;
  for (const commands::GameTools& game : commands::built_in_games()) {
    if (has_leaderboard(library, game.id)) ranked.emplace_back(game.id);
  }
  return {std::move(ledger), library, ranked, options, [&verifier] { verifier.nudge(); }};
}

std::string url_of(const net::native::Server& server) {
  const std::string& address = server.options().bind;
  const bool six = address.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", six ? "[" + address + "]" : address, server.port());
}

// Each connection takes a descriptor, and a process usually starts with only a thousand.
void allow_many_connections() {
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
}

void serve(const Options& options) {
  constexpr net::Seconds time_to_finish = 5;
  const std::string address = options.database.empty()
                                  ? (store::DataFolder::usual().root() / "hub.sqlite").string()
                                  : options.database;
  net::native::Loop loop;
  net::native::Server server(loop, options.server);
  // Three threads use the database, each through a connection of its own.
  StoredDirectory directory(open_database(address));
  std::optional<Relay> relay(std::in_place, loop, server, directory, options.relay);
  Verifier verifier(Ledger(open_database(address)), options.verifier);
  const Counter counter(server, make_routes(Ledger(open_database(address)), options.queue, verifier));

  net::native::Loop::Timer deadline;
  loop.on_signal([&] {
    if (deadline) return loop.stop();
    deadline = loop.after(time_to_finish, [&] { loop.stop(); });
    server.drain([&] { loop.stop(); });
  });
  std::cout << url_of(server) << '\n' << std::flush;
  loop.run();
  relay.reset();
  loop.poll();
}

void run(const Options& options) {
  if (options.help) {
    std::cout << options_help();
  } else if (options.version) {
    std::cout << "duskwheel-hub " DUSKWHEEL_VERSION "\n";
  } else if (options.verify) {
    Referee referee(commands::built_in_games(), shipped_content());
    examine_standard_input(options.verifier.rations,
                           [&](core::Bytes file) { return referee.judge(std::move(file)); });
  } else {
    // A log that nobody reads any more must not end the hub, and a child's status must wait to be read.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    allow_many_connections();
    serve(options);
  }
}

}  // namespace
}  // namespace hub

int main(int argc, char** argv) {
  try {
    hub::run(hub::read_options({argv + 1, argv + argc}));
    return commands::exit_success;
  } catch (const commands::UsageError& error) {
    hub::log_line(error.what());
    return commands::exit_usage;
  } catch (const net::Parted& error) {
    hub::log_line("cannot listen: " + error.parting.detail);
  } catch (const std::exception& error) {
    hub::log_line(error.what());
  }
  return commands::exit_failure;
}
