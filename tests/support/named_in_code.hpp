// The ids and keys that source code names. One that content lacks shows as a raw key, an empty model or
// silence, so nothing else would notice.
#pragma once

#include <functional>
#include <set>
#include <string>

namespace support {

using Names = std::set<std::string>;

class NamedInCode {
 public:
  // Reads these folders of src/, but for any named `commands`.
  explicit NamedInCode(std::initializer_list<std::string_view> folders);

  // The words in quotes that are spelt like ids or keys.
  Names quoted() const;
  // Those that are spelt like keys of text, or like the start of one.
  Names text_keys() const;
  // Those in the first argument of any of these calls.
  Names passed_to(std::initializer_list<std::string_view> calls) const;

 private:
  std::string code_;  // without comments or includes
};

// The names that do not exist, and a complaint if the search found fewer than it should.
Names lacking(const Names& names, std::size_t at_least,
              const std::function<bool(const std::string&)>& exists);

// A key that ends in a dot or an underscore need only start one of the texts.
bool has_text(const auto& texts, const std::string& key) {
  const auto next = texts.lower_bound(key);
  const bool stem = key.ends_with('.') || key.ends_with('_');
  return next != texts.end() && (stem ? next->first.starts_with(key) : next->first == key);
}

}  // namespace support
