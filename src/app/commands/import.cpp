#include "app/commands/commands.hpp"

namespace commands {
namespace {

// Boards come with their pictures inside.
constexpr std::size_t max_import_bytes = 64U << 20U;

struct ImportOptions {
  platform::Path file;
  platform::Path folder;
};

content::Imported convert(const Context& context, const GameTools& game, const platform::Path& file) {
  // Mods are left out, so that importing a board again gives the id that it had.
  const store::Installed built_in =
      store::install(store::find_built_in_content(context.program_folder), {}, {});
  const std::string bytes = platform::read_file(file, max_import_bytes);
  try {
    return game.import_file(built_in.library, bytes);
  } catch (const core::Error& error) {
    throw core::Error(file.string() + ": " + error.what());
  }
}

// The mod is one file, which appears whole or not at all. A failure also removes the folders made for it.
void write_mod(const platform::Path& folder, const content::File& file) {
  const platform::Path path = folder / file.path;
  std::vector<platform::Path> made;
  for (auto parent = path.parent_path(); parent.has_relative_path() && !platform::is_there(parent);
       parent = parent.parent_path()) {
    made.push_back(parent);
  }
  try {
    platform::replace_file(path, core::Bytes(file.bytes.begin(), file.bytes.end()));
  } catch (const core::Error&) {
    std::error_code ignored;
    for (const platform::Path& empty : made) std::filesystem::remove(empty, ignored);
    throw;
  }
}

int run_import(const Context& context, const GameTools& game, const ImportOptions& options) {
  const content::Imported imported = convert(context, game, options.file);
  write_mod(options.folder, imported.file);
  for (const std::string& loss : imported.losses) context.err << "warning: " << loss << '\n';
  context.out << imported.id << '\n';
  return exit_success;
}

}  // namespace

void add_import(CommandLine& line) {
  const std::vector<GameTools>& games = line.context().games;
  const auto game =
      std::ranges::find_if(games, [](const GameTools& each) { return each.import_file != nullptr; });
  if (game == games.end()) return;
  const auto options = std::make_shared<ImportOptions>();
  line.add("import", "Turn a PartyPlanner64 board into a mod, and print its id",
           [&line, game, options] { return run_import(line.context(), *game, *options); })
      .path("FILE", options->file, "", "The board, as JSON", Need::required)
      .path("-o", options->folder, "DIR", "The mod folder to write", Need::required);
}

}  // namespace commands
