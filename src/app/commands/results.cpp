#include "app/commands/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/json.hpp"

namespace commands {
namespace {

using Row = std::vector<std::string>;

// A float is widened when it is encoded, and 0.1 would print as 0.10000000149011612.
core::Value with_short_numbers(core::Value summary) {
  if (auto* members = summary.get<core::Value::Object>()) {
    for (core::Member& member : *members) {
      if (auto* real = member.value.get<double>()) *real = std::round(*real * 1000) / 1000;
    }
  }
  return summary;
}

// The seed, ticks, outcome and score, then the summary, then the hash.
core::Value::Object cells_of(const Result& result) {
  const core::Value fields = json_fields(result);
  core::Value::Object cells;
  for (const char* key : {"seed", "ticks", "outcome", "score"}) cells.push_back({key, *fields.find(key)});
  if (const auto* summary = fields.find("summary")->get<core::Value::Object>()) {
    cells.insert(cells.end(), summary->begin(), summary->end());
  }
  cells.push_back({"hash", *fields.find("hash")});
  return cells;
}

std::string cell_text(const core::Value& value) {
  const auto* text = value.get<std::string>();
  return text != nullptr ? *text : content::to_json(value);
}

// Empty for a column that is not of numbers.
std::string median_text(const std::vector<core::Value::Object>& runs, std::size_t column) {
  std::vector<double> numbers;
  for (const core::Value::Object& cells : runs) {
    if (const auto number = cells[column].value.number()) numbers.push_back(*number);
  }
  if (numbers.empty()) return "";
  std::ranges::sort(numbers);
  return fmt::format("{:.10g}", (numbers[(numbers.size() - 1) / 2] + numbers[numbers.size() / 2]) / 2);
}

std::string aligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], row[at].size());
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) text += fmt::format("{:>{}}  ", row[at], widths[at]);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace

core::Value json_fields(const Result& result) {
  const match::Standing& standing = result.standing;
  const bool unfinished = standing.outcome == core::Outcome::playing;
  return core::Value::Object{{"game", result.game},
                             {"seed", static_cast<std::int64_t>(result.seed)},
                             {"ticks", standing.tick},
                             {"outcome", unfinished ? "timeout" : core::name_of(standing.outcome)},
                             {"score", standing.score},
                             {"hash", core::to_hex(standing.hash)},
                             {"summary", with_short_numbers(standing.summary)}};
}

std::string json_line(const Result& result) {
  return content::to_json(json_fields(result)) + '\n';
}

std::string results_table(const std::vector<Result>& results) {
  if (results.empty()) return "";
  std::vector<core::Value::Object> runs;
  std::vector<Row> rows(1);
  for (const Result& result : results) {
    Row& row = rows.emplace_back();
    for (const core::Member& cell : runs.emplace_back(cells_of(result))) row.push_back(cell_text(cell.value));
  }
  for (const core::Member& cell : runs.front()) rows.front().push_back(cell.key);
  if (runs.size() > 1) {
    Row& medians = rows.emplace_back(Row{"median"});
    for (std::size_t at = 1; at < runs.front().size(); ++at) medians.push_back(median_text(runs, at));
  }
  return aligned(rows);
}

}  // namespace commands
