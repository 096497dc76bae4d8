// The whole app with no window, played by another program. docs/command-line.md describes the requests.
#pragma once

#include <iosfwd>

#include "app/app.hpp"
#include "app/desktop/darkroom.hpp"
#include "app/desktop/scripted_platform.hpp"

namespace app {

struct DriveRequest;

class Driver {
 public:
  // `open`, if any, is called on the first launch, to go straight into a match. With no `network` it has the
  // real one.
  Driver(const Collection& collection, store::DataFolder folder, core::Vec2 size,
         const std::function<void(App&)>& open = {}, audio::Output sound = audio::Output::none,
         platform::Traits traits = {}, std::shared_ptr<net::Network> network = {});

  // Answers each line until `in` ends.
  void serve(std::istream& in, std::ostream& out);
  core::Value answer(std::string_view line);

  // `automatic` is the preset to use unless the settings choose one.
  void shoot(const platform::Path& file, gfx::Preset automatic, int window = 0);

  App& app() { return *app_; }
  ScriptedPlatform& platform() { return platform_; }
  audio::Player& audio() { return audio_; }

 private:
  using Held = std::vector<platform::ControlMoved>;

  void launch();
  void play(const DriveRequest& request, const Held& held);
  const gfx::Rect& area_of(int window) const;
  void place_fingers(const std::map<std::string, core::Vec2>& fingers);

  const Collection& collection_;
  store::DataFolder folder_;
  ScriptedPlatform platform_;
  std::map<std::string, core::Vec2> fingers_;
  audio::Player audio_;
  std::shared_ptr<net::Network> network_;
  std::optional<App> app_;
  std::optional<Darkroom> darkroom_;
};

}  // namespace app
