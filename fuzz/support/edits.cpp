#include "support/edits.hpp"

#include <algorithm>
#include <limits>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace fuzz {
namespace {

using core::Value;

int count_children(const Value& value) {
  if (const auto* members = value.get<Value::Object>()) return static_cast<int>(members->size());
  if (const auto* elements = value.get<Value::Array>()) return static_cast<int>(elements->size());
  return 0;
}

std::string any_step(const Value& parent, core::Random& random) {
  const int index = random.below(count_children(parent));
  const auto* members = parent.get<Value::Object>();
  return "/" + (members != nullptr ? (*members)[index].key : std::to_string(index));
}

// Each level is as likely as the next, so a long list does not drown the fields beside it.
std::string any_place(const Value& tree, core::Random& random) {
  std::string pointer;
  for (const Value* at = &tree; count_children(*at) > 0 && (pointer.empty() || !random.chance(0.08F));) {
    const std::string step = any_step(*at, random);
    at = at->at(step);
    if (at == nullptr) break;
    pointer += step;
  }
  return pointer;
}

// The same field of another entry, which is where valid ids, names and optional keys come from.
std::string cousin_of(const std::string& pointer, const Value& tree, core::Random& random) {
  for (int tries = 0; tries < 8 && !pointer.empty(); ++tries) {
    const std::size_t fork = pointer.rfind('/', random.below(static_cast<int>(pointer.size())));
    const std::string trunk = pointer.substr(0, fork);
    std::string cousin = trunk + any_step(*tree.at(trunk), random) +
                         pointer.substr(std::min(pointer.find('/', fork + 1), pointer.size()));
    if (cousin != pointer && tree.at(cousin) != nullptr) return cousin;
  }
  return any_place(tree, random);
}

std::int64_t odd_whole(std::int64_t usual, core::Random& random) {
  constexpr std::array<std::int64_t, 14> edges{
      0, -1, 1, 100, 255, 1000, 10'000, 32767, 65535, 100000, 1'000'000, 1000000000, -2147483648, 2147483647};
  const auto bits = static_cast<std::uint64_t>(usual);
  switch (random.below(8)) {
    case 0:
      return random.chance(0.5F) ? std::numeric_limits<std::int64_t>::max()
                                 : std::numeric_limits<std::int64_t>::min();
    case 1: return static_cast<std::int64_t>(bits + random.between(-3, 3));
    case 2: return static_cast<std::int64_t>(bits * random.between(-1, 20));
    case 3: return random.between(-2, 16);
    default: return random.pick(edges);
  }
}

double odd_real(double usual, core::Random& random) {
  constexpr std::array edges{0.0,
                             -1.0,
                             1.0,
                             1e-30,
                             1e-3,
                             100.0,
                             1e4,
                             1e6,
                             -1e6,
                             1e10,
                             1e29,
                             -1e29,
                             std::numeric_limits<double>::quiet_NaN()};
  return random.chance(0.6F) ? random.pick(edges)
                             : usual * random.pick(std::array{-1.0, 0.1, 0.5, 2.0, 10.0});
}

Edit invent_splice(std::string pointer, std::string_view text, core::Random& random) {
  constexpr std::size_t window = 16;
  const auto anywhere = [&] { return static_cast<std::size_t>(random.below(static_cast<int>(text.size()))); };
  const auto splice = [&](std::size_t at, std::size_t end, std::string_view with) {
    return Edit{Change::splice, pointer, with, static_cast<std::uint32_t>(at),
                static_cast<std::uint16_t>(std::min(end, text.size()) - at)};
  };
  const std::size_t at = anywhere();
  const std::size_t digit = text.find_first_of("0123456789", at);
  const int choice = random.below(8);
  if (choice < 2) return splice(at, at + 1, text.substr(anywhere(), 1));
  if (choice == 2) return splice(at, at + 1, std::string(1, static_cast<char>(random.between(' ', '~'))));
  if (choice < 5 && digit != text.npos)
    return splice(digit, text.find_first_not_of("0123456789", digit), std::to_string(odd_whole(7, random)));
  if (choice == 5) {
    const std::size_t line = text.rfind('\n', at) + 1;
    const std::string_view other = text.substr(text.rfind('\n', anywhere()) + 1, 200);
    return splice(line, random.chance(0.5F) ? line : text.find('\n', line),
                  other.substr(0, other.find('\n') + 1));
  }
  std::string bytes(text.substr(at, window));
  const std::size_t size = bytes.size();
  bytes.resize(2 * window);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
  return splice(at, random.chance(0.03F) ? text.size() : at + size, bytes);
}

Edit invent_reshaping(std::string pointer, const Value& tree, core::Random& random) {
  const auto child = static_cast<std::uint32_t>(random.below(count_children(*tree.at(pointer))));
  const std::string cousin = cousin_of(pointer, tree, random);
  if (random.chance(0.4F) && count_children(*tree.at(cousin)) > 0)
    return {Change::borrow, std::move(pointer), cousin + any_step(*tree.at(cousin), random)};
  if (random.chance(0.5F)) return {Change::erase, std::move(pointer), {}, child};
  return {Change::repeat,
          std::move(pointer),
          {},
          child,
          random.pick(std::array<std::uint16_t, 5>{1, 1, 1, 8, 70})};
}

template <class Text>
void splice_into(Text& text, const Edit& edit) {
  if (edit.at > text.size()) return;
  const auto first = text.begin() + edit.at;
  const auto gap = text.erase(first, first + std::min<std::ptrdiff_t>(edit.count, text.end() - first));
  const std::string_view with = text_in(edit.value);
  text.insert(gap, with.begin(), with.end());
}

template <class Children>
void reshape(Children& children, const Edit& edit) {
  if (edit.at >= children.size()) return;
  if (edit.change == Change::erase) return static_cast<void>(children.erase(children.begin() + edit.at));
  for (int copy = 0; copy < edit.count; ++copy) {
    children.push_back(children[edit.at]);
    if constexpr (std::is_same_v<Children, Value::Object>)
      children.back().key += std::to_string(children.size());
  }
}

void borrow_into(Value& place, const Value& tree, std::string_view from) {
  const Value* lent = tree.at(from);
  if (lent == nullptr) return;
  Value copy = *lent;
  if (auto* elements = place.get<Value::Array>()) {
    elements->push_back(std::move(copy));
  } else {
    place.set(from.substr(from.rfind('/') + 1), std::move(copy));
  }
}

}  // namespace

std::string_view text_in(const Value& value) {
  if (const auto* text = value.get<std::string>()) return *text;
  if (const auto* bytes = value.get<core::Bytes>())
    return {reinterpret_cast<const char*>(bytes->data()), bytes->size()};
  return {};
}

void apply(const Edit& edit, Value& tree) {
  Value* place = tree.at(edit.pointer);
  if (place == nullptr) return;
  switch (edit.change) {
    case Change::set: place->data = edit.value.data; break;
    case Change::borrow: borrow_into(*place, tree, text_in(edit.value)); break;
    case Change::erase:
    case Change::repeat:
      if (auto* members = place->get<Value::Object>()) reshape(*members, edit);
      if (auto* elements = place->get<Value::Array>()) reshape(*elements, edit);
      break;
    case Change::splice:
      if (auto* text = place->get<std::string>()) splice_into(*text, edit);
      if (auto* bytes = place->get<core::Bytes>()) splice_into(*bytes, edit);
      break;
  }
}

Edit invent_edit(const Value& tree, core::Random& random) {
  constexpr std::size_t longest_name = 24;
  std::string pointer = any_place(tree, random);
  const Value& old = *tree.at(pointer);
  const auto set = [&](Value value) { return Edit{Change::set, pointer, std::move(value)}; };
  const std::string_view text = text_in(old);
  if (!text.empty() && (text.size() > longest_name || pointer.empty() || random.chance(0.2F)))
    return invent_splice(pointer, text, random);
  if (count_children(old) > 0 && (pointer.empty() || random.chance(0.8F)))
    return invent_reshaping(pointer, tree, random);
  if (random.chance(0.03F))
    return set(random.pick(std::array<Value, 4>{Value(), "", Value::Array{}, Value::Object{}}));
  if (random.chance(0.85F)) {
    if (const auto* truth = old.get<bool>()) return set(!*truth);
    if (const auto* whole = old.get<std::int64_t>()) return set(odd_whole(*whole, random));
    if (const auto* real = old.get<double>()) return set(odd_real(*real, random));
  }
  if (count_children(old) > 0 && random.chance(0.4F))
    return set(old.get<Value::Array>() != nullptr ? Value(Value::Array{}) : Value(Value::Object{}));
  if (old.is_null() && random.chance(0.5F)) return set(odd_whole(0, random));
  return set(*tree.at(cousin_of(pointer, tree, random)));
}

}  // namespace fuzz
