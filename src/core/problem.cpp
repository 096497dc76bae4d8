#include "core/problem.hpp"

namespace core {

std::string to_string(const Problem& problem) {
  if (problem.file.empty()) return problem.cause;
  const std::string line = problem.line > 0 ? ":" + std::to_string(problem.line) : "";
  return problem.file + line + ": " + problem.cause;
}

std::string to_string(const Problems& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += (lines.empty() ? "" : "\n") + to_string(problem);
  return lines;
}

}  // namespace core
