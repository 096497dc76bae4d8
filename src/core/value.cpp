#include "core/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace core {
namespace {

std::string unescape_pointer_step(std::string_view step) {
  std::string key;
  for (std::size_t at = 0; at < step.size(); ++at) {
    const bool escape = step[at] == '~' && at + 1 < step.size();
    key += !escape ? step[at] : step[++at] == '1' ? '/' : '~';
  }
  return key;
}

const Value* child_of(const Value& parent, std::string_view step) {
  const auto* elements = parent.get<Value::Array>();
  if (elements == nullptr) return parent.find(unescape_pointer_step(step));
  const bool by_id = step.starts_with("id=");
  if (by_id) step.remove_prefix(3);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), number);
  if (error != std::errc{} || end != step.data() + step.size()) return nullptr;
  if (!by_id)
    return number >= 0 && number < std::ssize(*elements) ? &(*elements)[static_cast<std::size_t>(number)]
                                                         : nullptr;
  const auto found = std::ranges::find(*elements, number, &Value::id);
  return found == elements->end() ? nullptr : &*found;
}

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(bool truth) : data(truth) {}
Value::Value(int number) : data(std::int64_t{number}) {}
Value::Value(std::int64_t number) : data(number) {}
Value::Value(double number) : data(number) {}
Value::Value(const char* text) : data(std::string(text)) {}
Value::Value(std::string_view text) : data(std::string(text)) {}
Value::Value(std::string text) : data(std::move(text)) {}
Value::Value(Bytes bytes) : data(std::move(bytes)) {}
Value::Value(Array elements) : data(std::move(elements)) {}
Value::Value(Object members) : data(std::move(members)) {}

std::optional<double> Value::number() const {
  if (const auto* whole = get<std::int64_t>()) return static_cast<double>(*whole);
  if (const auto* real = get<double>()) return *real;
  return std::nullopt;
}

std::string_view Value::type_name() const {
  constexpr std::array<std::string_view, std::variant_size_v<Data>> names{
      "nothing", "true or false", "a whole number", "a number", "text", "bytes", "a list", "a table"};
  return names[data.index()];
}

const Value* Value::find(std::string_view key) const {
  const auto* members = get<Object>();
  if (members == nullptr) return nullptr;
  const auto found = std::ranges::find(*members, key, &Member::key);
  return found == members->end() ? nullptr : &found->value;
}

Value* Value::find(std::string_view key) {
  return const_cast<Value*>(std::as_const(*this).find(key));
}

Value& Value::set(std::string_view key, Value member) {
  if (Value* existing = find(key)) return *existing = std::move(member);
  if (get<Object>() == nullptr) data = Object{};
  get<Object>()->push_back({std::string(key), std::move(member)});
  return get<Object>()->back().value;
}

std::optional<std::int64_t> Value::id() const {
  const Value* member = find("id");
  const auto* number = member != nullptr ? member->get<std::int64_t>() : nullptr;
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

const Value* Value::at(std::string_view pointer) const {
  const Value* reached = this;
  while (reached != nullptr && !pointer.empty()) {
    if (pointer.front() != '/') return nullptr;
    const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
    reached = child_of(*reached, pointer.substr(1, end - 1));
    pointer.remove_prefix(end);
  }
  return reached;
}

Value* Value::at(std::string_view pointer) {
  return const_cast<Value*>(std::as_const(*this).at(pointer));
}

bool Value::operator==(const Value& other) const {
  return data == other.data;
}

}  // namespace core
