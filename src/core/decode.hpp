// Fills any struct with a field list from a Value, and lists everything that is wrong on the way.
#pragma once

#include <limits>
#include <span>

#include "core/check.hpp"
#include "core/fields.hpp"
#include "core/problem.hpp"
#include "core/ref.hpp"
#include "core/value.hpp"

namespace core {

// A part of a saved state that names content which is not installed. `path` is a JSON pointer: to the list
// that the thing was taken out of, or to the reference that `stand_in` now fills.
struct Dormant {
  std::string path;
  Value value;
  std::string stand_in;
};
DW_FIELDS(Dormant, path, value, stand_in)

// Puts dormant things back into a saved state, before it is decoded again.
void wake(Value& state, const std::vector<Dormant>& dormant);

// The words of "a, b, c", for a list that the command line gives as text.
Value::Array split_at_commas(std::string_view text);

// A struct with `static constexpr bool can_lie_dormant = true` leaves its list while its content is missing.
template <class T>
concept CanLieDormant = T::can_lie_dormant;

class Decoder {
 public:
  // What the lists and tables of one document may take. An empty table is a byte in a file, and a whole
  // struct in memory.
  static constexpr std::size_t max_claimed_bytes = 128U << 20U;

  // What people wrote is held to more than what the program saved: an unknown key or id is a mistake. In a
  // save the key is skipped and the thing lies dormant.
  enum class Source { authored, saved };

  Decoder(const Catalog& catalog, Source source) : catalog_(catalog), source_(source) {}

  // Fields that `value` leaves out or gets wrong keep what `out` had. A type with a syntax of its own
  // provides `void decode_custom(const Value&, T&, Decoder&)`.
  template <class T>
  void read(const Value& value, T& out);

  void fail(const Value& where, std::string_view cause);
  // The content of `value`, or null after reporting that it is not `wanted`.
  template <class T>
  const T* expect(const Value& value, std::string_view wanted) {
    const T* content = value.get<T>();
    if (content == nullptr) wrong_type(value, wanted);
    return content;
  }

  Problems problems;
  std::vector<Dormant> dormant;

 private:
  struct Step {
    std::string_view key;
    int index = -1;
    const Value* element = nullptr;  // of a list that may change its order
  };
  // A field of the struct being read.
  struct Slot {
    std::string_view key;
    void* field;
    void (*read)(Decoder&, const Value&, void*);
    bool required;
  };

  template <class T>
  void read_at(Step step, const Value& value, T& out) {
    path_.push_back(step);
    read(value, out);
    path_.pop_back();
  }

  template <class T>
  void read_list(const Value& value, std::vector<T>& out);
  template <class T>
  void read_struct(const Value& value, T& out);

  // Reports it, if there is no room left for that many elements of that size.
  bool claim(const Value& where, std::size_t count, std::size_t size);
  void wrong_type(const Value& value, std::string_view wanted);
  std::optional<std::int64_t> read_whole(const Value& value, std::int64_t low, std::int64_t high);
  std::optional<double> read_real(const Value& value);
  std::optional<std::size_t> read_choice(const Value& where, std::string_view name,
                                         std::span<const std::string_view> names);
  std::optional<std::size_t> read_id(const Value& value, std::string_view table);
  const Value::Array* read_fixed(const Value& value, int size);
  void read_slots(const Value& value, std::span<const Slot> slots);
  void report(const Value& value, std::span<const Slot> slots, const Check& check);
  std::string pointer() const;

