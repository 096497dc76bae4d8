#include "core/math.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numbers>

namespace core {
namespace {

constexpr float ln2 = std::numbers::ln2_v<float>;

// Taylor series, for -pi/2 to pi/2.
float sine_series(float x) {
  const float xx = x * x;
  return x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72 * (1 - xx / 110)))));
}

// For 0 to 1. Halving the angle twice leaves a series that converges in four terms.
float arctangent(float x) {
  x /= 1 + std::sqrt(1 + x * x);
  x /= 1 + std::sqrt(1 + x * x);
  const float xx = x * x;
  return 4 * x * (1 - xx * (1.0F / 3 - xx * (1.0F / 5 - xx / 7)));
}

}  // namespace

float sine(float radians) {
  const float x = std::clamp(wrap_angle(radians), -pi, pi);
  if (x > pi / 2) return sine_series(pi - x);
  if (x < -pi / 2) return sine_series(-pi - x);
  return sine_series(x);
}

float cosine(float radians) {
  return sine(radians + pi / 2);
}

float angle_of(Vec2 vector) {
  const float across = std::abs(vector.x);
  const float along = std::abs(vector.y);
  if (across == 0 && along == 0) return 0;
  float angle = along <= across ? arctangent(along / across) : pi / 2 - arctangent(across / along);
  if (vector.x < 0) angle = pi - angle;
  return vector.y < 0 ? -angle : angle;
}

float logarithm(float x) {
  const auto bits = std::bit_cast<std::uint32_t>(std::max(x, std::numeric_limits<float>::min()));
  int exponent = static_cast<int>(bits >> 23U) - 127;
  auto mantissa = std::bit_cast<float>((bits & 0x7FFFFFU) | 0x3F800000U);
  if (mantissa > std::numbers::sqrt2_v<float>) {
    mantissa /= 2;
    ++exponent;
  }
  const float z = (mantissa - 1) / (mantissa + 1);
  const float zz = z * z;
  return to_float(exponent) * ln2 + 2 * z * (1 + zz * (1.0F / 3 + zz * (1.0F / 5 + zz / 7)));
}

float exponential(float x) {
  x = std::clamp(x, -87.0F, 88.0F);
  const std::int32_t doublings = round_to_int(x / ln2);
  const float r = x - to_float(doublings) * ln2;
  const float rest = 1 + r * (1 + r / 2 * (1 + r / 3 * (1 + r / 4 * (1 + r / 5 * (1 + r / 6)))));
  return rest * std::bit_cast<float>(static_cast<std::uint32_t>(doublings + 127) << 23U);
}

float power(float base, float exponent) {
  if (exponent == 0) return 1;
  return base > 0 ? exponential(exponent * logarithm(base)) : 0;
}

}  // namespace core
