#include "gfx/color.hpp"

#include <charconv>

#include "core/text.hpp"

namespace gfx {

Vec3 Color::linear() const {
  constexpr float gamma = 2.2F;
  return {std::pow(r, gamma), std::pow(g, gamma), std::pow(b, gamma)};
}

Color blend(Color from, Color to, float share) {
  return {core::mix(from.r, to.r, share), core::mix(from.g, to.g, share), core::mix(from.b, to.b, share),
          core::mix(from.a, to.a, share)};
}

std::uint8_t to_byte(float share) {
  return static_cast<std::uint8_t>(core::round_to_int(core::saturate(share) * 255));
}

Rgba premultiplied(Color color, float additive) {
  const float alpha = core::saturate(color.a);
  return {to_byte(color.r * alpha), to_byte(color.g * alpha), to_byte(color.b * alpha),
          to_byte(alpha * (1 - additive))};
}

std::optional<Color> parse_color(std::string_view text) {
  text = core::trimmed(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t bits = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), bits, 16);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  if (text.size() != 6 && text.size() != 8) return std::nullopt;
  if (text.size() == 6) bits = bits << 8U | 0xFFU;
  const auto channel = [&](unsigned shift) { return core::to_float(bits >> shift & 0xFFU) / 255; };
  return Color{channel(24), channel(16), channel(8), channel(0)};
}

void decode_custom(const core::Value& value, Color& color, core::Decoder& decoder) {
  const auto* text = decoder.expect<std::string>(value, "a colour in quotes, such as \"C8553D\"");
  if (text == nullptr) return;
  if (const auto parsed = parse_color(*text)) {
    color = *parsed;
  } else {
    decoder.fail(value, "a colour is six hexadecimal digits, such as \"C8553D\"");
  }
}

}  // namespace gfx
