#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace core {

// The rows of a grid that is drawn in text. Blank lines above and below are not rows, and nor are spaces at a
// row's end cells.
inline std::vector<std::string_view> rows_of(std::string_view grid) {
  std::vector<std::string_view> rows;
  while (!grid.empty()) {
    const std::string_view line = grid.substr(0, grid.find('\n'));
    grid.remove_prefix(std::min(line.size() + 1, grid.size()));
    const std::string_view row = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (!row.empty() || !rows.empty()) rows.push_back(row);
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

}  // namespace core
