#pragma once

#include <span>

#include "tiled/map.hpp"

namespace tiled {

// Ends the reading of a map.
class Fault : public core::Error {
 public:
  explicit Fault(core::Problem found) : core::Error(core::to_string(found)), problem(std::move(found)) {}

  core::Problem problem;
};

// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// A table in the shape of Tiled's JSON, and where it is. Whatever is wrong in it throws a Fault. A number may
// be written as text, as it is in XML.
class Node {
 public:
  Node(const core::Value& value, const core::Origin& origin, std::string place);

  // `place` is kept unless another is given.
  Node child(const core::Value& value, std::string place = {}) const;
  [[noreturn]] void fail(std::string_view cause) const;

  // Null if it is absent.
  const core::Value* find(std::string_view key) const;
  // These are empty if it is absent.
  std::string text(std::string_view key) const;
  std::span<const core::Value> list(std::string_view key) const;
  std::optional<double> number(std::string_view key, double low, double high) const;
  std::optional<int> whole(std::string_view key, int low, int high) const;
  int required(std::string_view key, int low, int high) const;
  bool flag(std::string_view key) const;
  // Two lengths in pixels, each `usual` unless given.
  core::Vec2 pixels(std::string_view x, std::string_view y, core::Vec2 usual = {}) const;
  Traits traits() const;

  const core::Origin& origin() const { return origin_; }
  const std::string& place() const { return place_; }

 private:
  const core::Value* value_;
  core::Origin origin_;
  std::string place_;
};

// The number in a value or in its text.
std::optional<double> number_in(const core::Value& value);

}  // namespace tiled
