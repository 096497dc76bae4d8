#include "games/quest/view/play/glimpse.hpp"

#include "games/quest/rules/combat.hpp"

namespace quest {
namespace {

Vec3 step_between(const auto& before, const auto& now, Vec3 shift = {}) {
  constexpr float longest_step = 1;
  const Vec3 step = lifted(now.at - before.at, now.y - before.y) - shift;
  return glm::length(step) < longest_step ? step : Vec3(0);
}

}  // namespace

std::optional<Vec3> shift_between(const Content& content, Ref<Map> from, Ref<Map> to) {
  const std::optional<Cell>& first = content.map[from].tile;
  const std::optional<Cell>& second = content.map[to].tile;
  if (!first || !second) return {};
  return lifted(Vec2(*first - *second) * map_side, 0);
}

const Site* Glimpse::earlier(const Site& site) const {
  return core::find_by(before_.sites, site.map, &Site::map);
}

Vec3 Glimpse::step_of(Who who) const {
  const Hero& was = before_.hero(who);
  const Hero& hero = now.hero(who);
  return step_between(was.body, hero.body, shift_between(content, was.map, hero.map).value_or(Vec3(0)));
}

Vec3 Glimpse::step_of(const Site& site, const Monster& monster) const {
  const Site* then = earlier(site);
  const Monster* was = then != nullptr ? find_monster(*then, monster.id) : nullptr;
  return was != nullptr ? step_between(was->body, monster.body) : Vec3(0);
}

Vec3 Glimpse::step_of(const Site& site, int thing) const {
  const Site* then = earlier(site);
  return then != nullptr ? step_between(then->fixtures[thing], site.fixtures[thing]) : Vec3(0);
}

Vec3 Glimpse::place(const Site& site, const Shot& shot) const {
  const Site* then = earlier(site);
  if (then == nullptr) return shot.at;
  const auto was = std::ranges::find(then->shots, shot.id, &Shot::id);
  return was == then->shots.end() ? shot.at : core::mix(was->at, shot.at, share_);
}

float Glimpse::progress(Tick age, Tick length) const {
  const bool moves = before_.sites.front().clock != now.sites.front().clock;
  return core::saturate((core::to_float(age) + (moves ? share_ : 1)) / core::to_float(std::max(length, 1)));
}

}  // namespace quest
