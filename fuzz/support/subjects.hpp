// For a target that reads files. It includes this in place of fuzzer.hpp, and defines `subjects`.
#pragma once

#include "fuzzer.hpp"
#include "support/subject.hpp"

namespace fuzz {

std::vector<Subject> subjects();

inline Workbench& workbench() {
  static Workbench made(subjects());
  return made;
}

std::vector<core::Bytes> seeds() {
  return workbench().seeds();
}

void try_input(std::span<const std::uint8_t> input) {
  workbench().try_input(input);
}

}  // namespace fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  const core::Bytes next = fuzz::workbench().mutated({data, size}, seed);
  if (next.size() > max_size) return size;
  std::ranges::copy(next, data);
  return next.size();
}
