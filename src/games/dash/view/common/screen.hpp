#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// Shows one activity, or one section of a level, and lasts as long as it does. `instant.now` is always of its
// kind, but on its first tick `instant.before` is not.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void witness(const State& /*state*/, const Event& /*event*/) {}
  // Once a frame, also under a menu, where `seconds` is 0.
  virtual void advance(const Instant& instant, float seconds) = 0;
  // The HUD and menus, and what the player chose in them. While `live` it names its page; in a replay it must
  // not, and keeps the bottom 96 units clear.
  virtual std::optional<Command> lay_out(const Instant& instant, bool live) = 0;
  virtual void draw(const Instant& instant, gfx::Scene& scene) = 0;
  virtual std::string_view music(const State& state) const = 0;
};

// PLACEHOLDER
struct Blank final : Screen {
  explicit Blank(const Setting& given) : setting(given) {}
  void advance(const Instant&, float) override {}
  std::optional<Command> lay_out(const Instant&, bool live) override {
    if (live) setting.ui().page("play");
    return {};
  }
  void draw(const Instant&, gfx::Scene& scene) override { scene.begin({}, {}, 0); }
  std::string_view music(const State&) const override { return ""; }
  Setting setting;
};

}  // namespace dash
