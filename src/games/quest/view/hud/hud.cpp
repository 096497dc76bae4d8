#include "games/quest/view/hud/hud.hpp"

namespace quest {

struct Hud::Parts {
  ui::Stage stage;
  core::Seat seat;
  std::optional<Command> command;
};

Hud::Hud(const Content& /*content*/, const HudLook& /*look*/, const ui::Stage& stage, core::Seat seat)
    : parts_(std::make_unique<Parts>(stage, seat)) {}
Hud::Hud(Hud&& other) noexcept = default;
Hud& Hud::operator=(Hud&& other) noexcept = default;
Hud::~Hud() = default;

void Hud::witness(const State& /*state*/, const Event& /*event*/) {}

void Hud::update(const State& state, const Sight& /*sight*/, float /*seconds*/, ui::Attention attention) {
  if (attention != ui::Attention::playing || !parts_->stage.ui.keys.take(ui::MenuKey::accept)) return;
  const bool is_served = state.hero(state.hero_of(parts_->seat)).task.doing == Doing::at_counter;
  parts_->command = Command{is_served ? Verb::close : Verb::skip};
}

std::optional<Command> Hud::take_command() {
  return std::exchange(parts_->command, std::nullopt);
}

bool Hud::has_controls() const {
  return false;
}

}  // namespace quest
