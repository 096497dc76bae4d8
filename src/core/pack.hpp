// A struct's fields as bare little-endian bytes, the same on every platform. They carry no names, so they
// suit hashes and snapshots between equal builds, and never files.
#pragma once

#include <bit>
#include <cmath>
#include <cstring>
#include <span>

#include "core/fields.hpp"
#include "core/problem.hpp"
#include "core/ref.hpp"
#include "core/value.hpp"

namespace core {

static_assert(std::endian::native == std::endian::little);

using Hash = std::uint64_t;

Hash hash_bytes(std::span<const std::uint8_t> bytes);
// Sixteen hexadecimal digits.
std::string to_hex(Hash hash);

void append_bytes(Bytes& out, const void* source, std::size_t size);

template <class T>
void pack(const T& object, Bytes& out) {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    // Only a 32-bit build, such as the browser's, can tell these from the 64-bit types.
    static_assert(sizeof(T) == 8 || !(std::is_same_v<T, long> || std::is_same_v<T, unsigned long>),
                  "size_t and long differ between machines");
    append_bytes(out, &object, sizeof object);
  } else if constexpr (is_a<T, Ref>) {
    pack(object.index, out);
  } else if constexpr (is_a<T, Link>) {
    pack(object.id, out);
  } else if constexpr (is_a<T, Table>) {
    pack(object.ids, out);
    pack(object.entries, out);
  } else if constexpr (is_a<T, std::optional>) {
    pack(object.has_value(), out);
    if (object) pack(*object, out);
  } else if constexpr (is_a<T, std::variant>) {
    pack(static_cast<std::uint8_t>(object.index()), out);
    std::visit([&](const auto& held) { pack(held, out); }, object);
  } else if constexpr (fixed_size<T> > 0) {
    for (int index = 0; index < fixed_size<T>; ++index) pack(object[index], out);
  } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Bytes>) {
    pack(static_cast<std::uint32_t>(object.size()), out);
    append_bytes(out, object.data(), object.size());
  } else if constexpr (is_a<T, std::vector>) {
    pack(static_cast<std::uint32_t>(object.size()), out);
    for (const auto& element : object) pack(element, out);
  } else {
    static_assert(Described<T>, "this type needs DW_FIELDS");
    for_each_field(object, [&](std::string_view /*key*/, const auto& field) { pack(field, out); });
  }
}

template <class T>
Bytes packed(const T& object) {
  Bytes bytes;
  pack(object, bytes);
  return bytes;
}

template <class T>
Hash hash_of(const T& object) {
  return hash_bytes(packed(object));
}

// Reads `out` from the front of `in`, and throws an Error if the bytes cannot be a T.
template <class T>
void unpack(std::span<const std::uint8_t>& in, T& out) {
  const auto small = [&](std::size_t count) {
    std::uint8_t byte = 0;
    if constexpr (!std::is_same_v<T, std::uint8_t>) unpack(in, byte);
    if (byte >= count) throw Error("the data holds a choice that does not exist");
    return byte;
  };
  if constexpr (std::is_same_v<T, bool>) {
    out = small(2) == 1;
  } else if constexpr (NamedEnum<T>) {
    out = static_cast<T>(small(enum_names<T>.size()));
  } else if constexpr (std::is_arithmetic_v<T>) {
    if (in.size() < sizeof out) throw Error("the data ends early");
    std::memcpy(&out, in.data(), sizeof out);
    in = in.subspan(sizeof out);
    if (!std::isfinite(static_cast<double>(out))) throw Error("the data holds a number that is not finite");
  } else if constexpr (is_a<T, Ref>) {
    unpack(in, out.index);
  } else if constexpr (is_a<T, std::optional>) {
    out.reset();
    if (small(2) == 1) unpack(in, out.emplace());
  } else if constexpr (is_a<T, std::variant>) {
    emplace_alternative(out, small(std::variant_size_v<T>));
    std::visit([&](auto& held) { unpack(in, held); }, out);
  } else if constexpr (fixed_size<T> > 0) {
    for (int index = 0; index < fixed_size<T>; ++index) unpack(in, out[index]);
  } else if constexpr (std::is_same_v<T, std::string> || is_a<T, std::vector>) {
    std::uint32_t count = 0;
    unpack(in, count);
    if (count > in.size()) throw Error("the data ends early");
    // One at a time: a count that lies must not claim more memory than the bytes behind it fill.
    for (out.clear(); count > 0; --count) {
      out.push_back({});
      unpack(in, out.back());
    }
  } else {
    for_each_field(out, [&](std::string_view /*key*/, auto& field) { unpack(in, field); });
  }
}

}  // namespace core
