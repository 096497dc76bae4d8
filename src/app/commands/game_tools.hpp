// A game as the commands see it, with its types hidden. tools_for.hpp makes one from a package.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/commands/own_entries.hpp"
#include "content/imported.hpp"
#include "match/proof.hpp"
#include "match/setup.hpp"
#include "match/solved.hpp"

namespace commands {

// The command was asked for wrongly. The message says what would be right.
class UsageError : public core::Error {
 public:
  using core::Error::Error;
};

// The setup that `--set` asks for. Throws a UsageError with the valid keys or values, or an Error for a file
// that cannot be used.
template <match::Game G>
typename G::Setup setup_from(const match::Rulebook<G>& rulebook, std::vector<std::string> assignments,
                             const EntryReader& reader) {
  using Setup = typename G::Setup;
  const core::Value::Object own =
      take_own_entries(assignments, core::encode(Setup{}, rulebook.catalog), rulebook.catalog, reader);
  core::Value wanted;
  try {
    wanted = core::encode(match::parse_setup(rulebook, assignments), rulebook.catalog);
  } catch (const core::Error& error) {
    throw UsageError(std::string("--set: ") + error.what());
  }
  for (const auto& [key, entry] : own) wanted.set(key, entry);
  return core::decode<Setup>(wanted, core::Decoder::Source::authored, rulebook.catalog);
}

// One run by bots.
struct Trial {
  core::Seed seed = 0;
  core::BotLevel level = core::BotLevel::regular;
  core::Tick most_ticks = 0;
  bool paranoid = false;
  core::Bytes* replay = nullptr;             // where to record it, if anywhere
  std::function<void(core::Tick)> progress;  // told now and then how many more ticks were played
};

struct Rerun {
  match::Standing standing;
  bool same_rules = true;
  std::optional<std::string> fault;
};

// Each function throws a core::Error for content or a file that it cannot use.
struct GameTools {
  // May be called from several threads at once.
  using Simulator = std::function<match::Standing(const Trial&)>;
  // See match::prove.
  using Prover = std::function<match::Proof(const match::Replay&)>;

  std::string_view id;
  std::vector<std::string> separable;  // see store::Separable
  core::Problems (*check_rules)(const content::Library&);
  match::Stamp (*stamp)(const content::Library&);
  Simulator (*simulator)(const content::Library&, const std::vector<std::string>& assignments);
  Rerun (*rerun)(const content::Library&, const match::Replay&);
  Prover (*prover)(const content::Library&);
  // Loads a saved state, and returns what would lie dormant.
  std::vector<core::Dormant> (*try_state)(const content::Library&, const core::Value& state,
                                          const match::Stamp& written);
  core::Value (*usual_setup)(const content::Library&);
  core::Problems (*check_setup)(const content::Library&, const core::Value& setup);
  // Null for a game that imports nothing. The library holds the ids that are taken.
  content::Imported (*import_file)(const content::Library&, std::string_view bytes);

  // Other programs' files that stand for an entry of the match's own.
  std::span<const char* const> foreign_extensions;
  content::Converted (*read_entry)(const content::Library&, const platform::Path&);
  // Null for a game that has nothing to say of such an entry but its mistakes.
  core::Value (*measure)(const core::Value& entry);
  // Null for a game with no solver. A `limit` of 0 is its usual one. Without a failure, it fills `replay`.
  match::Verdict (*solve)(const content::Library&, const std::vector<std::string>& assignments, int limit,
                          core::Bytes& replay);
};

// Defined in tools_for.hpp.
template <class Package>
GameTools tools_for();

}  // namespace commands