  const Catalog& catalog_;
  Source source_;
  std::vector<Step> path_;
  std::size_t claimed_ = 0;
};

template <class T>
void Decoder::read(const Value& value, T& out) {
  if constexpr (requires { decode_custom(value, out, *this); }) {
    decode_custom(value, out, *this);
  } else if constexpr (std::is_same_v<T, Value>) {
    out = value;
  } else if constexpr (std::is_same_v<T, bool>) {
    if (const auto* truth = expect<bool>(value, "true or false")) out = *truth;
  } else if constexpr (std::is_same_v<T, std::string>) {
    if (const auto* text = expect<std::string>(value, "text in quotes")) out = *text;
  } else if constexpr (std::is_same_v<T, Bytes>) {
    if (const auto* bytes = expect<Bytes>(value, "bytes")) out = *bytes;
  } else if constexpr (std::is_integral_v<T>) {
    // An unsigned 64-bit number travels as the signed one with the same bits.
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
    if (const auto whole = read_whole(value, Limits::min(), Limits::max())) out = static_cast<T>(*whole);
  } else if constexpr (std::is_floating_point_v<T>) {
    if (const auto real = read_real(value)) out = static_cast<T>(*real);
  } else if constexpr (NamedEnum<T>) {
    const auto* name = expect<std::string>(value, "a name in quotes");
    if (name == nullptr) return;
    if (const auto choice = read_choice(value, *name, enum_names<T>)) out = static_cast<T>(*choice);
  } else if constexpr (is_a<T, Ref>) {
    if (const auto index = read_id(value, T::Target::table)) out.index = static_cast<std::uint16_t>(*index);
  } else if constexpr (is_a<T, Link>) {
    if (expect<std::string>(value, "an id in quotes") == nullptr) return;
    if (const auto index = read_id(value, T::Target::table)) out.id = catalog_.ids(T::Target::table)[*index];
  } else if constexpr (is_a<T, std::optional>) {
    if (value.is_null()) return out.reset();
    read(value, out ? *out : out.emplace());
  } else if constexpr (is_a<T, std::variant>) {
    const auto* tagged = value.get<Value::Object>();
    if (tagged == nullptr || tagged->size() != 1) return wrong_type(value, "a table with one key");
    const Member& only = tagged->front();
    const auto choice = read_choice(value, only.key, alternative_names<T>);
    if (!choice) return;
    emplace_alternative(out, *choice);
    std::visit([&](auto& held) { this->read_at({only.key}, only.value, held); }, out);
  } else if constexpr (fixed_size<T> > 0) {
    const auto* elements = read_fixed(value, fixed_size<T>);
    if (elements == nullptr) return;
    for (int index = 0; index < fixed_size<T>; ++index) read_at({{}, index}, (*elements)[index], out[index]);
  } else if constexpr (is_a<T, std::vector>) {
    read_list(value, out);
  } else if constexpr (is_a<T, std::map> || is_a<T, Table>) {
    const auto* members = expect<Value::Object>(value, "a table");
    if (members == nullptr) return;
    for (const auto& [key, member] : *members) {
      if constexpr (is_a<T, Table>) {
        if (!claim(value, 1, sizeof(typename T::Entry))) return;
        out.ids.push_back(key);
        read_at({key}, member, out.entries.emplace_back());
      } else {
        if (!claim(value, 1, sizeof(typename T::value_type))) return;
        read_at({key}, member, out[key]);
      }
    }
  } else {
    static_assert(Described<T>, "this type needs DW_FIELDS");
    read_struct(value, out);
  }
}

template <class T>
void Decoder::read_list(const Value& value, std::vector<T>& out) {
  const auto* elements = expect<Value::Array>(value, "a list");
  if (elements == nullptr || !claim(value, elements->size(), sizeof(T))) return;
  out.clear();
  for (const Value& element : *elements) {
    const std::size_t dormant_before = dormant.size();
    const int index = static_cast<int>(out.size());
    read_at({{}, index, &element}, element, out.emplace_back());
    if (CanLieDormant<T> && dormant.size() > dormant_before) {
      out.pop_back();
      dormant.resize(dormant_before);
      dormant.push_back({pointer(), element, {}});
    }
  }
}

template <class T>
void Decoder::read_struct(const Value& value, T& out) {
  using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
  std::array<Slot, boost::mp11::mp_size<Members>::value> slots{};
  [[maybe_unused]] std::size_t next = 0;
  for_each_field(out, [&]<class Field>(std::string_view key, Field& field) {
    const auto read_field = [](Decoder& decoder, const Value& member, void* address) {
      decoder.read(member, *static_cast<Field*>(address));
    };
    slots[next++] = {key, &field, read_field, is_a<Field, Ref>};
  });
  read_slots(value, slots);
  if constexpr (Checked<T>) {
    Check that;
    check(std::as_const(out), that);
    report(value, slots, that);
  }
}

// Decodes all of `value`, or throws an Error that lists what is wrong.
template <class T>
T decode(const Value& value, Decoder::Source source, const Catalog& catalog = {}) {
  Decoder decoder(catalog, source);
  T out{};
  decoder.read(value, out);
  if (!decoder.problems.empty()) throw Error(decoder.problems);
  return out;
}

}  // namespace core
