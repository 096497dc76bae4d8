// The wire protocol with Siege's inputs and states.
#include "games/siege/rules/siege.hpp"
#include "wire.hpp"

namespace {

using siege::Siege;

const match::Rulebook<Siege>& rules() {
  static const auto loaded =
      match::Rulebook<Siege>::load(store::install(DUSKWHEEL_SOURCE "/content", {}, {}).library);
  return loaded;
}

// In the thick of a fight, so that every list in it has something.
const match::Match<Siege>& under_way() {
  static const match::Match<Siege> played = [] {
    match::Match<Siege> match(rules(), siege::Setup{.players = 2, .round = 4, .horde = 12}, 1);
    siege::Input fighting;
    fighting.hold(siege::Button::attack);
    for (int tick = 0; tick < 600; ++tick) match.step(std::array{fighting, fighting});
    return match;
  }();
  return played;
}

}  // namespace

std::vector<core::Bytes> fuzz::seeds() {
  return wire::seeds(under_way());
}

void fuzz::try_input(std::span<const std::uint8_t> input) {
  wire::try_input(under_way(), input);
}
