// Turns any struct with a field list into a Value, keyed by name.
#pragma once

#include "core/fields.hpp"
#include "core/ref.hpp"
#include "core/value.hpp"

namespace core {

// `catalog` must hold every table that a Ref in `object` refers to.
template <class T>
Value encode(const T& object, const Catalog& catalog = {}) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string> || std::is_same_v<T, Bytes> ||
                std::is_same_v<T, Value>) {
    return Value(object);
  } else if constexpr (std::is_integral_v<T>) {
    return Value(static_cast<std::int64_t>(object));
  } else if constexpr (std::is_floating_point_v<T>) {
    return Value(static_cast<double>(object));
  } else if constexpr (NamedEnum<T>) {
    return Value(name_of(object));
  } else if constexpr (is_a<T, Ref>) {
    // A command may name an entry that does not exist; it is refused, but still recorded.
    const auto& ids = catalog.ids(T::Target::table);
    return object.index < ids.size() ? Value(ids[object.index]) : Value(int{object.index});
  } else if constexpr (is_a<T, Link>) {
    return Value(object.id);
  } else if constexpr (is_a<T, std::optional>) {
    return object ? encode(*object, catalog) : Value();
  } else if constexpr (is_a<T, std::variant>) {
    Value tagged;
    tagged.set(alternative_names<T>[object.index()],
               std::visit([&](const auto& held) { return encode(held, catalog); }, object));
    return tagged;
  } else if constexpr (fixed_size<T> > 0) {
    Value::Array elements;
    elements.reserve(fixed_size<T>);
    for (int index = 0; index < fixed_size<T>; ++index) elements.push_back(encode(object[index], catalog));
    return elements;
  } else if constexpr (is_a<T, std::vector>) {
    Value::Array elements;
    elements.reserve(object.size());
    for (const auto& element : object) elements.push_back(encode(element, catalog));
    return elements;
  } else if constexpr (is_a<T, std::map>) {
    Value::Object members;
    for (const auto& [key, element] : object) members.push_back({key, encode(element, catalog)});
    return members;
  } else {
    static_assert(Described<T>, "this type needs DW_FIELDS");
    Value::Object members;
    for_each_field(object, [&](std::string_view key, const auto& field) {
      members.push_back({std::string(key), encode(field, catalog)});
    });
    return members;
  }
}

}  // namespace core
