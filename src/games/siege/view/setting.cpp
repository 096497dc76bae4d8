#include "games/siege/view/setting.hpp"

#include "core/text.hpp"

namespace siege {

void check(const GroundLook& ground, core::Check& that) {
  that.within(ground.hill_height, 0, 3);
  that.not_empty(ground.border);
  that.not_empty(ground.shore);
}

void check(const CameraLook& camera, core::Check& that) {
  that.within(camera.distance, 10, 80);
  that.within(camera.pitch, 35, 85);
  that.within(camera.half_life, 0.01, 2);
  that.within(camera.look_ahead, 0, 10);
  that.within(camera.shake, 0, 3);
}

const Hero& Setting::watched(const State& state) const {
  constexpr Tick last_look = 90;
  const Hero& own = hero(state);
  return own.present && !own.alive() && own.body.elapsed > last_look ? state.heroes.front() : own;
}

Vec2 Setting::listener(const State& state) const {
  return hero(state).present ? watched(state).body.position : village_fire.centre;
}

bool Setting::in_peril(const State& state) const {
  const Hero& own = hero(state);
  return own.in_play() && own.health < stats_of(content, own).full_health * 0.3F;
}

std::string gear_title(const Setting& setting, const Gear& piece) {
  const Content& content = setting.content;
  const bool common_weapon = piece.weapon && !content.weapon[*piece.weapon].rare;
  std::string title = setting.tr(
      "gear.name",
      {{"modifier", piece.modifier ? setting.tr(content.modifier[*piece.modifier].name) : ""},
       {"tier", common_weapon ? setting.tr(content.weapon_tier[piece.tier].name) : ""},
       {"name",
        setting.tr(piece.weapon ? content.weapon[*piece.weapon].name : content.armour[*piece.armour].name)},
       {"upgrades", piece.upgrades > 0 ? setting.tr("gear.upgrades", {{"count", piece.upgrades}}) : ""}});
  const auto doubled = std::ranges::unique(title, [](char a, char b) { return a == ' ' && b == ' '; });
  title.erase(doubled.begin(), doubled.end());
  return std::string(core::trimmed(title));
}

std::string count_text(const Setting& setting, int count) {
  if (count < 10'000) return std::to_string(count);
  if (count < 1'000'000) return setting.tr("count.thousands", {{"count", count / 1000}});
  return setting.tr("count.millions", {{"count", count / 1'000'000}});
}

}  // namespace siege
