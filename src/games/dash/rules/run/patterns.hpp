// Turns a pattern's text into things on a track.
#pragma once

#include "games/dash/rules/run/run.hpp"

namespace dash::running {

namespace glyph {
constexpr char road = '.';
constexpr char ring = 'o';
constexpr char red_spot = '*';
constexpr char spring = '^';
constexpr char dash_pad = '>';
constexpr char stretch = '=';
constexpr char rich_stretch = '+';
constexpr char onward = '|';
}  // namespace glyph

constexpr int most_pattern_rows = 60;
constexpr float ring_height = 0.8F;
// Something that comes at the runner starts this far beyond the place where they meet.
constexpr int oncoming_rows = 4;

constexpr bool is_stretch(char cell) {
  return cell == glyph::stretch || cell == glyph::rich_stretch;
}
constexpr bool is_capital(char cell) {
  return cell >= 'A' && cell <= 'Z';
}
// The obstacle's letter that a cell holds, or 0.
constexpr char letter_in(char cell) {
  if (is_capital(cell)) return static_cast<char>(cell - 'A' + 'a');
  return cell >= 'a' && cell <= 'z' && cell != glyph::ring ? cell : '\0';
}
std::optional<Ref<Obstacle>> obstacle_in(const Content& content, char cell);

// In the order in which the runner meets them. Each is three cells in a pattern that `check_tracks` passed.
std::vector<std::string_view> rows_of(const Pattern& pattern);
int red_spots_in(const Pattern& pattern);
// Whether it has a stretch across every lane.
bool needs_its_type(const Pattern& pattern);
bool suits(const Content& content, const Pattern& pattern, const Zone& zone);

// Keeps the things in order, and gives it an id.
core::Id add_thing(Track& track, Thing thing);
void lay_pattern(const Content& content, Track& track, const PlannedPattern& planned);

}  // namespace dash::running
