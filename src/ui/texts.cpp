#include "ui/texts.hpp"

#include <algorithm>

namespace ui {

Fillers fillers_of(const core::Value& table) {
  Fillers fillers;
  const auto* members = table.get<core::Value::Object>();
  if (members == nullptr) return fillers;
  for (const auto& [key, value] : *members) {
    if (const auto* whole = value.get<std::int64_t>()) fillers.emplace_back(key, *whole);
    if (const auto* words = value.get<std::string>()) fillers.emplace_back(key, *words);
  }
  return fillers;
}

std::string Texts::operator()(std::string_view key, const Fillers& fillers) const {
  const auto entry = text.find(key);
  std::string_view rest = entry == text.end() ? key : entry->second;
  std::string line;
  for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) break;
    const auto filler = std::ranges::find(fillers, rest.substr(open + 1, close - open - 1), &Filler::name);
    if (filler == fillers.end()) {
      line += rest.substr(0, close + 1);
    } else {
      line.append(rest.substr(0, open)).append(filler->text);
    }
    rest.remove_prefix(close + 1);
  }
  return line.append(rest);
}

std::string Texts::operator()(const core::Refusal& refusal) const {
  return (*this)(refusal.reason, {{"amount", refusal.amount},
                                  {"subject", (*this)(refusal.subject)},
                                  {"source", (*this)(refusal.source)}});
}

}  // namespace ui
