#pragma once

#include <map>
#include <string>
#include <vector>

namespace store {

// Something that the player should be told: a key of content/common/text/store.toml, and what fills its
// {placeholders}.
struct Notice {
  std::string key;
  std::map<std::string, std::string> arguments;
  bool operator==(const Notice&) const = default;
};
using Notices = std::vector<Notice>;

}  // namespace store
