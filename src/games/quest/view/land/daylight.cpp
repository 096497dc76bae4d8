#include "games/quest/view/land/daylight.hpp"

namespace quest::land {
namespace {

struct Watch {
  float hour;
  std::string_view light;
};
constexpr std::array<Watch, 8> watches{{{0, "quest_night"},
                                        {4.8F, "quest_small_hours"},
                                        {6, "quest_dawn"},
                                        {8, "quest_morning"},
                                        {15.8F, "quest_afternoon"},
                                        {18, "quest_dusk"},
                                        {19.2F, "quest_night"},
                                        {24, "quest_night"}}};

}  // namespace

gfx::Lighting daylight(const ui::Look& look, float hour, const Blend& blend) {
  std::size_t next = 1;
  while (next + 1 < watches.size() && watches[next].hour <= hour) ++next;
  const Watch& from = watches[next - 1];
  const Watch& to = watches[next];
  gfx::Lighting light = gfx::blend(look.lighting(from.light), look.lighting(to.light),
                                   core::smoothstep(from.hour, to.hour, hour));
  light.fog *= blend.mean([](const Landscape& each) { return each.air.haze.linear(); });
  light.sun *= blend.mean([](const Landscape& each) { return each.air.sunlight.linear(); });
  const float sight = blend.mean([](const Landscape& each) { return each.air.sight; });
  light.fog_start *= sight;
  light.fog_depth *= sight;
  return light;
}

float darkness_at(float hour) {
  return hour > 12 ? core::smoothstep(18, 19.2F, hour) : core::smoothstep(6, 4.8F, hour);
}

}  // namespace quest::land
