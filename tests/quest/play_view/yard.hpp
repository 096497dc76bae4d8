// People at Quest in the real app, on the small maps in content/.
#pragma once

#include <gmock/gmock.h>

#include "games/quest/rules/quest.hpp"
#include "playtest/playtest.hpp"

namespace quest {

const app::Collection& games_with_the_yard();
const Content& yard_content();

// What a running app shows.
class Onlooker {
 public:
  explicit Onlooker(app::App& app) : app_(&app) {}

  State state() const;
  Hero hero(core::Seat seat = 0) const;
  Vec3 head(core::Seat seat = 0) const;
  const gfx::Scene& scene(int pane = 0) const { return app_->compose(gfx::Preset::low, pane); }
  gfx::Viewpoint view(int pane = 0) const { return scene(pane).viewpoint(); }
  float yaw(int pane = 0) const { return view(pane).camera.yaw; }
  int copies_of(std::string_view model, int pane = 0) const;
  // How far to push a stick for that seat's hero to run that way.
  Vec2 stick_towards(Vec2 place, core::Seat seat) const;

 private:
  app::App* app_;
};

// With pad 0, and for two players pad 1 as well.
class Visit : public support::Playtest, public Onlooker {
 public:
  explicit Visit(const std::string& map = "yard", int players = 1);

  using Onlooker::state;

  void push(const std::string& axis, float value, int ticks) {
    ask({{"axes", core::Value::Object{{axis, value}}}, {"ticks", ticks}});
  }
  // It lasts until it is undone.
  void set(const std::string& control, float value);
  // In a straight line, until the hero is there or has left the map.
  void run_to(Vec2 place, core::Seat seat = 0);
  int heard(const std::string& sound) { return heard_[sound]; }

 private:
  std::map<std::string, int> heard_;
};

}  // namespace quest
