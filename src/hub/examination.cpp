#include "hub/examination.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <iostream>

#include "content/json.hpp"

namespace hub {
namespace {

// A busy machine gives a child at low priority only a share of its time.
constexpr int clock_seconds_per_processor_second = 4;
constexpr std::chrono::seconds time_to_start{60};

// AddressSanitizer reserves terabytes, so under it no limit on addresses can be kept.
extern "C" [[gnu::weak]] void __asan_init();  // NOLINT(bugprone-reserved-identifier)

[[noreturn]] void cannot_examine(int error) {
  throw core::Error("cannot start a verification: " + std::generic_category().message(error));
}

core::Bytes read_to_end(int descriptor) {
  core::Bytes bytes;
  std::array<std::uint8_t, 1U << 16U> block{};
  for (ssize_t size = 0; (size = ::read(descriptor, block.data(), block.size())) > 0;)
    bytes.insert(bytes.end(), block.begin(), block.begin() + size);
  return bytes;
}

// It is told nothing that it does not need, such as the database's password.
std::vector<char*> bare_environment() {
  std::vector<char*> kept;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (std::string_view(*entry).starts_with("LD_LIBRARY_PATH=")) kept.push_back(*entry);
  }
  kept.push_back(nullptr);
  return kept;
}

void go_on_rations(const Rations& rations) {
  constexpr int low_priority = 10;
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  ::closefrom(STDERR_FILENO + 1);
  ::setpriority(PRIO_PROCESS, 0, low_priority);
  // These fail only where the limits are lower already.
  const auto seconds = static_cast<rlim_t>(rations.seconds);
  const rlim_t bytes = static_cast<rlim_t>(rations.megabytes) << 20U;
  const rlimit time{seconds, seconds + 1};
  const rlimit memory{bytes, bytes};
  const rlimit none{0, 0};
  ::setrlimit(RLIMIT_CORE, &none);
  ::setrlimit(RLIMIT_CPU, &time);
  if (__asan_init == nullptr) ::setrlimit(RLIMIT_AS, &memory);
}

}  // namespace

Examination::MemoryFile::MemoryFile(std::span<const std::uint8_t> bytes)
    : descriptor(::memfd_create("duskwheel-hub", MFD_CLOEXEC)) {
  if (descriptor < 0) cannot_examine(errno);
  if (::pwrite(descriptor, bytes.data(), bytes.size(), 0) == std::ssize(bytes)) return;
  ::close(descriptor);
  cannot_examine(ENOMEM);
}

Examination::MemoryFile::~MemoryFile() {
  ::close(descriptor);
}

Examination::Examination(std::span<const std::uint8_t> replay, const Rations& rations)
    : deadline_(std::chrono::steady_clock::now() + time_to_start +
                std::chrono::seconds(rations.seconds) * clock_seconds_per_processor_second) {
  const MemoryFile input(replay);
  std::array<std::string, 4> words{"duskwheel-hub", "--verify",
                                   "--verify-seconds=" + std::to_string(rations.seconds),
                                   "--verify-megabytes=" + std::to_string(rations.megabytes)};
  const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data()};
  const std::vector<char*> environment = bare_environment();
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  ::posix_spawn_file_actions_adddup2(&streams, input.descriptor, STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&streams, output_.descriptor, STDOUT_FILENO);
  const int error =
      ::posix_spawn(&child_, "/proc/self/exe", &streams, nullptr, arguments.data(), environment.data());
  ::posix_spawn_file_actions_destroy(&streams);
  if (error != 0) cannot_examine(error);
}

Examination::~Examination() {
  if (child_ == 0) return;
  ::kill(child_, SIGKILL);
  while (::waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<match::Proof> Examination::result() {
  int status = 0;
  const pid_t ended = ::waitpid(child_, &status, WNOHANG);
  if (ended == 0) {
    if (std::chrono::steady_clock::now() > deadline_)
      throw Interrupted("the verification got no time to run");
    return std::nullopt;
  }
  child_ = 0;
  if (ended < 0) throw core::Error("the verification's end went unseen");
  return result_of(status);
}

match::Proof Examination::result_of(int status) const {
  if (WIFSIGNALED(status)) {
    const int signal = WTERMSIG(status);
    if (signal == SIGXCPU) return {match::Objection::too_long, "it takes more time than this hub allows"};
    if (signal == SIGSEGV || signal == SIGABRT || signal == SIGFPE || signal == SIGILL || signal == SIGBUS)
      return {match::Objection::tampered, "it cannot be played"};
    throw Interrupted("the verification was ended by signal " + std::to_string(signal));
  }
  ::lseek(output_.descriptor, 0, SEEK_SET);
  const core::Bytes printed = read_to_end(output_.descriptor);
  if (printed.empty()) throw core::Error("the verification gave no result");
  return core::decode<match::Proof>(content::parse_json(std::string(printed.begin(), printed.end())),
                                    core::Decoder::Source::saved);
}

void examine_standard_input(const Rations& rations, const std::function<match::Proof(core::Bytes)>& judge) {
  go_on_rations(rations);
  // It ends there and then, since unwinding a half-made tree of values may itself ask for memory.
  static const std::string out_of_memory = content::to_json(
      core::encode(match::Proof{match::Objection::too_large, "it takes more memory than this hub allows"}));
  std::set_new_handler([] {
    const ssize_t written = ::write(STDOUT_FILENO, out_of_memory.data(), out_of_memory.size());
    ::_exit(written > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
  });
  std::cout << content::to_json(core::encode(judge(read_to_end(STDIN_FILENO)))) << '\n';
}

}  // namespace hub
