#include "store/profile.hpp"

#include "core/text.hpp"
#include "match/limits.hpp"
#include "store/document.hpp"

namespace store {

std::string tidy_name(std::string_view typed) {
  std::u32string characters = core::to_utf32(core::trimmed(typed));
  std::erase_if(characters, [](char32_t each) { return each < 0x20 || (each >= 0x7F && each < 0xA0); });
  return std::string(core::trimmed(core::to_utf8(characters.substr(0, max_name_characters))));
}

void tidy_names(std::vector<std::string>& names) {
  names.resize(std::min<std::size_t>(names.size(), match::max_seats));
  for (std::string& name : names) name = tidy_name(name);
}

bool Profile::raise_record(const std::string& key, std::int64_t value) {
  const auto [record, added] = records.try_emplace(key, value);
  if (record->second >= value) return added;
  record->second = value;
  return true;
}

bool Profile::award(const std::string& trophy) {
  return trophies.try_emplace(trophy, time_now()).second;
}

bool Profile::see_prompt(const std::string& prompt) {
  return prompts_seen.try_emplace(prompt, true).second;
}

Profile read_profile(const DataFolder& folder, Notices& notices) {
  auto profile = read_document<Profile>(folder.profile(), match::FileKind::profile, notices);
  profile.name = tidy_name(profile.name);
  return profile;
}

Profile change_profile(const DataFolder& folder, const std::function<void(Profile&)>& change,
                       Notices& notices) {
  const auto change_and_tidy = [&](Profile& profile) {
    change(profile);
    profile.name = tidy_name(profile.name);
    if (profile.id == 0) profile.id = unique_id();
  };
  Profile profile;
  change_document<Profile>(folder.profile(), match::FileKind::profile, profile, change_and_tidy, notices);
  return profile;
}

}  // namespace store
