// What every mechanic works on during a tick.
#pragma once

#include "games/siege/rules/queries.hpp"

namespace siege {

struct Turn {
  const Content& content;
  State& state;
  core::Events<Event>& events;

  Id new_id() { return ++state.last_id; }
  void emit(const Event& event) { events.push_back(event); }

  void emit(EventKind kind, const Hero& hero, std::uint16_t index, float amount = 0) {
    emit({kind, hero.id, hero.body.position, hero.body.facing, amount, seat_of(hero), index});
  }
  void emit(EventKind kind, const Hero& hero, const Gear& piece, std::uint16_t index) {
    emit({kind, piece.id, hero.body.position, hero.body.facing, 0, seat_of(hero), index});
  }
  void emit(EventKind kind, const Enemy& enemy, float amount = 0) {
    emit({kind, enemy.id, enemy.body.position, enemy.body.facing, amount, no_seat, enemy.kind.index});
  }
  void emit(EventKind kind, const Turret& turret, float amount = 0) {
    emit({kind, turret.id, turret.body.position, turret.body.facing, amount, no_seat, turret.kind.index});
  }
  void emit(EventKind kind, const Townsperson& person, float amount = 0) {
    emit({kind, person.id, person.body.position, person.body.facing, amount, no_seat, person.who.index});
  }

  // `hero` is one of the state's.
  Seat seat_of(const Hero& hero) const { return static_cast<Seat>(&hero - state.heroes.data()); }

  // Calls `visit(enemy)` for each enemy in `area` that can be hit. Only after this tick's `step_enemies` has
  // begun, and `visit` must add no enemy.
  void for_enemies_in(const sim::Circle& area, auto&& visit) {
    constexpr float moved_since_sorted = 0.75F;
    state.crowd->grid.for_overlapping({area.centre, area.radius + moved_since_sorted}, [&](int index) {
      Enemy& enemy = state.enemies[index];
      if (can_be_hit(enemy) && sim::overlaps(area, circle_of(content, enemy))) visit(enemy);
    });
  }

  // The nearest in `area` that `wanted` accepts.
  Enemy* nearest_enemy(const sim::Circle& area, auto&& wanted) {
    Enemy* nearest = nullptr;
    float least = 0;
    for_enemies_in(area, [&](Enemy& enemy) {
      const float gap = core::length_squared(enemy.body.position - area.centre);
      if ((nearest != nullptr && gap >= least) || !wanted(enemy)) return;
      nearest = &enemy;
      least = gap;
    });
    return nearest;
  }
  Enemy* nearest_enemy(const sim::Circle& area) {
    return nearest_enemy(area, [](const Enemy& /*enemy*/) { return true; });
  }
};

inline Refused refuse_if(bool condition, std::string_view reason) {
  return condition ? Refused{core::Refusal{reason}} : std::nullopt;
}

inline void add_capped(int& count, int more) {
  count = static_cast<int>(std::min(std::int64_t{count} + more, std::int64_t{count_limit}));
}

template <class T>
void count_down(T& ticks) {
  if (ticks > 0) --ticks;
}

// At least one.
inline Tick ticks_for(float seconds) {
  return std::max(1, core::to_ticks(seconds));
}

// The angle of the `index`th of `count` things, `step` radians apart, around straight ahead.
inline float fan_angle(int index, int count, float step) {
  return (core::to_float(index) - core::to_float(count - 1) / 2) * step;
}

// Knock-back, in metres a second.
constexpr float fastest_push = 20;

// How far knock-back carries a body this tick, as it wears off.
inline Vec2 spend_push(Vec2& push) {
  const Vec2 slide = push * core::tick_seconds;
  push = core::length_squared(push) > 0.01F ? push * 0.85F : Vec2{0, 0};
  return slide;
}

}  // namespace siege
