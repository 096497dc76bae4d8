#include "content/json.hpp"

#include <nlohmann/json.hpp>

#include "content/limits.hpp"
#include "core/problem.hpp"

namespace content {
namespace {

using core::Value;
using Json = nlohmann::ordered_json;

Json to_tree(const Value& value, bool binary) {
  if (const auto* truth = value.get<bool>()) return *truth;
  if (const auto* whole = value.get<std::int64_t>()) return *whole;
  if (const auto* real = value.get<double>()) return *real;
  if (const auto* text = value.get<std::string>()) return *text;
  if (const auto* bytes = value.get<core::Bytes>()) return binary ? Json::binary(*bytes) : Json(*bytes);
  if (const auto* elements = value.get<Value::Array>()) {
    Json::array_t array;
    array.reserve(elements->size());
    for (const Value& element : *elements) array.push_back(to_tree(element, binary));
    return array;
  }
  if (const auto* members = value.get<Value::Object>()) {
    Json::object_t object;
    object.reserve(members->size());
    for (const auto& [key, member] : *members) object.emplace_back(key, to_tree(member, binary));
    return object;
  }
  return nullptr;
}

// Builds a Value as the parser goes, and stops it before deep nesting can overflow the stack or a dense file
// can fill the memory.
class TreeBuilder final : public Json::json_sax_t {
 public:
  Value root;

  bool null() override { return add({}); }
  bool boolean(bool truth) override { return add(truth); }
  bool number_integer(std::int64_t number) override { return add(number); }
  bool number_unsigned(std::uint64_t number) override {
    constexpr auto largest = static_cast<std::uint64_t>(std::numeric_limits<std::int64_t>::max());
    return number > largest ? add(static_cast<double>(number)) : add(static_cast<std::int64_t>(number));
  }
  bool number_float(double number, const std::string& /*text*/) override { return add(number); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(Json::binary_t& bytes) override { return add(core::Bytes(std::move(bytes))); }
  bool start_object(std::size_t /*count*/) override { return open(Value::Object{}); }
  bool start_array(std::size_t /*count*/) override { return open(Value::Array{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    open_.back().get<Value::Object>()->push_back({std::move(name), {}});
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view message = error.what();
    throw core::Error(std::string(message.substr(message.find("] ") + 2)));
  }

 private:
  bool add(Value value) {
    if (++count_ > max_values) throw core::Error("more than " + std::to_string(max_values) + " values");
    if (open_.empty()) {
      root = std::move(value);
    } else if (auto* elements = open_.back().get<Value::Array>()) {
      elements->push_back(std::move(value));
    } else {
      open_.back().get<Value::Object>()->back().value = std::move(value);
    }
    return true;
  }

  bool open(Value container) {
    if (std::ssize(open_) >= max_depth)
      throw core::Error("nested over " + std::to_string(max_depth) + " deep");
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    Value finished = std::move(open_.back());
    open_.pop_back();
    return add(std::move(finished));
  }

  std::vector<Value> open_;
  std::size_t count_ = 0;
};

// A text or byte string of unstated length may hold others like it, and the parser follows those by
// recursion without telling the builder. We never write one.
void refuse_endless_strings(std::span<const std::uint8_t> bytes) {
  std::size_t at = 0;
  while (at < bytes.size()) {
    const unsigned major = bytes[at] >> 5U;
    const unsigned minor = bytes[at] & 0x1FU;
    const bool text = major == 2 || major == 3;
    if (text && minor == 31) throw core::Error("holds a string of unstated length");
    const std::size_t width = minor >= 24 && minor <= 27 ? std::size_t{1} << (minor - 24) : 0;
    std::uint64_t argument = width == 0 ? minor : 0;
    ++at;
    for (std::size_t left = width; left > 0 && at < bytes.size(); --left)
      argument = argument << 8U | bytes[at++];
    if (text) at += static_cast<std::size_t>(std::min<std::uint64_t>(argument, bytes.size()));
  }
}

}  // namespace

std::string to_json(const Value& value) {
  return to_tree(value, false).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Value parse_json(std::string_view text) {
  TreeBuilder builder;
  Json::sax_parse(text.data(), text.data() + text.size(), &builder);
  return std::move(builder.root);
}

core::Bytes to_cbor(const Value& value) {
  return Json::to_cbor(to_tree(value, true));
}

Value parse_cbor(std::span<const std::uint8_t> bytes) {
  refuse_endless_strings(bytes);
  TreeBuilder builder;
  const auto* first = reinterpret_cast<const char*>(bytes.data());
  Json::sax_parse(first, first + bytes.size(), &builder, Json::input_format_t::cbor);
  return std::move(builder.root);
}

}  // namespace content
