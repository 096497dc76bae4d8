#include "games/dash/rules/run/patterns.hpp"

#include "games/dash/rules/run/stride.hpp"

namespace dash::running {
namespace {

class PatternLayer {
 public:
  PatternLayer(const Content& content, Track& track, const PlannedPattern& planned)
      : content_(content), track_(track), planned_(planned), pattern_(content.pattern[planned.pattern]) {}

  void lay() {
    at_ = planned_.from;
    for (const std::string_view row : rows_of(pattern_)) {
      for (int column = 0; column < lane_count; ++column) {
        lane_ = lane_at(column);
        lay_cell(row, column);
      }
      at_ += row_span;
    }
    if (!stretch_) return;
    if (needs_its_type(pattern_)) stretch_->lane.reset();
    track_.stretches.push_back(*stretch_);
  }

 private:
  int lane_at(int column) const { return planned_.mirrored ? 1 - column : column - 1; }

  void add_ring(Span along, float height, Part part = Part::ring) {
    add_thing(track_,
              {.part = part, .at = at_ + along, .lane = lane_, .height = height, .charge = pattern_.charge});
  }

  void lay_cell(std::string_view row, int column) {
    const char cell = row[column];
    if (letter_in(cell) != 0) lay_obstacle(row, column);
    if (is_stretch(cell)) lay_stretch(cell);
    if (cell == glyph::spring) lay_spring();
    if (cell == glyph::dash_pad) add_thing(track_, {.part = Part::dash_pad, .at = at_, .lane = lane_});
    if (cell == glyph::ring) add_ring(row_span / 2, ring_height);
    if (cell == glyph::red_spot) {
      add_ring(row_span / 2, ring_height, planned_.red_spot == spots_ ? Part::red_ring : Part::ring);
      ++spots_;
    }
  }

  void lay_obstacle(std::string_view row, int column) {
    const std::optional<Ref<Obstacle>> kind = obstacle_in(content_, row[column]);
    const Obstacle& obstacle = content_.obstacle[*kind];
    Thing thing{.part = Part::obstacle, .obstacle = kind, .at = at_, .lane = lane_, .from_lane = lane_};
    if (obstacle.motion == Motion::crossing) {
      const bool left_is_free = letter_in(row[0]) == 0 && row[0] != glyph::onward;
      thing.from_lane = column != 1 ? 0 : lane_at(left_is_free ? 0 : 2);
    }
    add_thing(track_, thing);
    if (is_capital(row[column])) lay_dare(obstacle);
  }

  // Three rings that only a runner who takes the obstacle on can reach.
  void lay_dare(const Obstacle& obstacle) {
    constexpr Span spacing = 2000;
    constexpr float under = 0.5F;
    constexpr float shoulder = 1.95F;
    constexpr float crown = 2.3F;
    for (int place = -1; place <= 1; ++place) {
      const float over = place == 0 ? crown : shoulder;
      add_ring(to_span(obstacle.length / 2) + place * spacing, obstacle.pass == Pass::jump ? over : under);
    }
  }

  void lay_spring() {
    add_thing(track_, {.part = Part::spring, .at = at_, .lane = lane_});
    for (int row = 1; row < throw_rows; ++row)
      add_ring(row * row_span, throw_height(row * row_span) + ring_height);
  }

  void lay_stretch(char cell) {
    if (!stretch_) stretch_ = Stretch{++track_.last_id, *pattern_.type, at_, at_, lane_};
    stretch_->to = at_ + row_span;
    if (cell != glyph::rich_stretch) return;
    const float height = ring_height + (pattern_.type == Type::fly ? glide_height : 0.0F);
    add_ring(row_span / 4, height);
    add_ring(row_span * 3 / 4, height);
  }

  const Content& content_;
  Track& track_;
  const PlannedPattern& planned_;
  const Pattern& pattern_;
  Span at_ = 0;
  int lane_ = 0;
  int spots_ = 0;
  std::optional<Stretch> stretch_;
};

}  // namespace

std::optional<Ref<Obstacle>> obstacle_in(const Content& content, char cell) {
  const char letter = letter_in(cell);
  for (int index = 0; letter != 0 && index < content.obstacle.size(); ++index) {
    if (content.obstacle.entries[index].letter.starts_with(letter)) return content.obstacle.ref(index);
  }
  return std::nullopt;
}

std::vector<std::string_view> rows_of(const Pattern& pattern) {
  constexpr std::string_view blank = " \t\r\n";
  const std::string_view text = pattern.rows;
  std::vector<std::string_view> rows;
  for (std::size_t from = text.find_first_not_of(blank); from != std::string_view::npos;) {
    const std::size_t to = text.find_first_of(blank, from);
    rows.push_back(text.substr(from, to - from));
    from = text.find_first_not_of(blank, to);
  }
  std::ranges::reverse(rows);
  return rows;
}

int red_spots_in(const Pattern& pattern) {
  return static_cast<int>(std::ranges::count(pattern.rows, glyph::red_spot));
}

bool needs_its_type(const Pattern& pattern) {
  return pattern.type && std::ranges::any_of(rows_of(pattern), [](std::string_view row) {
           return std::ranges::all_of(row, is_stretch);
         });
}

bool suits(const Content& content, const Pattern& pattern, const Zone& zone) {
  std::string letters;
  for (const Ref<Obstacle> obstacle : zone.obstacles) letters += content.obstacle[obstacle].letter;
  return std::ranges::all_of(pattern.rows, [&](char cell) {
    return letter_in(cell) == 0 || letters.find(letter_in(cell)) != std::string::npos;
  });
}

core::Id add_thing(Track& track, Thing thing) {
  thing.id = ++track.last_id;
  track.things.insert(std::ranges::upper_bound(track.things, thing.at, {}, &Thing::at), thing);
  return thing.id;
}

void lay_pattern(const Content& content, Track& track, const PlannedPattern& planned) {
  PatternLayer(content, track, planned).lay();
}

}  // namespace dash::running
