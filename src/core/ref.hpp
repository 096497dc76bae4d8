// Content entries and the ways to refer to them.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

namespace core {

// An entry of a Table<T>: an index in memory, and its id in files. `T::table` is the table's key.
template <class T>
struct Ref {
  using Target = T;
  std::uint16_t index = 0;
  auto operator<=>(const Ref&) const = default;
};

// The entries of one kind, in the order in which the content lists them.
template <class T>
struct Table {
  using Entry = T;
  std::vector<std::string> ids;
  std::vector<T> entries;

  const T& operator[](Ref<T> ref) const { return entries[ref.index]; }
  const std::string& id(Ref<T> ref) const { return ids[ref.index]; }
  int size() const { return static_cast<int>(entries.size()); }
  bool empty() const { return entries.empty(); }
  auto begin() const { return entries.begin(); }
  auto end() const { return entries.end(); }

  static Ref<T> ref(int index) { return {static_cast<std::uint16_t>(index)}; }

  std::vector<Ref<T>> refs() const {
    std::vector<Ref<T>> all(entries.size());
    for (int index = 0; index < size(); ++index) all[index] = ref(index);
    return all;
  }

  std::optional<Ref<T>> find(std::string_view wanted) const {
    const auto found = std::find(ids.begin(), ids.end(), wanted);
    if (found == ids.end()) return std::nullopt;
    return ref(static_cast<int>(found - ids.begin()));
  }
};

// An entry of a table that its holder does not load, such as an enemy's model. It stays an id, which is
// checked when the content is read. Empty means none.
template <class T>
struct Link {
  using Target = T;
  std::string id;
  bool operator==(const Link&) const = default;
};

// What rules may link to without knowing what they are.
struct ModelTable {
  static constexpr std::string_view table = "model";
};
struct SoundTable {
  static constexpr std::string_view table = "sound";
};
using ModelId = Link<ModelTable>;
using SoundId = Link<SoundTable>;

// The ids of every table, which turn a Ref into its id and back.
class Catalog {
 public:
  void set(std::string_view table, std::vector<std::string> ids) {
    tables_[std::string(table)] = std::move(ids);
  }

  // Empty for a table that does not exist.
  const std::vector<std::string>& ids(std::string_view table) const {
    const auto found = tables_.find(table);
    return found == tables_.end() ? none_ : found->second;
  }

  const auto& tables() const { return tables_; }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> tables_;
  std::vector<std::string> none_;
};

// The catalog of the tables among a content struct's fields.
template <Described Content>
Catalog catalog_of(const Content& content) {
  Catalog catalog;
  for_each_field(content, [&]<class Field>(std::string_view key, const Field& field) {
    if constexpr (is_a<Field, Table>) catalog.set(key, field.ids);
  });
  return catalog;
}

}  // namespace core
