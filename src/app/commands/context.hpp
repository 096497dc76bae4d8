// What every command may use.
#pragma once

#include <iosfwd>
#include <optional>

#include "app/commands/game_tools.hpp"
#include "store/mods.hpp"

namespace commands {

constexpr int exit_success = 0;
constexpr int exit_failure = 1;  // a failed check or an unusable file
constexpr int exit_usage = 2;

// What `check` has found so far.
struct Findings {
  core::Problems errors;
  core::Problems warnings;
  core::Value counts = core::Value::Object{};  // by game, then by kind; starts with every table's size
  core::Value::Object measures;                // of the one entry that was checked, under its kind
};

// Whose files a command uses when there is no `--data-dir`.
enum class Data { players, none };

struct Context {
  std::vector<GameTools> games;
  std::ostream& out;
  std::ostream& err;
  bool err_is_terminal = false;

  std::optional<platform::Path> data_dir;
  std::vector<platform::Path> mods;                            // from `--mod`
  platform::Path program_folder = platform::program_folder();  // where the built-in content is looked for

  // Checks what the rules do not read: models, sounds, text and glyphs. It is run for `check`, and on each
  // mod.
  std::function<void(const content::Library&, const store::Scope&, Findings&)> check_presentation;
  // What `replay FILE` does with neither `--verify` nor `--json`. Returns the exit status.
  std::function<int(const platform::Path&)> show_replay;

  // Throws a UsageError that lists the games.
  const GameTools& game(std::string_view id) const;
  // For a file. Throws an Error if this program lacks its game.
  const GameTools& game_of(const match::Stamp& stamp) const;
  // `--data-dir`, or else the player's folder or a new scratch one.
  store::DataFolder data_folder(Data data) const;
  // The built-in content, then the data folder's mods, then `--mod`. What is left out is reported on `err`.
  store::Installed install(Data data) const;

  // The rules of each game in `scope`, and `check_presentation`.
  Findings examine(const content::Library& library, const store::Scope& scope = {}) const;
  std::vector<platform::Path> mod_folders(Data data) const;
};

}  // namespace commands
