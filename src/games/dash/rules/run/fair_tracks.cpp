// Refuses content from which an unfair track could be made.
#include <fmt/format.h>

#include "games/dash/rules/run/patterns.hpp"
#include "games/dash/rules/run/stride.hpp"
#include "games/dash/rules/run/ways.hpp"

namespace dash {
namespace running {
namespace {

// Beside a route's mouth, for whoever is turned aside.
constexpr int mouth_rows = 3;

struct RowFault {
  int row = 0;  // in the runner's order
  std::string cause;
};
using Judgement = std::optional<RowFault>;

bool stands_in_the_way(char cell) {
  return letter_in(cell) != 0 || cell == glyph::onward || cell == glyph::spring;
}

class PatternJudge {
 public:
  PatternJudge(const Content& content, Ref<Pattern> ref)
      : content_(content), ref_(ref), pattern_(content.pattern[ref]), rows_(rows_of(pattern_)) {}

  std::optional<std::string> cause() const {
    if (rows_.empty() || count() > most_pattern_rows)
      return fmt::format("needs from 1 to {} rows", most_pattern_rows);
    if (pattern_.type.has_value() != std::ranges::any_of(pattern_.rows, is_stretch))
      return "a pattern has both a `type` and a stretch of = or +, or neither";
    for (const auto judge :
         {&PatternJudge::shape, &PatternJudge::cells, &PatternJudge::stretch, &PatternJudge::ways}) {
      if (const Judgement fault = (this->*judge)())
        return fmt::format("row {} from the top, \"{}\": {}", count() - fault->row, rows_[fault->row],
                           fault->cause);
    }
    return std::nullopt;
  }

 private:
  int count() const { return static_cast<int>(rows_.size()); }
  char cell(int row, int column) const {
    return row >= 0 && row < count() ? rows_[row][column] : glyph::road;
  }

  Judgement shape() const {
    for (int row = 0; row < count(); ++row) {
      if (std::ssize(rows_[row]) != lane_count) return RowFault{row, "a row is three characters"};
    }
    return std::nullopt;
  }

  Judgement cells() const {
    constexpr std::array plain{glyph::road,     glyph::ring,    glyph::red_spot,    glyph::spring,
                               glyph::dash_pad, glyph::stretch, glyph::rich_stretch};
    for (int column = 0; column < lane_count; ++column) {
      for (int row = 0; row < count(); ++row) {
        if (has(plain, cell(row, column))) continue;
        if (cell(row, column) == glyph::onward)
          return RowFault{row, "no obstacle below reaches as far as this |"};
        const std::optional<Ref<Obstacle>> kind = obstacle_in(content_, cell(row, column));
        if (!kind)
          return RowFault{row, fmt::format("character {} is no obstacle's letter, and no sign", column + 1)};
        if (auto cause = obstacle_fault(content_.obstacle[*kind], row, column)) return RowFault{row, *cause};
        row += content_.obstacle[*kind].rows() - 1;
      }
    }
    return std::nullopt;
  }

  std::optional<std::string> obstacle_fault(const Obstacle& obstacle, int row, int column) const {
    const auto taken = [&](int in_column) { return stands_in_the_way(cell(row, in_column)); };
    for (int more = 1; more < obstacle.rows(); ++more) {
      if (cell(row + more, column) != glyph::onward)
        return fmt::format("{} is {} rows long: put | in the rest", obstacle.name, obstacle.rows());
    }
    if (is_capital(cell(row, column)) && obstacle.pass == Pass::none)
      return fmt::format("nobody could reach rings at {}: use the small letter", obstacle.name);
    if (obstacle.motion == Motion::crossing && (column == 1 ? taken(0) && taken(2) : taken(1)))
      return fmt::format("{} needs a free lane beside it to come from", obstacle.name);
    for (int more = 0; obstacle.motion == Motion::oncoming && more < oncoming_rows; ++more) {
      if (stands_in_the_way(cell(row + obstacle.rows() + more, column)))
        return fmt::format("{} needs {} free rows above it to come from", obstacle.name, oncoming_rows);
    }
    return std::nullopt;
  }

  // A bit for each column.
  unsigned stretch_in(int row) const {
    unsigned columns = 0;
    for (int column = 0; column < lane_count; ++column)
      columns = columns << 1U | (is_stretch(cell(row, column)) ? 1U : 0U);
    return columns;
  }

  Judgement stretch() const {
    if (!pattern_.type) return std::nullopt;
    int first = 0;
    while (stretch_in(first) == 0) ++first;
    const unsigned columns = stretch_in(first);
    if (columns != 0b111U && columns != 0b100U && columns != 0b001U)
      return RowFault{first, "a stretch takes all three lanes, or one outer lane"};
    int end = first;
    while (stretch_in(end) == columns) ++end;
    for (int row = 0; row < count(); ++row) {
      if (row >= end && stretch_in(row) != 0) return RowFault{row, "a pattern has one stretch, of one width"};
      if (rows_[row].find(glyph::spring) != std::string_view::npos)
        return RowFault{row, "a pattern with a stretch has no spring"};
      if ((row < first + mouth_rows || row >= end) && std::ranges::any_of(rows_[row], stands_in_the_way))
        return RowFault{row, "obstacles may only stand beside a route, and not beside its first three rows"};
    }
    return std::nullopt;
  }

