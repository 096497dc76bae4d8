// What content and saved states may hold. Within these limits no step can overflow or hang.
#include "core/audit.hpp"
#include "example/fireflies.hpp"

namespace fireflies {
namespace {

constexpr int most_nights = 1000;
constexpr float widest_meadow = 100;

}  // namespace

void check(const Charm& charm, core::Check& that) {
  that.within(charm.price, 1, jar_size);
  that.within(charm.reach, 0, 5);
  that.within(charm.speed, 0, 5);
}

void check(const Night& night, core::Check& that) {
  that.within(night.seconds, 1, 600);
  that.within(night.fireflies, 1, 100);
  that.within(night.radius, 1, widest_meadow);
  that.within(night.walk_speed, 0.1, 20);
  that.within(night.reach, 0.1, 5);
}

void check(const Setup& setup, core::Check& that) {
  that.within(setup.nights, 1, most_nights);
}

void check(const Friend& who, core::Check& that) {
  that.within(who.jar, 0, jar_size);
}

void check(const Firefly& firefly, core::Check& that) {
  that.all_within(firefly.position, -2 * widest_meadow, 2 * widest_meadow);
}

void check(const Meadow& meadow, core::Check& that) {
  that.within(meadow.ticks_left, 1, 600 * core::ticks_per_second);
  for (const core::Vec2 walker : meadow.walkers) {
    that.holds(meadow.walkers, glm::length(walker) <= 2 * widest_meadow, "outside the meadow");
  }
}

void check(const State& state, core::Check& that) {
  that.within(state.nights_done, 0, most_nights);
}

core::Problems Fireflies::validate(const Content& content, const State& state) {
  return core::audit_state(content, state);
}

// A night that has become shorter cannot have more left than its whole length.
void Fireflies::adapt(const Content& content, State& state) {
  if (auto* meadow = std::get_if<Meadow>(&state.activity)) {
    meadow->ticks_left = std::min(meadow->ticks_left, core::to_ticks(content.night.seconds));
  }
}

}  // namespace fireflies
