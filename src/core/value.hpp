// The tree that stands between structs and file formats, so that each parser library stays in one file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace core {

using Bytes = std::vector<std::uint8_t>;

// Where a value was written, if it came from a text file.
struct Origin {
  std::shared_ptr<const std::string> file;
  int line = 0;
};

struct Member;

class Value {
 public:
  using Array = std::vector<Value>;
  using Object = std::vector<Member>;  // in the order written
  using Data = std::variant<std::monostate, bool, std::int64_t, double, std::string, Bytes, Array, Object>;

  // These are out of line because they are large, and every file that reads fields would repeat them.
  Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  Value(bool truth);
  Value(int number);
  Value(std::int64_t number);
  Value(double number);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Bytes bytes);
  Value(Array elements);
  Value(Object members);

  bool is_null() const { return data.index() == 0; }

  // The content if it is a T, or null.
  template <class T>
  const T* get() const {
    return std::get_if<T>(&data);
  }
  template <class T>
  T* get() {
    return std::get_if<T>(&data);
  }

  // Either kind of number.
  std::optional<double> number() const;
  // "a number", "a table" and so on, for messages.
  std::string_view type_name() const;

  // An object's member, or null.
  const Value* find(std::string_view key) const;
  Value* find(std::string_view key);
  // Adds or replaces a member. Anything but an object becomes an empty one first.
  Value& set(std::string_view key, Value member);

  // An object's member "id", if that is a whole number.
  std::optional<std::int64_t> id() const;

  // What a JSON pointer such as "/heroes/0/health" leads to, or null. In a list, the step "id=7" leads to the
  // element with that id, wherever it has moved to.
  const Value* at(std::string_view pointer) const;
  Value* at(std::string_view pointer);

  // Origins are not compared.
  bool operator==(const Value& other) const;

  Data data;
  Origin origin;
};

struct Member {
  std::string key;
  Value value;
  bool operator==(const Member&) const = default;
};

}  // namespace core
