#include "app/parting_text.hpp"

#include "core/text.hpp"

namespace app {
namespace {

// It may be a stranger's words, on their way to a terminal.
std::string without_control_characters(std::string_view text) {
  std::u32string characters = core::to_utf32(text);
  std::erase_if(characters, [](char32_t one) { return one < ' ' || (one >= 0x7F && one < 0xA0); });
  return core::to_utf8(characters);
}

// Of a list such as "+frost, -giants", the names that have that sign.
std::string mods_marked(char sign, std::string_view list) {
  std::vector<std::string_view> names;
  while (!list.empty()) {
    const std::string_view item = list.substr(0, std::min(list.find(", +"), list.find(", -")));
    if (item.starts_with(sign)) names.push_back(item.substr(1));
    list.remove_prefix(std::min(list.size(), item.size() + 2));
  }
  return core::joined(names);
}

std::string mods_text(const ui::Texts& texts, std::string_view list) {
  std::string text = texts("parting.other_mods");
  for (const auto& [sign, key] :
       {std::pair('+', "online.mods_lacking"), std::pair('-', "online.mods_extra")}) {
    const std::string names = mods_marked(sign, list);
    if (!names.empty()) text += " " + texts(key, {{"mods", names}});
  }
  return text;
}

}  // namespace

std::string parting_text(const Collection& collection, const net::Parting& parting) {
  const ui::Texts& texts = collection.common.texts;
  const std::string detail = without_control_characters(parting.detail);
  if (parting.reason == net::Reason::other_mods) return mods_text(texts, detail);
  const std::string key = "parting." + std::string(core::name_of(parting.reason));
  std::string text = texts(key, {{"detail", detail}, {"version", collection.version}});
  const bool has_a_place = texts(key).find("{detail}") != std::string::npos;
  if (has_a_place || detail.empty()) return text;
  return texts("online.with_detail", {{"text", text}, {"detail", detail}});
}

}  // namespace app
