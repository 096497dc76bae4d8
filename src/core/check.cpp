#include "core/check.hpp"

#include <fmt/format.h>

namespace core {

void Check::bound(const void* field, double value, double low, double high) {
  // Compared as floats, or a field written as 0.1 would fall just outside a limit of 0.1.
  const auto rounded = [](double x) { return std::abs(x) < 1e6 ? double{static_cast<float>(x)} : x; };
  if (rounded(value) >= rounded(low) && rounded(value) <= rounded(high)) return;
  faults_.push_back({field, fmt::format("{:.7g} is out of range ({:.7g} to {:.7g})", value, low, high)});
}

void Check::bound_size(const void* field, std::size_t size, std::size_t most) {
  if (size > most) faults_.push_back({field, fmt::format("has more than {} entries", most)});
}

}  // namespace core
