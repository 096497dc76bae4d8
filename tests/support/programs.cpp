#include "support/programs.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/folders.hpp"

namespace support {

Ran run_program(const std::vector<std::string>& words, const std::vector<std::string>& environment) {
  constexpr std::size_t most_output = 64U << 20U;
  const TempFolder home;
  std::vector<std::string> all{
      "env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_DATA_HOME", "HOME=" + home.path().string()};
  all.insert(all.end(), environment.begin(), environment.end());
  all.insert(all.end(), words.begin(), words.end());
  std::vector<char*> arguments;
  arguments.reserve(all.size() + 1);
  for (std::string& word : all) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const platform::Path out = home.write("out", "");
  const platform::Path err = home.write("err", "");
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, "env", &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  int status = 0;
  if (failure != 0 || waitpid(child, &status, 0) != child) throw core::Error("cannot run " + words.front());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          platform::read_file(out, most_output), platform::read_file(err, most_output)};
}

}  // namespace support
