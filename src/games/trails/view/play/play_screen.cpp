#include "games/trails/view/play/play_screen.hpp"

namespace trails {
namespace {

class PlayScreen final : public Screen {
 public:
  void advance(const Instant& /*instant*/, float /*seconds*/) override {}
  std::optional<Command> lay_out(const Instant& /*instant*/, bool /*live*/) override { return {}; }
  void draw(const Instant& /*instant*/, gfx::Scene& scene) override { scene.begin({}, {}, 0); }
  std::string_view music(const State& /*state*/) const override { return {}; }
};

}  // namespace

std::unique_ptr<Screen> play_screen(const Setting& /*setting*/, const PlaceLooks& /*places*/,
                                    const PlayLook& /*look*/, const State& /*state*/) {
  return std::make_unique<PlayScreen>();
}

}  // namespace trails
