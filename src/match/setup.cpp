#include "match/setup.hpp"

#include <fmt/format.h>

#include "content/json.hpp"
#include "core/text.hpp"

namespace match {
namespace {

// Text stays text where the default is text. Anything else is read as JSON, which covers numbers, true and
// false and lists; what is not JSON goes on as text, for the decoder to refuse by name.
core::Value typed_like(const core::Value& usual, std::string_view text) {
  if (usual.get<std::string>() != nullptr) return text;
  try {
    return content::parse_json(usual.get<bool>() != nullptr ? core::lower_case(text) : std::string(text));
  } catch (const core::Error&) {
    return text;
  }
}

}  // namespace

core::Value with_assignments(core::Value defaults, const std::vector<std::string>& assignments) {
  std::vector<std::string_view> keys;
  for (const core::Member& member : *defaults.get<core::Value::Object>()) keys.push_back(member.key);
  core::Problems problems;
  for (const std::string_view assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    const std::string key = core::lower_case(core::trimmed(assignment.substr(0, equals)));
    core::Value* value = defaults.find(key);
    if (value == nullptr) {
      problems.push_back({.cause = fmt::format("unknown key '{}'; {}", key, core::suggestion(key, keys))});
    } else if (equals == std::string_view::npos) {
      problems.push_back({.cause = fmt::format("'{0}' needs a value, as in {0}=VALUE", key)});
    } else {
      *value = typed_like(*value, core::trimmed(assignment.substr(equals + 1)));
    }
  }
  if (!problems.empty()) throw core::Error(problems);
  return defaults;
}

}  // namespace match
