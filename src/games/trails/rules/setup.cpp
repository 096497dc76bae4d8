#include "games/trails/rules/setup.hpp"

#include "core/text.hpp"

namespace trails {

void decode_custom(const core::Value& value, StageChoice& choice, core::Decoder& decoder) {
  choice = {};
  if (value.get<core::Value::Object>() == nullptr) {
    const auto* id = value.get<std::string>();
    if (id == nullptr || !core::same_ignoring_case(*id, "all")) decoder.read(value, choice.known);
    return;
  }
  core::for_each_field(choice, [&](std::string_view key, auto& field) {
    if (const core::Value* given = value.find(key)) decoder.read(*given, field);
  });
}

void check(const Setup& setup, core::Check& that) {
  that.holds(setup.career, !setup.career || !setup.is_one_stage(), "does not go with a single stage");
}

}  // namespace trails
