#include "ui/floaters.hpp"

namespace ui {

void Floaters::add(core::Vec3 at, std::string text, Color color, float size, Tally tally) {
  constexpr std::size_t most = 48;
  if (floaters_.size() >= most) floaters_.erase(floaters_.begin());
  floaters_.push_back({at, std::move(text), color, size, tally, random_.range(-22, 22), 0});
}

float Floaters::take_tally(core::Id subject) {
  const auto young = std::ranges::find_if(floaters_, [&](const Floater& floater) {
    return floater.tally.subject == subject && floater.age < 0.35F;
  });
  if (young == floaters_.end()) return 0;
  const float amount = young->tally.amount;
  floaters_.erase(young);
  return amount;
}

void Floaters::advance(float seconds) {
  constexpr float life = 0.8F;
  for (Floater& floater : floaters_) floater.age += seconds / life;
  std::erase_if(floaters_, [](const Floater& floater) { return floater.age >= 1; });
}

void Floaters::draw(Ui& ui, const gfx::Viewpoint& viewpoint) const {
  for (const Floater& floater : floaters_) {
    const float rise = 1 - core::square(core::square(1 - floater.age));
    const float opacity = core::smoothstep(1, 0.7F, floater.age);
    const Vec2 pen = viewpoint.to_screen(floater.at) + Vec2(floater.drift, -36) * rise -
                     Vec2(text_width(ui, floater.text, floater.size) / 2, 0);
    for (const Vec2 offset : {Vec2(1, 2), Vec2(-1, -1)}) {
      ui.canvas.text(pen + offset, floater.text, floater.size, ui.theme().well.faded(opacity * 0.8F));
    }
    ui.canvas.text(pen, floater.text, floater.size, floater.color.faded(opacity));
  }
}

}  // namespace ui
