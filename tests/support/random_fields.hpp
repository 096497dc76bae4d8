// Any struct with a field list, filled at random: for inputs that no sensible player would send.
#pragma once

#include <limits>

#include "core/random.hpp"
#include "core/ref.hpp"
#include "core/value.hpp"

namespace support {

// Mostly small, since those are the indices and ids that exist, but also the extremes and anything between.
template <std::integral T>
T random_whole(core::Random& random) {
  using Limits = std::numeric_limits<T>;
  switch (random.below(8)) {
    case 0: return random.chance(0.5F) ? Limits::min() : Limits::max();
    case 1:
    case 2:
    case 3: return static_cast<T>(core::scramble(random.next()));
    default: return static_cast<T>(random.between(-2, 12));
  }
}

template <class T>
void randomise(T& out, core::Random& random, const core::Catalog& catalog) {
  if constexpr (std::is_same_v<T, bool>) {
    out = random.chance(0.5F);
  } else if constexpr (std::is_integral_v<T>) {
    out = random_whole<T>(random);
  } else if constexpr (core::NamedEnum<T>) {
    out = random.pick(core::enum_values<T>);
  } else if constexpr (core::is_a<T, core::Ref>) {
    // One past the end is among the choices.
    out.index =
        static_cast<std::uint16_t>(random.between(0, static_cast<int>(catalog.ids(T::Target::table).size())));
  } else if constexpr (core::is_a<T, std::optional>) {
    out.reset();
    if (random.chance(0.3F)) randomise(out.emplace(), random, catalog);
  } else if constexpr (core::is_a<T, std::variant>) {
    core::emplace_alternative(out, random.below(std::variant_size_v<T>));
    std::visit([&](auto& held) { randomise(held, random, catalog); }, out);
  } else if constexpr (core::fixed_size<T> > 0) {
    for (int index = 0; index < core::fixed_size<T>; ++index) randomise(out[index], random, catalog);
  } else if constexpr (core::is_a<T, std::vector> || std::is_same_v<T, std::string>) {
    out.resize(random.below(5));
    for (auto& element : out) randomise(element, random, catalog);
  } else {
    static_assert(core::Described<T>, "an input holds whole numbers, choices and structs of those");
    core::for_each_field(out,
                         [&](std::string_view /*key*/, auto& field) { randomise(field, random, catalog); });
  }
}

// Picks one number, list or name somewhere in a saved state, and gives it another value.
inline void spoil(core::Value& value, core::Random& random) {
  auto* members = value.get<core::Value::Object>();
  auto* elements = value.get<core::Value::Array>();
  if (members != nullptr && !members->empty())
    return spoil((*members)[random.below(static_cast<int>(members->size()))].value, random);
  if (elements != nullptr && !elements->empty()) {
    if (random.chance(0.1F)) return elements->resize(random.chance(0.5F) ? 0 : elements->size() - 1);
    return spoil((*elements)[random.below(static_cast<int>(elements->size()))], random);
  }
  if (value.get<double>() != nullptr) {
    value = random.pick(std::array{0.0, -1.0, 1e-30, 1e6, -1e6, 1e29});
  } else if (const auto* truth = value.get<bool>()) {
    value = !*truth;
  } else {
    value = random_whole<int>(random);
  }
}

}  // namespace support
