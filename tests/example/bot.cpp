#include "example/bot.hpp"

namespace fireflies {
namespace {

constexpr std::array<float, 3> wobble_by_level{2.0F, 1.0F, 0.1F};

}  // namespace

Bot::Bot(core::BotLevel level, core::Seat seat, core::Seed seed)
    : seat_(seat),
      wobble_(wobble_by_level[static_cast<int>(level)]),
      random_(core::Random::from(seed, 1 + seat)) {}

Input Bot::play(const Content& content, const State& state) {
  const auto* meadow = std::get_if<Meadow>(&state.activity);
  return meadow != nullptr ? chase(*meadow) : shop(content, state);
}

Input Bot::chase(const Meadow& meadow) {
  if (meadow.fireflies.empty()) return {};
  const core::Vec2 here = meadow.walkers[seat_];
  const auto distance = [&](const Firefly& firefly) { return glm::distance(firefly.position, here); };
  const Firefly& nearest = *std::ranges::min_element(meadow.fireflies, {}, distance);
  const float angle = core::angle_of(nearest.position - here) + random_.range(-wobble_, wobble_);
  const core::Vec2 stick = core::direction(angle) * stick_steps;
  return {.stick = {static_cast<std::int16_t>(core::round_to_int(stick.x)),
                    static_cast<std::int16_t>(core::round_to_int(stick.y))}};
}

Input Bot::shop(const Content& content, const State& state) const {
  for (const core::Ref<Charm> charm : content.charm.refs()) {
    if (!Fireflies::refusal(content, state, seat_, Buy{charm})) return {.command = Buy{charm}};
  }
  return {.command = Leave{}};
}

}  // namespace fireflies
