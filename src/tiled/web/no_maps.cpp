// The WebAssembly build has no XML parser, zlib or zstd.
#include "tiled/map.hpp"

std::optional<tiled::Map> tiled::read_map(const std::string& path, const content::ReadFile& /*read*/,
                                          core::Problems& problems) {
  problems.push_back({path, 0, "the WebAssembly build reads no Tiled maps; the desktop program does"});
  return std::nullopt;
}
