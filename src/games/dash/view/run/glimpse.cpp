#include "games/dash/view/run/glimpse.hpp"

namespace dash {
namespace {

// The run of a tick ago, unless that was another run or a replay has leapt.
const Run& run_before(const Instant& instant) {
  constexpr Span longest_step = 5000;
  const Level& level = *instant.now.now<Level>();
  const auto* before = instant.before.now<Level>();
  if (before == nullptr || before->run() == nullptr || before->sections != level.sections)
    return *level.run();
  const bool follows = std::abs(level.run()->runner.at - before->run()->runner.at) < longest_step;
  return follows ? *before->run() : *level.run();
}

Vec3 feet_of(const Run& run) {
  return {run.runner.x, run.runner.y, 0};
}

}  // namespace

Glimpse::Glimpse(const Content& rules, const Instant& instant)
    : content(rules),
      level(*instant.now.now<Level>()),
      run(*level.run()),
      earlier_(run_before(instant)),
      share_(instant.share),
      at(earlier_.runner.at + to_span(to_metres(run.runner.at - earlier_.runner.at) * share_)),
      feet(core::mix(feet_of(earlier_), feet_of(run), share_)),
      velocity(Vec2(feet_of(run) - feet_of(earlier_)) / core::tick_seconds),
      speed(to_metres(run.runner.at - earlier_.runner.at) / core::tick_seconds),
      age(core::to_seconds(run.age) + share_ * core::tick_seconds),
      gap(core::mix(to_metres(earlier_.gap), to_metres(run.gap), share_)),
      bend(at) {}

Placing Glimpse::placing(const Thing& thing) const {
  const Placing from = placing_of(content, earlier_, thing);
  const Placing to = placing_of(content, run, thing);
  const auto mix = [&](float Placing::* field) { return core::mix(from.*field, to.*field, share_); };
  return {mix(&Placing::x), mix(&Placing::y), mix(&Placing::ahead), mix(&Placing::progress)};
}

bool Glimpse::has_type(int slot, Type type) const {
  return has(hero_types(content, level.sides, slot), type);
}

float Glimpse::surge() const {
  if (boosting()) return 1;
  return racing() && (run.runner.bursting > 0 || riding() == Type::speed) ? 0.65F : 0.0F;
}

bool Glimpse::foes_spurt() const {
  constexpr float margin = 2;  // metres a second
  const float widening = to_metres(run.gap - earlier_.gap) / core::tick_seconds;
  return racing() && widening > std::max(run.foes_speed - speed, 0.0F) + margin;
}

std::optional<Type> Glimpse::riding() const {
  const Stretch* stretch = stretch_under(run);
  return stretch != nullptr && racing() ? std::optional(stretch->type) : std::nullopt;
}

std::optional<Type> Glimpse::lacked() const {
  if (run.result != RunResult::lacked_type) return std::nullopt;
  const auto stretch = std::ranges::find_if(run.track.stretches,
                                            [&](const Stretch& some) { return some.to >= run.runner.at; });
  return stretch != run.track.stretches.end() ? std::optional(stretch->type) : std::nullopt;
}

const Stretch* stretch_of_note(const Glimpse& now) {
  const Stretch* stretch = stretch_ahead(now.content, now.run);
  if (stretch == nullptr || !stretch->lane) return stretch;
  return now.has_type(now.run.runner.slot, stretch->type) || swap_for(now, stretch->type) ? stretch : nullptr;
}

std::optional<Move> swap_for(const Glimpse& now, Type type) {
  for (const Move move : {Move::swap_next, Move::swap_back}) {
    const int slot = swap_slot(now.level.sides, now.run, move);
    if (slot != now.run.runner.slot && now.has_type(slot, type)) return move;
  }
  return std::nullopt;
}

}  // namespace dash
