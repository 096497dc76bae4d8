#include "support/named_in_code.hpp"

#include <sstream>

#include "support/folders.hpp"

namespace support {
namespace {

Names quoted_in(std::string_view code) {
  Names names;
  for (std::size_t open = 0; (open = code.find('"', open)) != std::string_view::npos; ++open) {
    const std::size_t close = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.", open + 1);
    if (close == std::string_view::npos || code[close] != '"' || close == open + 1) continue;
    names.emplace(code.substr(open + 1, close - open - 1));
    open = close;
  }
  return names;
}

}  // namespace

NamedInCode::NamedInCode(std::initializer_list<std::string_view> folders) {
  for (const std::string_view folder : folders) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / "src" / folder)) {
      if (!entry.is_regular_file() || entry.path().parent_path().filename() == "commands") continue;
      std::istringstream lines(platform::read_file(entry.path(), 1U << 20U));
      for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) code_ += line.substr(0, line.find("//")) + "\n";
      }
    }
  }
}

Names NamedInCode::quoted() const {
  return quoted_in(code_);
}

Names NamedInCode::text_keys() const {
  Names keys = quoted();
  std::erase_if(keys, [](const std::string& key) {
    const bool file = key.ends_with(".toml") || key.ends_with(".dat");
    return file || key.find('.') == std::string::npos || key.starts_with('.');
  });
  return keys;
}

Names NamedInCode::passed_to(std::initializer_list<std::string_view> calls) const {
  const std::string_view code = code_;
  Names names;
  for (const std::string_view call : calls) {
    for (std::size_t at = 0; (at = code.find(call, at)) != std::string_view::npos;) {
      at += call.size();
      names.merge(quoted_in(code.substr(at, code.find_first_of(",;)]", at) - at)));
    }
  }
  return names;
}

Names lacking(const Names& names, std::size_t at_least,
              const std::function<bool(const std::string&)>& exists) {
  Names missing = names;
  std::erase_if(missing, exists);
  if (names.size() < at_least) missing.insert("(the search no longer finds what the code names)");
  return missing;
}

}  // namespace support
