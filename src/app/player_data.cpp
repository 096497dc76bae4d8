#include "app/player_data.hpp"

#include "store/settings_file.hpp"

namespace app {

PlayerData::PlayerData(store::DataFolder folder) : folder_(std::move(folder)) {
  settings = store::load_settings<Settings>(folder_.settings(), notices_);
  profile_ = store::read_profile(folder_, notices_);
  for (const auto& [lesson, seen] : profile_.prompts_seen) lessons_.insert(lesson);
}

void PlayerData::post(std::function<void(store::Notices&)> job) {
  worker_.post([this, job = std::move(job)] {
    store::Notices found;
    job(found);
    const std::scoped_lock lock(notices_mutex_);
    notices_.insert(notices_.end(), found.begin(), found.end());
  });
}

void PlayerData::store_settings() {
  post([this, copy = settings](store::Notices& notices) {
    store::save_settings(folder_.settings(), copy, notices);
  });
}

void PlayerData::change_profile(const std::function<void(store::Profile&)>& change) {
  change(profile_);
  post([this, change](store::Notices& notices) { store::change_profile(folder_, change, notices); });
}

void PlayerData::learn(const std::string& lesson) {
  if (lessons_.insert(lesson).second)
    change_profile([lesson](store::Profile& profile) { profile.see_prompt(lesson); });
}

void PlayerData::forget_lessons() {
  lessons_.clear();
  change_profile([](store::Profile& profile) { profile.prompts_seen.clear(); });
}

store::Notices PlayerData::take_notices() {
  const std::scoped_lock lock(notices_mutex_);
  return std::exchange(notices_, {});
}

}  // namespace app
