// Maths that gives the same bits on every platform: only + - * /, sqrt and floor reach the hardware.
#pragma once

#include <cmath>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace core {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

constexpr float pi = 3.14159265F;
constexpr float tau = 2 * pi;

float sine(float radians);
float cosine(float radians);
// The angle from +x towards +y, from -pi to pi. The zero vector gives 0.
float angle_of(Vec2 vector);
// Natural logarithm. Zero and below count as the smallest positive float.
float logarithm(float x);
// e to the x, kept finite.
float exponential(float x);
// For a base of zero or more.
float power(float base, float exponent);

// The one way from float to integer: rounds down, clamps to a billion either way, and takes NaN as 0.
inline std::int32_t floor_to_int(float x) {
  constexpr float limit = 1e9F;
  if (!(x > -limit && x < limit)) return x > 0 ? 1'000'000'000 : x < 0 ? -1'000'000'000 : 0;
  const auto whole = static_cast<std::int32_t>(x);
  // Not a branch: among scattered places it would be guessed wrongly half of the time.
  return whole - static_cast<std::int32_t>(static_cast<float>(whole) > x);
}

inline std::int32_t round_to_int(float x) {
  return floor_to_int(x + 0.5F);
}

inline std::int32_t ceil_to_int(float x) {
  return -floor_to_int(-x);
}

constexpr float to_float(auto number) {
  return static_cast<float>(number);
}

constexpr float radians(float degrees) {
  return degrees * (pi / 180);
}

constexpr float square(float x) {
  return x * x;
}

constexpr float saturate(float x) {
  return x < 0 ? 0 : x > 1 ? 1 : x;
}

template <class T>
constexpr T mix(const T& from, const T& to, float share) {
  return from + (to - from) * share;
}

// 0 at `from`, 1 at `to`, and level at both ends.
constexpr float smoothstep(float from, float to, float x) {
  const float t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

// Moves `value` towards `goal` by at most `step`.
constexpr float approach(float value, float goal, float step) {
  if (value < goal) return value + step < goal ? value + step : goal;
  return value - step > goal ? value - step : goal;
}

// The same direction, from -pi to pi.
inline float wrap_angle(float angle) {
  return angle - tau * std::floor(angle / tau + 0.5F);
}

// Seen from above: x and z.
constexpr Vec2 flat(Vec3 point) {
  return {point.x, point.z};
}

// The other way: a point of the ground, lifted into the world.
constexpr Vec3 lifted(Vec2 point, float height = 0) {
  return {point.x, height, point.y};
}

inline Vec2 direction(float angle) {
  return {cosine(angle), sine(angle)};
}

inline float length_squared(Vec2 vector) {
  return vector.x * vector.x + vector.y * vector.y;
}

inline float length(Vec2 vector) {
  return std::sqrt(length_squared(vector));
}

inline float distance(Vec2 a, Vec2 b) {
  return length(a - b);
}

inline bool within(Vec2 a, Vec2 b, float range) {
  return length_squared(a - b) <= range * range;
}

// The vector at length 1, or `fallback` if it is too short to point anywhere.
inline Vec2 unit(Vec2 vector, Vec2 fallback = {0, 0}) {
  const float size = length(vector);
  return size > 1e-6F ? vector / size : fallback;
}

inline Vec2 limit_length(Vec2 vector, float most) {
  const float size = length(vector);
  return size > most ? vector * (most / size) : vector;
}

inline Vec2 perpendicular(Vec2 vector) {
  return {-vector.y, vector.x};
}

inline Vec2 rotated(Vec2 vector, float angle) {
  return vector * cosine(angle) + perpendicular(vector) * sine(angle);
}

inline Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 span = to - from;
  const float size = length_squared(span);
  return size > 0 ? from + span * saturate(glm::dot(point - from, span) / size) : from;
}

}  // namespace core
