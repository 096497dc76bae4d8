#pragma once

namespace core {

// Working memory that lives in a state so that a steady tick does not allocate. It carries nothing from one
// tick to the next, so copying a state leaves each side its own.
template <class T>
class Scratch {
 public:
  Scratch() = default;
  Scratch(const Scratch& /*other*/) {}
  Scratch(Scratch&&) noexcept = default;
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): nothing is copied.
  Scratch& operator=(const Scratch& /*other*/) { return *this; }
  Scratch& operator=(Scratch&&) noexcept = default;
  ~Scratch() = default;

  T& operator*() { return value_; }
  T* operator->() { return &value_; }

 private:
  T value_{};
};

}  // namespace core
