#pragma once

#include <array>
#include <cstdint>

#include "core/decode.hpp"
#include "core/math.hpp"

namespace gfx {

using core::Vec2;
using core::Vec3;

// sRGB with straight alpha, each from 0 to 1. Content writes it as "RRGGBB" or "RRGGBBAA".
struct Color {
  float r = 1;
  float g = 1;
  float b = 1;
  float a = 1;

  Color faded(float opacity) const { return {r, g, b, a * opacity}; }
  Color shaded(float brightness) const { return {r * brightness, g * brightness, b * brightness, a}; }
  Vec3 linear() const;
  bool operator==(const Color&) const = default;
};

constexpr Color white{1, 1, 1, 1};
constexpr Color black{0, 0, 0, 1};

Color blend(Color from, Color to, float share);

using Rgba = std::array<std::uint8_t, 4>;

// Premultiplied, as every blend here expects. `additive` from 0 to 1 turns paint into light.
Rgba premultiplied(Color color, float additive = 0);
std::uint8_t to_byte(float share);

std::optional<Color> parse_color(std::string_view text);
void decode_custom(const core::Value& value, Color& color, core::Decoder& decoder);

}  // namespace gfx
