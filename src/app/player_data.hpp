#pragma once

#include <mutex>
#include <set>

#include "app/settings.hpp"
#include "platform/worker.hpp"
#include "store/profile.hpp"

namespace app {

// The settings and the profile. Changes show at once, and reach the disk in the background.
class PlayerData {
 public:
  explicit PlayerData(store::DataFolder folder);

  const store::DataFolder& folder() const { return folder_; }
  const store::Profile& profile() const { return profile_; }
  const std::set<std::string>& lessons() const { return lessons_; }

  void store_settings();
  // `change` runs twice: on the profile here, and on the file, which another copy may have changed.
  void change_profile(const std::function<void(store::Profile&)>& change);
  void learn(const std::string& lesson);
  void forget_lessons();

  // Waits for the disk.
  void settle() { worker_.wait(); }
  store::Notices take_notices();

  Settings settings;

 private:
  void post(std::function<void(store::Notices&)> job);

  store::DataFolder folder_;
  store::Profile profile_;
  std::set<std::string> lessons_;
  std::mutex notices_mutex_;
  store::Notices notices_;
  platform::Worker worker_;  // last, so that it finishes while the rest still exists
};

}  // namespace app
