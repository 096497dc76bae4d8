#include "core/decode.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"

namespace core {
namespace {

constexpr std::size_t most_problems = 1000;

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::u32string characters = to_utf32(text.substr(0, 4 * longest + 4));
  return "'" + to_utf8(characters.substr(0, longest)) + (characters.size() > longest ? "...'" : "'");
}

template <class Names>
std::optional<std::size_t> index_of_name(std::string_view name, const Names& names) {
  const auto found = std::ranges::find_if(
      names, [wanted = trimmed(name)](std::string_view known) { return same_ignoring_case(known, wanted); });
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

// A thing with no stand-in returns to its list, or to its place if that is still empty.
Value::Array split_at_commas(std::string_view text) {
  Value::Array words;
  for (std::size_t comma = 0; comma != std::string_view::npos; text.remove_prefix(comma + 1)) {
    comma = text.find(',');
    words.emplace_back(trimmed(text.substr(0, comma)));
  }
  return words;
}

void wake(Value& state, const std::vector<Dormant>& dormant) {
  for (const Dormant& thing : dormant) {
    Value* place = state.at(thing.path);
    if (place == nullptr) continue;
    if (auto* list = place->get<Value::Array>(); list != nullptr && thing.stand_in.empty()) {
      list->push_back(thing.value);
    } else if (thing.stand_in.empty() ? place->is_null() : *place == Value(thing.stand_in)) {
      *place = thing.value;
    }
  }
}

void Decoder::fail(const Value& where, std::string_view cause) {
  if (problems.size() >= most_problems) return;
  std::string place;
  for (const Step& step : path_) {
    place += step.index >= 0 ? fmt::format("[{}]", step.index)
                             : fmt::format("{}{}", place.empty() ? "" : ".", step.key);
  }
  problems.push_back({where.origin.file ? *where.origin.file : "", where.origin.line,
                      fmt::format("{}{}{}", place, place.empty() ? "" : ": ", cause)});
}

std::string Decoder::pointer() const {
  std::string text;
  for (const Step& step : path_) {
    if (const auto id = step.element != nullptr ? step.element->id() : std::nullopt) {
      text += fmt::format("/id={}", *id);
    } else {
      text += step.index >= 0 ? fmt::format("/{}", step.index) : fmt::format("/{}", step.key);
    }
  }
  return text;
}

bool Decoder::claim(const Value& where, std::size_t count, std::size_t size) {
  if (count > (max_claimed_bytes - claimed_) / size) {
    fail(where, fmt::format("the lists would take more than {} MB of memory", max_claimed_bytes >> 20U));
    return false;
  }
  claimed_ += count * size;
  return true;
}

void Decoder::wrong_type(const Value& value, std::string_view wanted) {
  const auto* text = value.get<std::string>();
  fail(value, fmt::format("expected {}, found {}{}", wanted, value.type_name(),
                          text != nullptr ? " " + in_quotes(*text) : ""));
}

std::optional<std::int64_t> Decoder::read_whole(const Value& value, std::int64_t low, std::int64_t high) {
  std::optional<std::int64_t> whole;
  if (const auto* exact = value.get<std::int64_t>()) whole = *exact;
  if (const auto* real = value.get<double>(); real && std::abs(*real) < 1e15 && std::floor(*real) == *real) {
    whole = static_cast<std::int64_t>(*real);
  }
  if (!whole) {
    wrong_type(value, "a whole number");
  } else if (*whole < low || *whole > high) {
    fail(value, fmt::format("{} is out of range ({} to {})", *whole, low, high));
    whole.reset();
  }
  return whole;
}

std::optional<double> Decoder::read_real(const Value& value) {
  constexpr double largest = 1e30;
  const auto real = value.number();
  if (real && std::abs(*real) <= largest) return real;
  if (real) {
    fail(value, fmt::format("{} is not a usable number", *real));
  } else {
    wrong_type(value, "a number");
  }
  return std::nullopt;
}

std::optional<std::size_t> Decoder::read_choice(const Value& where, std::string_view name,
                                                std::span<const std::string_view> names) {
  const auto index = index_of_name(name, names);
  if (!index) {
    fail(where, fmt::format("{} is not a choice; {}", in_quotes(name),
                            suggestion(name, {names.begin(), names.end()})));
  }
  return index;
}

std::optional<std::size_t> Decoder::read_id(const Value& value, std::string_view table) {
  if (source_ == Source::saved && value.get<std::int64_t>() != nullptr) {
    return read_whole(value, 0, std::numeric_limits<std::uint16_t>::max());
  }
  const auto* id = expect<std::string>(value, "an id in quotes");
  if (id == nullptr) return std::nullopt;
  const auto& ids = catalog_.ids(table);
  if (const auto index = index_of_name(*id, ids)) return index;
  if (source_ == Source::saved && !ids.empty()) {
    dormant.push_back({pointer(), value, ids.front()});
    return 0;
  }
  fail(value, fmt::format("there is no {} {}; {}", table, in_quotes(*id),
                          suggestion(*id, {ids.begin(), ids.end()})));
  return std::nullopt;
}

const Value::Array* Decoder::read_fixed(const Value& value, int size) {
  const auto* elements = value.get<Value::Array>();
  if (elements != nullptr && std::ssize(*elements) == size) return elements;
  if (elements != nullptr) {
    fail(value, fmt::format("expected a list of {}, found one of {}", size, elements->size()));
  } else {
    wrong_type(value, fmt::format("a list of {}", size));
  }
  return nullptr;
}

void Decoder::read_slots(const Value& value, std::span<const Slot> slots) {
  const auto* members = expect<Value::Object>(value, "a table");
  if (members == nullptr) return;
  for (const auto& [key, member] : *members) {
    // Wording a mistake is slow, and no more would be listed.
    if (problems.size() >= most_problems) return;
    const auto slot = std::ranges::find(slots, key, &Slot::key);
    if (slot != slots.end()) {
      path_.push_back({key});
      slot->read(*this, member, slot->field);
      path_.pop_back();
    } else if (source_ == Source::authored) {
      std::vector<std::string_view> known;
      for (const Slot& each : slots) known.push_back(each.key);
      fail(member, fmt::format("unknown key {}; {}", in_quotes(key), suggestion(key, known)));
    }
  }
  if (source_ != Source::authored) return;
  for (const Slot& slot : slots) {
    if (slot.required && value.find(slot.key) == nullptr)
      fail(value, fmt::format("'{}' is missing", slot.key));
  }
}

void Decoder::report(const Value& value, std::span<const Slot> slots, const Check& check) {
  if (value.get<Value::Object>() == nullptr) return;
  for (const Check::Fault& fault : check.faults()) {
    const auto slot = std::ranges::find(slots, fault.field, &Slot::field);
    if (slot == slots.end()) {
      fail(value, fault.cause);
    } else if (const Value* written = value.find(slot->key)) {
      path_.push_back({slot->key});
      fail(*written, fault.cause);
      path_.pop_back();
    } else {
      fail(value, fmt::format("'{}' is missing: {}", slot->key, fault.cause));
    }
  }
}

}  // namespace core
