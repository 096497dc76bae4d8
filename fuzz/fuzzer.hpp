// libFuzzer's entry points. A target includes this, and defines the two functions of `fuzz`.
#pragma once

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <span>

#include "store/mods.hpp"

namespace fuzz {

// Sound inputs to start from. They are made afresh each time, so they never fall behind the formats.
std::vector<core::Bytes> seeds();
// Crashes, or lets an exception out, if the input shows a fault.
void try_input(std::span<const std::uint8_t> input);

inline content::Library example_library() {
  return store::install(DUSKWHEEL_SOURCE "/tests/example/content", {}, {}).library;
}

// Processor time, so that a busy machine fuzzes as deeply as an idle one. The signal is libFuzzer's way to
// end a campaign with its figures.
inline void stop_when_time_is_up() {
  static const char* seconds = std::getenv("DUSKWHEEL_FUZZ_SECONDS");
  if (seconds == nullptr || std::clock() / CLOCKS_PER_SEC < std::strtol(seconds, nullptr, 10)) return;
  seconds = nullptr;
  std::raise(SIGUSR1);
}

}  // namespace fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* folder = std::getenv("DUSKWHEEL_FUZZ_SEEDS");
  if (folder == nullptr) return 0;
  int count = 0;
  for (const core::Bytes& seed : fuzz::seeds())
    platform::write_file(platform::Path(folder) / ("seed-" + std::to_string(++count)), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::try_input({data, size});
  fuzz::stop_when_time_is_up();
  return 0;
}
