#include "games/dash/view/run/run_screen.hpp"

#include "games/dash/view/land/roadway.hpp"
#include "games/dash/view/run/chase_camera.hpp"
#include "games/dash/view/run/coach.hpp"
#include "games/dash/view/run/figures.hpp"
#include "games/dash/view/run/flourishes.hpp"
#include "games/dash/view/run/run_hud.hpp"
#include "games/dash/view/run/stretches.hpp"
#include "games/dash/view/run/things.hpp"

namespace dash {
namespace {

class RunScreen final : public Screen {
 public:
  RunScreen(const Setting& setting, const ZoneLooks& zones, const RunLook& look)
      : setting_(setting),
        zones_(zones),
        look_(look),
        roadway_(setting, zones),
        camera_(look.camera),
        runner_(setting, look),
        foes_(setting),
        flourishes_(setting, look),
        hud_(setting, look),
        coach_(setting, look) {}

  void witness(const State& state, const Event& event) override {
    flourishes_.witness(Glimpse(setting_.content, {state, state}), event);
    runner_.witness(event);
    foes_.witness(event);
    hud_.witness(event);
    coach_.witness(event);
  }

  void advance(const Instant& instant, float seconds) override {
    // It starts again each hour, so that a float keeps up with the frames however long the run.
    constexpr float longest_clock = 3600;
    const Glimpse now(setting_.content, instant);
    clock_ = std::fmod(clock_ + seconds, longest_clock);
    camera_.follow(now, seconds);
    runner_.advance(now, seconds);
    foes_.advance(now, seconds);
    flourishes_.advance(now, seconds);
    hud_.advance(seconds);
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    const float banner_top = setting_.ui().phone() ? 48 : 80;
    const Glimpse now(setting_.content, instant);
    flourishes_.draw_overlay(viewpoint());
    if (live) setting_.ui().page("play");
    if (!hud_.lay_out(now, instant.now.progress, live)) flourishes_.cues().draw_banner(banner_top);
    if (live) coach_.teach(now, viewpoint());
    return std::nullopt;
  }

  void draw(const Instant& instant, gfx::Scene& scene) override {
    const Glimpse now(setting_.content, instant);
    roadway_.draw(scene, viewpoint(), now.run.track, now.at, clock_);
    draw_stretches(scene, setting_, now);
    draw_things(scene, setting_, look_, now);
    foes_.draw(scene, now);
    runner_.draw(scene, now);
    flourishes_.draw(scene);
  }

  std::string_view music(const State& state) const override {
    const Run& run = *state.now<Level>()->run();
    return look_of(setting_.content, zones_, zone_at(run.track, run.runner.at)).music;
  }

 private:
  gfx::Viewpoint viewpoint() {
    return camera_.viewpoint(setting_.ui().screen().size(), flourishes_.cues().shake(look_.camera.shake));
  }

  Setting setting_;
  const ZoneLooks& zones_;
  const RunLook& look_;
  Roadway roadway_;
  ChaseCamera camera_;
  RunnerFigure runner_;
  FoeFigures foes_;
  Flourishes flourishes_;
  RunHud hud_;
  Coach coach_;
  float clock_ = 0;
};

}  // namespace

std::unique_ptr<Screen> run_screen(const Setting& setting, const ZoneLooks& zones, const RunLook& look,
                                   const State& /*state*/) {
  return std::make_unique<RunScreen>(setting, zones, look);
}

}  // namespace dash
