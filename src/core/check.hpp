// A struct states its own limits in a function beside it:
//
//   inline void check(const Enemy& enemy, core::Check& that) { that.within(enemy.speed, 0.1, 20); }
//
// The decoder calls it for every struct that it reads, and reports a fault at the field's file and line.
#pragma once

#include <string>
#include <vector>

namespace core {

class Check {
 public:
  struct Fault {
    const void* field;
    std::string cause;
  };

  // `field` is a member of the struct being checked.
  template <class T>
  void holds(const T& field, bool condition, std::string cause) {
    if (!condition) faults_.push_back({&field, std::move(cause)});
  }

  // Both ends included.
  template <class T>
  void within(const T& field, double low, double high) {
    bound(&field, static_cast<double>(field), low, high);
  }

  // For each element of a list, an array or a vector.
  template <class T>
  void all_within(const T& field, double low, double high) {
    if constexpr (requires { field.begin(); }) {
      for (const auto element : field) bound(&field, static_cast<double>(element), low, high);
    } else {
      for (int at = 0; at < T::length(); ++at) bound(&field, static_cast<double>(field[at]), low, high);
    }
  }

  template <class T>
  void not_empty(const T& field) {
    holds(field, !field.empty(), "must not be empty");
  }

  // For a list or a table.
  template <class T>
  void at_most(const T& field, std::size_t entries) {
    bound_size(&field, static_cast<std::size_t>(field.size()), entries);
  }

  const std::vector<Fault>& faults() const { return faults_; }

 private:
  void bound(const void* field, double value, double low, double high);
  void bound_size(const void* field, std::size_t size, std::size_t most);

  std::vector<Fault> faults_;
};

template <class T>
concept Checked = requires(const T& object, Check& that) { check(object, that); };

}  // namespace core
