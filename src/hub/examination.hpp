// A replay is judged in a process of its own, so that none can stall, exhaust or crash the hub.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>

#include "match/proof.hpp"

namespace hub {

struct Rations {
  int seconds = 1800;  // of processor time
  int megabytes = 1024;
};

// This program again, as `duskwheel-hub --verify`. Destroying it ends the process.
class Examination {
 public:
  // The machine or its keeper has ended it, through no sure fault of the replay's.
  class Interrupted : public core::Error {
   public:
    using core::Error::Error;
  };

  // Throws an Error if it cannot be started.
  Examination(std::span<const std::uint8_t> replay, const Rations& rations);
  Examination(const Examination&) = delete;
  Examination& operator=(const Examination&) = delete;
  ~Examination();

  // Nothing while it runs. Throws Interrupted, or an Error if the hub itself is broken.
  std::optional<match::Proof> result();

 private:
  // A file with no name. Unlike a pipe, it makes neither side wait for the other.
  struct MemoryFile {
    explicit MemoryFile(std::span<const std::uint8_t> bytes = {});
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    int descriptor;
  };

  match::Proof result_of(int status) const;

  MemoryFile output_;
  std::chrono::steady_clock::time_point deadline_;
  pid_t child_ = 0;
};

// The child's side: puts this process on rations, and prints as JSON what `judge` makes of standard input.
void examine_standard_input(const Rations& rations, const std::function<match::Proof(core::Bytes)>& judge);

}  // namespace hub
