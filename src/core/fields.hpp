// One field list per struct drives saving, hashing, inspection and content loading.
#pragma once

#include <algorithm>
#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <cstdint>
#include <glm/fwd.hpp>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

// Lists a struct's fields, after the struct and in its namespace. A field left out, such as a cache, is
// neither saved nor hashed. A trailing underscore is dropped from the key: `class_` is `class` in files.
#define DW_FIELDS(Type, ...)                                                        \
  BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))                                    \
  [[maybe_unused]] constexpr std::string_view described_name(const Type* /*tag*/) { \
    return #Type;                                                                   \
  }

// The same for a struct with no fields.
#define DW_NO_FIELDS(Type) DW_FIELDS(Type, )

// Declares a one-byte enum whose choices are known by name in files. The names are read from the list itself,
// because Boost.Describe stops at 52 and a game has more kinds of event than that.
#define DW_ENUM(Type, ...)                                                      \
  enum class Type : std::uint8_t { __VA_ARGS__ };                               \
  [[maybe_unused]] constexpr std::string_view described_choices(Type /*tag*/) { \
    return #__VA_ARGS__;                                                        \
  }

namespace core {

constexpr std::string_view key_of(std::string_view identifier) {
  return identifier.ends_with('_') ? identifier.substr(0, identifier.size() - 1) : identifier;
}

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { described_choices(T{}); };

// Calls `visit(key, field)` for each listed field, in order.
template <class T, class Visit>
constexpr void for_each_field(T& object, Visit&& visit) {
  using Members = boost::describe::describe_members<std::remove_const_t<T>, boost::describe::mod_public>;
  [&]<template <class...> class List, class... Member>(List<Member...> /*members*/) {
    (visit(key_of(Member::name), object.*Member::pointer), ...);
  }(Members{});
}

// The names of an enum's choices, by value.
template <NamedEnum E>
constexpr auto enum_names = [] {
  std::string_view list = described_choices(E{});
  std::array<std::string_view, std::ranges::count(described_choices(E{}), ',') + 1> names{};
  for (std::string_view& name : names) {
    list.remove_prefix(list.find_first_not_of(", "));
    name = list.substr(0, list.find_first_of(", "));
    list.remove_prefix(name.size());
    name = key_of(name);
  }
  return names;
}();

template <NamedEnum E>
constexpr auto enum_values = [] {
  std::array<E, enum_names<E>.size()> values{};
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<E>(index);
  return values;
}();

template <NamedEnum E>
constexpr std::string_view name_of(E choice) {
  return enum_names<E>[static_cast<std::size_t>(choice)];
}

// The names under which files tell a variant's alternatives apart: those of their structs.
template <class Variant>
constexpr auto alternative_names = []<class... T>(std::variant<T...>* /*tag*/) {
  return std::array<std::string_view, sizeof...(T)>{described_name(static_cast<const T*>(nullptr))...};
}(static_cast<Variant*>(nullptr));

// Makes `variant` hold a default value of its alternative number `index`.
template <class... T>
void emplace_alternative(std::variant<T...>& variant, std::size_t index) {
  std::size_t at = 0;
  ((at++ == index ? void(variant.template emplace<T>()) : void()), ...);
}

// Joins lambdas into one visitor for std::visit.
template <class... Case>
struct Overloaded : Case... {
  using Case::operator()...;
};
template <class... Case>
Overloaded(Case...) -> Overloaded<Case...>;

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Argument>
constexpr bool is_a<Template<Argument...>, Template> = true;

// How many elements a std::array or a GLM vector has; 0 for any other type.
template <class T>
constexpr int fixed_size = 0;
template <class T, std::size_t N>
constexpr int fixed_size<std::array<T, N>> = static_cast<int>(N);
template <glm::length_t N, class T, glm::qualifier Q>
constexpr int fixed_size<glm::vec<N, T, Q>> = N;

}  // namespace core
