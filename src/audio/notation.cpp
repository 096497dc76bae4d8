#include "audio/notation.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/text.hpp"

namespace audio {
namespace {

constexpr float accent_gain = 1.3F;
constexpr float ghost_gain = 0.55F;
constexpr int max_mark_steps = 96;
constexpr std::size_t max_mark_notes = 6;
constexpr std::size_t max_section_bars = 128;

struct Quality {
  std::string_view suffix;
  std::array<int, 4> intervals;
};
constexpr std::array<Quality, 9> qualities{{{"", {0, 4, 7, 12}},
                                            {"m", {0, 3, 7, 12}},
                                            {"7", {0, 4, 7, 10}},
                                            {"m7", {0, 3, 7, 10}},
                                            {"maj7", {0, 4, 7, 11}},
                                            {"m7b5", {0, 3, 6, 10}},
                                            {"dim", {0, 3, 6, 12}},
                                            {"sus2", {0, 2, 7, 12}},
                                            {"sus4", {0, 5, 7, 12}}}};
// Degrees 1, 3, 5 and 7 are a chord's intervals, and these add an octave each time round.
constexpr std::array degree_names{1, 3, 5, 7, 8, 10, 12, 14, 15};

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find(separator, from), text.size());
    pieces.push_back(text.substr(from, to - from));
    from = to + 1;
  }
  return pieces;
}

std::optional<int> parse_whole(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

bool add_pitch(Mark& mark, std::string_view name) {
  if (const auto key = parse_key(name)) {
    mark.keys.push_back(*key);
    return true;
  }
  const auto degree = std::ranges::find(degree_names, parse_whole(name).value_or(0));
  if (degree == degree_names.end()) return false;
  mark.degrees.push_back(static_cast<int>(degree - degree_names.begin()));
  return true;
}

std::optional<Mark> parse_mark(std::string_view word) {
  Mark mark;
  if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
    mark.steps = parse_whole(word.substr(colon + 1)).value_or(0);
    if (mark.steps < 1 || mark.steps > max_mark_steps) return std::nullopt;
    word = word.substr(0, colon);
  }
  mark.holds = word == "-";
  if (mark.holds || word == ".") return mark;
  if (word.ends_with('!') || word.ends_with('?')) {
    mark.gain = word.ends_with('!') ? accent_gain : ghost_gain;
    word.remove_suffix(1);
  }
  mark.whole_chord = word == "*";
  if (mark.whole_chord) return mark;
  const auto names = split(word, '+');
  if (names.size() > max_mark_notes) return std::nullopt;
  for (const std::string_view name : names) {
    if (!add_pitch(mark, name)) return std::nullopt;
  }
  return mark;
}

std::optional<Chord> parse_chord(std::string_view word) {
  if (word.front() < 'A' || word.front() > 'G') return std::nullopt;
  const std::size_t root_size = word.size() > 1 && (word[1] == '#' || word[1] == 'b') ? 2 : 1;
  const auto root = parse_key(core::lower_case(word.substr(0, root_size)) + "4");
  const auto quality = std::ranges::find(qualities, word.substr(root_size), &Quality::suffix);
  if (!root || quality == qualities.end()) return std::nullopt;
  return Chord{root->number % 12, quality->intervals};
}

// Reads each bar with `read_bar(words, fail)`.
template <class Result>
std::vector<Result> read_lines(const core::Value& lines, std::string_view name, core::Decoder& decoder,
                               const auto& read_bar) {
  std::vector<Result> bars;
  const auto* list = lines.get<core::Value::Array>();
  for (const core::Value& line : list != nullptr ? std::span(*list) : std::span(&lines, 1)) {
    const auto* text = decoder.expect<std::string>(line, "bars in quotes");
    if (text == nullptr) continue;
    for (const std::string_view bar : split(*text, '|')) {
      const auto fail = [&](const std::string& cause) {
        decoder.fail(line, fmt::format("{}, bar {}: {}", name, bars.size() + 1, cause));
      };
      if (bars.size() == max_section_bars) {
        fail(fmt::format("a section has at most {} bars", max_section_bars));
        return bars;
      }
      if (bar.find('\n') != std::string_view::npos) fail("write several lines as a list of strings");
      std::vector<std::string_view> words = split(bar, ' ');
      std::erase(words, "");
      bars.push_back(read_bar(words, fail));
    }
  }
  return bars;
}

Key at_or_above(Key lowest, int semitones_above_c) {
  return {lowest.number + ((semitones_above_c - lowest.number) % 12 + 12) % 12};
}

}  // namespace

std::vector<Bar> read_bars(const core::Value& lines, std::string_view name, int steps_per_bar,
                           core::Decoder& decoder) {
  return read_lines<Bar>(lines, name, decoder, [&](const auto& words, const auto& fail) {
    Bar bar;
    for (const std::string_view word : words) {
      const auto mark = parse_mark(word);
      if (!mark) {
        fail(fmt::format("'{}' is not a note such as f#4 or bb3:2, a degree, *, - or .", word));
        continue;
      }
      bar.marks.push_back(*mark);
      bar.steps += mark->steps;
    }
    if (bar.steps == steps_per_bar) return bar;
    if (bar.marks.size() == words.size()) fail(fmt::format("has {} steps, not {}", bar.steps, steps_per_bar));
    return Bar{};
  });
}

std::vector<Harmony> read_chords(const core::Value& lines, std::string_view name, core::Decoder& decoder) {
  return read_lines<Harmony>(lines, name, decoder, [](const auto& words, const auto& fail) {
    Harmony harmony;
    for (const std::string_view word : words) {
      const auto chord = parse_chord(word);
      if (!chord) fail(fmt::format("'{}' is not a chord such as C, F#m, Bb7 or Asus4", word));
      harmony.push_back(chord.value_or(Chord{}));
    }
    if (!harmony.empty()) return harmony;
    fail("has no chord");
    return Harmony(1);
  });
}

std::vector<Key> keys_of(const Mark& mark, const Chord& chord, Key lowest) {
  std::vector<Key> keys = mark.keys;
  const Key root = at_or_above(lowest, chord.root);
  for (const int degree : mark.degrees) {
    keys.push_back({root.number + chord.intervals[degree % 4] + 12 * (degree / 4)});
  }
  if (!mark.whole_chord) return keys;
  // Folding every chord into one octave moves each voice by a small step from chord to chord.
  for (const int interval : chord.intervals) {
    if (interval < 12) keys.push_back(at_or_above(lowest, chord.root + interval));
  }
  return keys;
}

}  // namespace audio
