#include "playtest/x_server.hpp"

#include <SDL.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "playtest/playtest.hpp"
#include "support/programs.hpp"

namespace support {

XServer::XServer(const std::string& size) {
  leave_the_desktop_alone();
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw core::Error("cannot make a pipe");
  std::vector<std::string> words{"Xvfb",      "-displayfd", std::to_string(ends[1]),
                                 "-nolisten", "tcp",        "-noreset",
                                 "-screen",   "0",          size + "x24"};
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  const int failure = posix_spawnp(&process_, "Xvfb", nullptr, nullptr, arguments.data(), environ);
  close(ends[1]);
  // The server names the display that it has taken once it is ready.
  for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display_ += digit;
  close(ends[0]);
  if (failure != 0 || display_ == ":") throw core::Error("cannot start Xvfb");
  SDL_setenv("DISPLAY", display_.c_str(), 1);
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
}

XServer::~XServer() {
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
  leave_the_desktop_alone();
}

void XServer::run(const std::vector<std::string>& words) const {
  const auto ran = run_program(words, {"DISPLAY=" + display_});
  if (ran.status != 0) throw core::Error(words.front() + " failed: " + ran.err);
}

}  // namespace support