  // For a runner with no type, who may come in by any lane.
  Judgement ways() const {
    Track track;
    lay_pattern(content_, track, {.pattern = ref_});
    const Survey survey(content_, track, 0, count(), {});
    const std::vector<Footing> reached = survey.reach({{0, -1}, {0, 0}, {0, 1}});
    const int farthest = std::ranges::max(reached, {}, &Footing::row).row;
    if (farthest < count()) {
      return RowFault{farthest,
                      "no way through: a lane change takes a row that is clear in both lanes, and a "
                      "jump, slide or spring needs two clear rows before it"};
    }
    for (int row = 0; row < count(); ++row) {
      for (int lane = -1; lane <= 1; ++lane) {
        const char sign = cell(row, lane + 1);
        if (sign == glyph::red_spot && !is_on_a_way(survey, reached, row, lane))
          return RowFault{row, "no way through takes in this red-ring spot"};
        if (sign == glyph::spring && (row + throw_rows > count() || !is_on_a_way(survey, reached, row, lane)))
          return RowFault{row,
                          "a spring needs a way to it, five more rows of which the first and last are "
                          "clear, and a way on from where it lands"};
      }
    }
    return std::nullopt;
  }

  static bool is_on_a_way(const Survey& survey, const std::vector<Footing>& reached, int row, int lane) {
    return std::ranges::any_of(reached, [&](Footing footing) {
      if (footing.row != row || footing.lane != lane) return false;
      const std::optional<Footing> after = survey.cross(footing, lane);
      return after && survey.has_way(*after);
    });
  }

  const Content& content_;
  Ref<Pattern> ref_;
  const Pattern& pattern_;
  std::vector<std::string_view> rows_;
};

template <class T>
std::string key_in(const core::Table<T>& table, Ref<T> ref, std::string_view key) {
  return fmt::format("/{}/{}/{}", T::table, table.id(ref), key);
}

void check_obstacles(const Content& content, Mismatches& found) {
  constexpr float jumped_seconds = 0.4F;
  const float longest_jump = content.run.slowest * jumped_seconds;
  for (const Ref<Obstacle> ref : content.obstacle.refs()) {
    const Obstacle& obstacle = content.obstacle[ref];
    if (!obstacle.letter.empty() && obstacle_in(content, obstacle.letter[0]) != ref)
      found.push_back({key_in(content.obstacle, ref, "letter"), "another obstacle has this letter"});
    if (obstacle.pass == Pass::jump && obstacle.length > longest_jump) {
      found.push_back({key_in(content.obstacle, ref, "length"),
                       fmt::format("too long to jump at `run.slowest`: the most is {:.1f}", longest_jump)});
    }
  }
  for (const Ref<Enemy> ref : content.enemy.refs()) {
    for (const Ref<Obstacle> shot : content.enemy[ref].shots) {
      if (content.obstacle[shot].motion == Motion::aimed) continue;
      found.push_back(
          {key_in(content.enemy, ref, "shots"),
           fmt::format("{} is no shot: its `motion` is not \"aimed\"", content.obstacle.id(shot))});
    }
  }
}

// The planner counts on these, whatever the zone and the difficulty.
void check_stock(const Content& content, Mismatches& found) {
  const auto in_stock = [&](const auto& wanted) {
    return std::ranges::any_of(
        content.pattern, [&](const Pattern& pattern) { return pattern.difficulty == 1 && wanted(pattern); });
  };
  for (const Ref<Zone> zone : content.zone.refs()) {
    if (in_stock([&](const Pattern& pattern) {
          return !pattern.type && red_spots_in(pattern) > 0 && suits(content, pattern, content.zone[zone]);
        }))
      continue;
    found.push_back({key_in(content.zone, zone, "obstacles"),
                     "no pattern of difficulty 1 with a red-ring spot and no stretch keeps to these"});
  }
  for (const Type type : {Type::speed, Type::fly, Type::power}) {
    if (!in_stock([&](const Pattern& pattern) { return pattern.type == type && needs_its_type(pattern); }))
      found.push_back({"/pattern", fmt::format("no pattern of difficulty 1 needs {}", core::name_of(type))});
  }
}

void check_chases(const Content& content, Mismatches& found) {
  for (const Ref<Stage> ref : content.stage.refs()) {
    if (core::to_float(content.stage[ref].head_start) < content.run.widest_gap) continue;
    found.push_back({key_in(content.stage, ref, "head_start"),
                     fmt::format("the chase is lost at once: keep it under `run.widest_gap`, which is {}",
                                 content.run.widest_gap)});
  }
}

}  // namespace
}  // namespace running

void check_tracks(const Content& content, Mismatches& found) {
  running::check_obstacles(content, found);
  for (const Ref<Pattern> ref : content.pattern.refs()) {
    if (auto cause = running::PatternJudge(content, ref).cause())
      found.push_back({running::key_in(content.pattern, ref, "rows"), std::move(*cause)});
  }
  running::check_stock(content, found);
  running::check_chases(content, found);
}

}  // namespace dash
