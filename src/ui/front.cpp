#include "ui/front.hpp"

#include "core/text.hpp"

namespace ui {

Front::Front(const content::Library& library, std::string_view game, core::Problems& problems) {
  const core::Value look = library.merged(game, content::Section::look);
  core::Catalog catalog;
  if (const core::Value* icon = look.at("/poster/icon");
      icon != nullptr && icon->get<std::string>() != nullptr)
    catalog.set(core::ModelTable::table, {std::string(core::trimmed(*icon->get<std::string>()))});
  core::Decoder decoder(catalog, core::Decoder::Source::authored);

  // Read as a Look, so that a mistake is worded as it will be when the whole look is read.
  core::Value wanted = core::Value::Object{};
  for (const std::string_view key : {"poster", "action"}) {
    if (const core::Value* part = look.find(key)) wanted.set(key, *part);
  }
  Look parts;
  decoder.read(wanted, parts);
  poster = std::move(parts.poster);
  actions = std::move(parts.action);
  decoder.read(library.merged(game, content::Section::text), texts);
  problems.insert(problems.end(), decoder.problems.begin(), decoder.problems.end());
}

}  // namespace ui
