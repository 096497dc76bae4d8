#pragma once

#include <functional>
#include <map>
#include <string>

#include "core/fields.hpp"
#include "store/data_folder.hpp"
#include "store/notice.hpp"

namespace store {

constexpr int max_name_characters = 24;

// `typed` as valid UTF-8 of at most 24 characters, without control characters or blanks at its ends.
std::string tidy_name(std::string_view typed);
// For the names in a file, which anyone may have made: each tidied, and no more than a match has seats.
void tidy_names(std::vector<std::string>& names);

// What the player has done across all games. Keys start with a game's id, as in "siege.first_boss".
struct Profile {
  std::uint64_t id = 0;  // tells this player's saves from imported ones; set when first stored
  std::string name;
  std::map<std::string, std::int64_t> records;
  std::map<std::string, std::int64_t> trophies;  // when each was won, in seconds since 1970
  std::map<std::string, bool> prompts_seen;

  // Each returns whether it changed anything.
  bool raise_record(const std::string& key, std::int64_t value);
  bool award(const std::string& trophy);
  bool see_prompt(const std::string& prompt);
};
DW_FIELDS(Profile, id, name, records, trophies, prompts_seen)

// Neither throws: what goes wrong is added to `notices`.
Profile read_profile(const DataFolder& folder, Notices& notices);
// Applies `change` to the profile as it now is on disk, and returns the result. It waits for the disk, so
// during play it belongs on a platform::Worker.
Profile change_profile(const DataFolder& folder, const std::function<void(Profile&)>& change,
                       Notices& notices);

}  // namespace store
