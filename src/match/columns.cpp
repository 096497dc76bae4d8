#include "match/columns.hpp"

#include <algorithm>
#include <span>

#include "core/problem.hpp"
#include "match/limits.hpp"

// A column is a table with one key:
//   fields    a column for each key, where every row is a table with the same keys
//   elements  a column for each place, where every row is a list of the same short length
//   steps     whole numbers, as the difference from the one before; a zero is followed by how many more
//   follow runs      anything else, as count, value, count, value

namespace match {
namespace {

using core::Value;
using Cells = std::vector<const Value*>;

constexpr std::size_t most_element_columns = 4;

[[noreturn]] void refuse_columns() {
  throw core::Error("its inputs are malformed");
}

// Seven bits a byte, low bits first.
void put_varint(core::Bytes& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) out.push_back(static_cast<std::uint8_t>(number | 0x80U));
  out.push_back(static_cast<std::uint8_t>(number));
}

std::uint64_t take_varint(std::span<const std::uint8_t>& in) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 64 && !in.empty(); shift += 7) {
    const std::uint8_t byte = in.front();
    in = in.subspan(1);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
  refuse_columns();
}

// Maps 0, -1, 1, -2 to 0, 1, 2, 3, so that a small step either way is a small number.
std::uint64_t zigzag(std::uint64_t step) {
  return (step << 1U) ^ (0 - (step >> 63U));
}

std::uint64_t unzigzag(std::uint64_t code) {
  return (code >> 1U) ^ (0 - (code & 1U));
}

// How many cells from `at` on are equal.
std::size_t run_length(const Cells& cells, std::size_t at) {
  std::size_t end = at + 1;
  while (end < cells.size() && *cells[end] == *cells[at]) ++end;
  return end - at;
}

Value as_steps(const Cells& cells) {
  core::Bytes out;
  std::uint64_t last = 0;
  for (std::size_t at = 0; at < cells.size();) {
    const auto number = static_cast<std::uint64_t>(*cells[at]->get<std::int64_t>());
    const std::size_t length = number == last ? run_length(cells, at) : 1;
    put_varint(out, zigzag(number - last));
    if (number == last) put_varint(out, length - 1);
    last = number;
    at += length;
  }
  return out;
}

Value as_runs(const Cells& cells) {
  Value::Array runs;
  for (std::size_t at = 0; at < cells.size();) {
    const std::size_t length = run_length(cells, at);
    runs.emplace_back(static_cast<int>(length));
    runs.push_back(*cells[at]);
    at += length;
  }
  return runs;
}

bool all_same_tables(const Cells& cells) {
  return std::ranges::all_of(cells, [&](const Value* cell) {
    const auto* members = cell->get<Value::Object>();
    return members != nullptr && std::ranges::equal(*members, *cells.front()->get<Value::Object>(), {},
                                                    &core::Member::key, &core::Member::key);
  });
}

bool all_same_short_lists(const Cells& cells) {
  return std::ranges::all_of(cells, [&](const Value* cell) {
    const auto* elements = cell->get<Value::Array>();
    return elements != nullptr && elements->size() <= most_element_columns &&
           elements->size() == cells.front()->get<Value::Array>()->size();
  });
}

Value column_of(const Cells& cells);

// The column of every cell's member or element number `index`.
Value inner_column(Cells cells, std::size_t index) {
  for (const Value*& cell : cells) {
    const auto* members = cell->get<Value::Object>();
    cell = members != nullptr ? &(*members)[index].value : &(*cell->get<Value::Array>())[index];
  }
  return column_of(cells);
}

Value column_of(const Cells& cells) {
  Value column;
  if (std::ranges::all_of(cells, [](const Value* cell) { return cell->get<std::int64_t>() != nullptr; })) {
    column.set("steps", as_steps(cells));
  } else if (all_same_tables(cells)) {
    Value::Object fields = *cells.front()->get<Value::Object>();
    for (std::size_t at = 0; at < fields.size(); ++at) fields[at].value = inner_column(cells, at);
    column.set("fields", std::move(fields));
  } else if (all_same_short_lists(cells)) {
    Value::Array elements = *cells.front()->get<Value::Array>();
    for (std::size_t at = 0; at < elements.size(); ++at) elements[at] = inner_column(cells, at);
    column.set("elements", std::move(elements));
  } else {
    column.set("runs", as_runs(cells));
  }
  return column;
}

