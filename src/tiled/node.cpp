#include "tiled/node.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "core/text.hpp"
#include "tiled/limits.hpp"

namespace tiled {

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::u32string letters = core::to_utf32(text.substr(0, 4 * longest + 4));
  return "'" + core::to_utf8(letters.substr(0, longest)) + (letters.size() > longest ? "...'" : "'");
}

std::optional<double> number_in(const core::Value& value) {
  const auto* written = value.get<std::string>();
  if (written == nullptr) return value.number();
  const std::string_view text = core::trimmed(*written);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

Node::Node(const core::Value& value, const core::Origin& origin, std::string place)
    : value_(&value), origin_(value.origin.file ? value.origin : origin), place_(std::move(place)) {
  if (value.get<core::Value::Object>() == nullptr)
    fail(fmt::format("expected a table, found {}", value.type_name()));
}

Node Node::child(const core::Value& value, std::string place) const {
  if (place.empty()) place = place_;
  return {value, origin_, std::move(place)};
}

void Node::fail(std::string_view cause) const {
  throw Fault(
      {*origin_.file, origin_.line, fmt::format("{}{}{}", place_, place_.empty() ? "" : ": ", cause)});
}

const core::Value* Node::find(std::string_view key) const {
  const core::Value* found = value_->find(key);
  return found == nullptr || found->is_null() ? nullptr : found;
}

std::string Node::text(std::string_view key) const {
  const core::Value* found = find(key);
  if (found == nullptr) return {};
  const auto* text = found->get<std::string>();
  if (text == nullptr) fail(fmt::format("'{}' must be text, and is {}", key, found->type_name()));
  if (text->size() > max_text_bytes) fail(fmt::format("'{}' is over {} bytes", key, max_text_bytes));
  return *text;
}

std::span<const core::Value> Node::list(std::string_view key) const {
  const core::Value* found = find(key);
  if (found == nullptr) return {};
  const auto* elements = found->get<core::Value::Array>();
  if (elements == nullptr) fail(fmt::format("'{}' must be a list, and is {}", key, found->type_name()));
  return *elements;
}

std::optional<double> Node::number(std::string_view key, double low, double high) const {
  const core::Value* found = find(key);
  if (found == nullptr) return std::nullopt;
  const std::optional<double> number = number_in(*found);
  if (!number) {
    const auto* text = found->get<std::string>();
    fail(fmt::format("'{}' must be a number, and is {}", key,
                     text != nullptr ? in_quotes(*text) : std::string(found->type_name())));
  }
  if (*number < low || *number > high)
    fail(fmt::format("'{}' is {}, which is out of range ({} to {})", key, *number, low, high));
  return number;
}

std::optional<int> Node::whole(std::string_view key, int low, int high) const {
  const std::optional<double> found = number(key, low, high);
  if (!found) return std::nullopt;
  if (std::floor(*found) != *found) fail(fmt::format("'{}' must be a whole number, and is {}", key, *found));
  return static_cast<int>(*found);
}

int Node::required(std::string_view key, int low, int high) const {
  const std::optional<int> found = whole(key, low, high);
  if (!found) fail(fmt::format("'{}' is missing", key));
  return *found;
}

bool Node::flag(std::string_view key) const {
  const core::Value* found = find(key);
  return found != nullptr && (*found == core::Value(true) || *found == "true" || number_in(*found) == 1.0);
}

core::Vec2 Node::pixels(std::string_view x, std::string_view y, core::Vec2 usual) const {
  constexpr double furthest = double{max_coordinate} * max_tile_side;
  return {static_cast<float>(number(x, -furthest, furthest).value_or(usual.x)),
          static_cast<float>(number(y, -furthest, furthest).value_or(usual.y))};
}

// Tiled 1.9 alone writes `class`. Before 1.2, its JSON had a table of properties.
Traits Node::traits() const {
  Traits traits{text("class"), {}};
  if (traits.type.empty()) traits.type = text("type");
  const auto add = [&](const Node& holder, std::string name, const core::Value* value) {
    if (traits.properties.size() == max_properties)
      fail(fmt::format("has over {} properties", max_properties));
    const auto* text = value != nullptr ? value->get<std::string>() : nullptr;
    if (name.size() + (text != nullptr ? text->size() : 0) > max_text_bytes)
      holder.fail(fmt::format("the property {} is over {} bytes", in_quotes(name), max_text_bytes));
    const bool plain =
        text != nullptr || (value != nullptr && (value->number() || value->get<bool>() != nullptr));
    traits.properties.push_back({std::move(name), plain ? *value : core::Value("")});
    traits.properties.back().value.origin = holder.origin();
  };
  const core::Value* given = find("properties");
  if (const auto* table = given != nullptr ? given->get<core::Value::Object>() : nullptr) {
    for (const auto& [name, value] : *table) add(*this, name, &value);
    return traits;
  }
  for (const core::Value& each : list("properties")) {
    const Node property = child(each);
    add(property, property.text("name"), property.find("value"));
  }
  return traits;
}

}  // namespace tiled
