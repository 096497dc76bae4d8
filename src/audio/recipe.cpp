#include "audio/recipe.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/math.hpp"

namespace audio {
namespace {

constexpr std::size_t max_sweep_points = 8;
constexpr std::size_t max_sound_layers = 16;
constexpr std::size_t max_instrument_layers = 6;
constexpr std::size_t max_flourishes = 8;
constexpr std::size_t max_flourish_notes = 16;
constexpr float max_seconds = 16;

void check_points(const Sweep& sweep, float low, float high, core::Check& that) {
  that.holds(sweep, !sweep.points.empty() && sweep.points.size() <= max_sweep_points,
             fmt::format("needs 1 to {} numbers", max_sweep_points));
  for (const float point : sweep.points) {
    that.holds(sweep, point >= low && point <= high,
               fmt::format("{} is out of range ({} to {})", point, low, high));
  }
}

}  // namespace

float Sweep::at(float share) const {
  const float place = share * core::to_float(points.size() - 1);
  const auto index = static_cast<std::size_t>(place);
  if (index + 1 >= points.size()) return points.back();
  // The ear hears ratios, so an even glide is a geometric one.
  return points[index] * std::pow(points[index + 1] / points[index], place - core::to_float(index));
}

void decode_custom(const core::Value& value, Sweep& sweep, core::Decoder& decoder) {
  if (value.get<core::Value::Array>() != nullptr) return decoder.read(value, sweep.points);
  sweep.points.resize(1);
  decoder.read(value, sweep.points.front());
}

std::optional<Key> parse_key(std::string_view name) {
  constexpr std::string_view octave_of_letters = "c.d.ef.g.a.b";
  if (name.size() < 2 || name.size() > 3 || name.front() < 'a' || name.front() > 'g') return std::nullopt;
  if (name.back() < '0' || name.back() > '8') return std::nullopt;
  const int natural = 12 * (name.back() - '0' + 1) + static_cast<int>(octave_of_letters.find(name.front()));
  if (name.size() == 2) return Key{natural};
  if (name[1] == '#') return Key{natural + 1};
  if (name[1] == 'b') return Key{natural - 1};
  return std::nullopt;
}

void decode_custom(const core::Value& value, Key& key, core::Decoder& decoder) {
  const auto* name = decoder.expect<std::string>(value, "a note in quotes");
  if (name == nullptr) return;
  if (const auto parsed = parse_key(*name)) {
    key = *parsed;
  } else {
    decoder.fail(value, fmt::format("'{}' is not a note such as c4, f#5 or bb2", *name));
  }
}

float hertz_of(Key key) {
  return 440 * std::exp2(core::to_float(key.number - 69) / 12);
}

void check(const Layer& layer, core::Check& that) {
  check_points(layer.pitch, 0.1F, 16'000, that);
  check_points(layer.cutoff, 20, 16'000, that);
  that.within(layer.gain, 0, 8);
  that.within(layer.start, 0, max_seconds);
  that.within(layer.length, 0.002, max_seconds);
  that.within(layer.attack, 0.001, 4);
  that.within(layer.decay, 0, 30);
  that.within(layer.sustain, 0, 1);
  that.within(layer.release, 0.003, 4);
  that.within(layer.resonance, 0.3, 20);
  that.all_within(layer.vibrato, 0, 100);
  that.holds(layer.vibrato, layer.vibrato[1] <= 12, "is deeper than 12 semitones");
  that.all_within(layer.tremolo, 0, 100);
  that.holds(layer.tremolo, layer.tremolo[1] <= 1, "is deeper than 1");
  that.within(layer.repeat, 1, 64);
  that.within(layer.every, 0.005, max_seconds);
  that.within(layer.scatter, 0, 1);
  that.within(layer.fade, 0.1, 1.1);
  that.holds(layer.repeat, core::to_float(layer.repeat) * layer.every <= 2 * max_seconds,
             fmt::format("goes on for more than {} seconds", 2 * max_seconds));
}

void check(const Instrument& instrument, core::Check& that) {
  that.not_empty(instrument.layers);
  that.at_most(instrument.layers, max_instrument_layers);
  for (const Layer& layer : instrument.layers) {
    that.holds(instrument.layers, layer.repeat == 1, "only a sound's layers can repeat");
    that.holds(instrument.layers, layer.start <= 1, "a layer must start within a second of its note");
  }
}

void check(const Flourish& flourish, core::Check& that) {
  that.not_empty(flourish.notes);
  that.at_most(flourish.notes, max_flourish_notes);
  that.within(flourish.gain, 0, 8);
  that.within(flourish.start, 0, max_seconds);
  that.within(flourish.every, 0, 1);
  that.within(flourish.length, 0.01, 4);
}

void check(const Sound& sound, core::Check& that) {
  that.holds(sound.layers, !sound.layers.empty() || !sound.flourishes.empty(),
             "a sound needs layers or flourishes");
  that.at_most(sound.layers, max_sound_layers);
  that.at_most(sound.flourishes, max_flourishes);
  for (const Layer& layer : sound.layers) {
    const bool audible = std::ranges::any_of(layer.pitch.points, [](float hertz) { return hertz >= 10; });
    that.holds(sound.layers, layer.wave == Wave::noise || audible,
               fmt::format("a {} layer needs a pitch of 10 hertz or more", core::name_of(layer.wave)));
  }
  that.within(sound.level, 0.01, 1);
  that.within(sound.punch, 0, 5);
  that.within(sound.room, 0, 1);
  if (sound.loop != 0) that.within(sound.loop, 0.1, max_seconds);
  that.within(sound.vary, 0, 6);
  that.within(sound.voices, 1, 8);
  that.within(sound.gap, 0.02, 10);
}

}  // namespace audio
