#include "app/collection.hpp"

#include "app/games.hpp"

namespace app {
namespace {

// The fonts are installed beside the content.
std::vector<std::string> font_files(const platform::Path& program_folder) {
  constexpr std::size_t largest_font = 16U << 20U;
  const platform::Path folder = store::find_built_in_content(program_folder).parent_path() / "fonts";
  return {platform::read_file(folder / "Quicksand-Bold.ttf", largest_font),
          platform::read_file(folder / "NotoSans-Bold.ttf", largest_font)};
}

// Installed beside the content, or built beside this build.
platform::Path find_site(const platform::Path& program_folder) {
  const platform::Path installed = store::find_built_in_content(program_folder).parent_path() / "web";
  return platform::is_there(installed) ? installed : program_folder.parent_path() / "web" / "site";
}

// The common content is read once for each game, and so are its mistakes.
void add_unlisted(const core::Problems& found, core::Problems& list) {
  for (const core::Problem& problem : found) {
    if (std::ranges::count(list, problem) == 0) list.push_back(problem);
  }
}

}  // namespace

Collection::Collection(const store::Installed& installed, const platform::Path& program_folder,
                       core::Problems& problems)
    : version(DUSKWHEEL_VERSION),
      font(font_files(program_folder)),
      common(installed.library, content::common_folder, problems, gfx::Assembly::on_first_use),
      title(common.read<ui::DioramaRecipe>(common.look.title, problems)),
      modded(installed.modded()),
      site(find_site(program_folder)),
      notices(installed.notices()) {
  for (const platform::Path& mod : installed.mods)
    mods.push_back((mod / "").parent_path().filename().string());
  for_each_game([&]<class Package> { games.push_back(make_cabinet<Package>(installed, problems)); });
}

std::unique_ptr<Collection> Collection::load(const store::Installed& installed,
                                             const platform::Path& program_folder) {
  core::Problems found;
  auto collection = std::make_unique<Collection>(installed, program_folder, found);
  core::Problems problems;
  add_unlisted(found, problems);
  if (!problems.empty()) throw core::Error(problems);
  return collection;
}

const Cabinet* Collection::game(std::string_view id) const {
  const auto found = std::ranges::find_if(games, [&](const auto& cabinet) { return cabinet->id() == id; });
  return found == games.end() ? nullptr : found->get();
}

const gfx::Model& Collection::icon_of(const Cabinet& cabinet) const {
  const core::ModelId& icon = cabinet.front().poster.icon;
  if (common.models.has(icon.id)) return common.models[icon];
  return cabinet.assets().models[cabinet.assets().look.poster.icon];
}

void check_presentation(const content::Library& library, const store::Scope& scope,
                        const platform::Path& program_folder, commands::Findings& findings) {
  core::Problems found;
  const Collection collection({.library = library}, program_folder, found);
  if (scope.covers(content::common_folder)) const gfx::Models all(library, content::common_folder, found);
  for (const auto& game : collection.games) {
    if (!scope.covers(game->id())) continue;
    game->examine(found);
    add_unlisted(ui::missing_glyphs(library, game->id(), collection.font), findings.warnings);
  }
  add_unlisted(found, findings.errors);
}

}  // namespace app