// A value's cost in memory, counted in values, where 32 bytes of text count as one.
std::uint64_t weight_of(const Value& value) {
  std::uint64_t weight = 1;
  if (const auto* text = value.get<std::string>()) weight += text->size() / 32;
  if (const auto* bytes = value.get<core::Bytes>()) weight += bytes->size() / 32;
  if (const auto* elements = value.get<Value::Array>()) {
    for (const Value& element : *elements) weight += weight_of(element);
  }
  if (const auto* members = value.get<Value::Object>()) {
    for (const auto& [key, member] : *members) weight += key.size() / 32 + weight_of(member);
  }
  return weight;
}

// Expands columns into rows, and stops a small file from filling the memory.
class Expander {
 public:
  explicit Expander(int count) : count_(static_cast<std::size_t>(count)) {}

  Value::Array rows_of(const Value& column) {
    const auto* tagged = column.get<Value::Object>();
    if (tagged == nullptr || tagged->size() != 1) refuse_columns();
    const auto& [form, data] = tagged->front();
    spend(count_);
    Value::Array rows;
    if (form == "steps" && data.get<core::Bytes>()) rows = from_steps(*data.get<core::Bytes>());
    if (form == "runs" && data.get<Value::Array>()) rows = from_runs(*data.get<Value::Array>());
    if (form == "fields" && data.get<Value::Object>()) rows = from_fields(*data.get<Value::Object>());
    if (form == "elements" && data.get<Value::Array>()) rows = from_elements(*data.get<Value::Array>());
    if (rows.size() != count_) refuse_columns();
    return rows;
  }

 private:
  void spend(std::uint64_t weight) {
    spent_ += weight;
    if (spent_ > max_input_values) throw core::Error("its inputs are too large");
  }

  Value::Array from_steps(std::span<const std::uint8_t> in) const {
    Value::Array rows;
    std::uint64_t number = 0;
    while (!in.empty()) {
      const std::uint64_t step = unzigzag(take_varint(in));
      const std::uint64_t more = step == 0 ? take_varint(in) : 0;
      if (more >= count_ - rows.size()) refuse_columns();
      number += step;
      rows.resize(rows.size() + static_cast<std::size_t>(more) + 1, static_cast<std::int64_t>(number));
    }
    return rows;
  }

  Value::Array from_runs(const Value::Array& runs) {
    Value::Array rows;
    for (std::size_t at = 0; at + 1 < runs.size(); at += 2) {
      const auto* length = runs[at].get<std::int64_t>();
      if (length == nullptr || static_cast<std::uint64_t>(*length) > count_ - rows.size()) refuse_columns();
      spend(static_cast<std::uint64_t>(*length) * (weight_of(runs[at + 1]) - 1));
      rows.resize(rows.size() + static_cast<std::size_t>(*length), runs[at + 1]);
    }
    return rows;
  }

  Value::Array from_fields(const Value::Object& fields) {
    Value::Array rows(count_, Value::Object{});
    for (const auto& [key, column] : fields) {
      spend(count_ * (key.size() / 32));
      Value::Array cells = rows_of(column);
      for (std::size_t at = 0; at < count_; ++at)
        rows[at].get<Value::Object>()->push_back({key, std::move(cells[at])});
    }
    return rows;
  }

  Value::Array from_elements(const Value::Array& columns) {
    Value::Array rows(count_, Value::Array{});
    for (const Value& column : columns) {
      Value::Array cells = rows_of(column);
      for (std::size_t at = 0; at < count_; ++at)
        rows[at].get<Value::Array>()->push_back(std::move(cells[at]));
    }
    return rows;
  }

  std::size_t count_;
  std::uint64_t spent_ = 0;
};

}  // namespace

Value to_columns(const Value::Array& rows) {
  Cells cells;
  for (const Value& row : rows) cells.push_back(&row);
  return column_of(cells);
}

Value::Array from_columns(const Value& columns, int count) {
  return Expander(count).rows_of(columns);
}

}  // namespace match
