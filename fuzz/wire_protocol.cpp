// The wire protocol with the example game, which is quick enough to try the protocol itself in depth.
#include "example/fireflies.hpp"
#include "wire.hpp"

namespace {

using fireflies::Fireflies;

const match::Match<Fireflies>& under_way() {
  static const auto rules = match::Rulebook<Fireflies>::load(fuzz::example_library());
  static const match::Match<Fireflies> played(rules, fireflies::Setup{}, 1);
  return played;
}

}  // namespace

std::vector<core::Bytes> fuzz::seeds() {
  return wire::seeds(under_way());
}

void fuzz::try_input(std::span<const std::uint8_t> input) {
  wire::try_input(under_way(), input);
}
