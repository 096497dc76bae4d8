#include "games/trails/view/common/setting.hpp"

#include <fmt/format.h>

namespace trails {

const gfx::Model& Setting::pip(std::optional<Ref<World>> costume) const {
  const std::string id = costume ? "pip_" + content.world.id(*costume) : "pip";
  return model(std::ranges::count(assets.catalog.ids("model"), id) > 0 ? id : "pip");
}

const gfx::Model& freed_form(const gfx::Models& models, const gfx::Model& boss) {
  const std::string id = boss.id + "_freed";
  return models[models.has(id) ? id : boss.id];
}

std::string clock_text(Tick ticks) {
  const int seconds = ticks / core::ticks_per_second;
  const int hundredths = ticks % core::ticks_per_second * 100 / core::ticks_per_second;
  return seconds < 60 ? fmt::format("{}.{:02}", seconds, hundredths)
                      : fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths);
}

}  // namespace trails
