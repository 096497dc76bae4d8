// The part of validating a state that its field lists can do alone.
#pragma once

#include <cmath>
#include <string>

#include "core/check.hpp"
#include "core/fields.hpp"
#include "core/problem.hpp"
#include "core/ref.hpp"

namespace core {

// Adds a problem for each Ref that leads nowhere, each number that is not finite, and each fault that a
// struct's own `check` finds. `key` names `object` in the messages.
template <class T>
void audit(const T& object, std::string_view key, const Catalog& catalog, Problems& problems) {
  [[maybe_unused]] const auto report = [&](std::string_view name, const std::string& cause) {
    problems.push_back({.cause = std::string(name) + ": " + cause});
  };
  if constexpr (std::is_floating_point_v<T>) {
    if (!std::isfinite(object)) report(key, "not a finite number");
  } else if constexpr (is_a<T, Ref>) {
    if (object.index >= catalog.ids(T::Target::table).size()) {
      report(key, "refers to no " + std::string(T::Target::table));
    }
  } else if constexpr (is_a<T, std::optional>) {
    if (object) audit(*object, key, catalog, problems);
  } else if constexpr (is_a<T, std::variant>) {
    std::visit([&](const auto& held) { audit(held, key, catalog, problems); }, object);
  } else if constexpr (fixed_size<T> > 0) {
    for (int index = 0; index < fixed_size<T>; ++index) audit(object[index], key, catalog, problems);
  } else if constexpr (is_a<T, std::vector>) {
    for (const auto& element : object) audit(element, key, catalog, problems);
  } else if constexpr (Described<T>) {
    Check that;
    if constexpr (Checked<T>) check(object, that);
    for (const Check::Fault& fault : that.faults()) {
      std::string name(key);
      for_each_field(object, [&](std::string_view field_key, const auto& field) {
        if (static_cast<const void*>(&field) == fault.field) name.append(".").append(field_key);
      });
      report(name, fault.cause);
    }
    for_each_field(object,
                   [&](std::string_view name, const auto& field) { audit(field, name, catalog, problems); });
  }
}

// The same for a game's whole state, whose references lead into `content`.
Problems audit_state(const Described auto& content, const auto& state) {
  Problems problems;
  audit(state, "state", catalog_of(content), problems);
  return problems;
}

}  // namespace core
