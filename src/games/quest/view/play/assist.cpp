#include "games/quest/view/play/assist.hpp"

#include "games/quest/rules/combat.hpp"

namespace quest {
namespace {

constexpr float lunge = 2;  // metres beyond a weapon's reach, within which a foe is still worth facing

// What is about to be wielded, if anything. A press may wait some ticks for its chance.
const Weapon* weapon_asked_for(const Stage& stage, const Hero& hero, const Weapon& sword,
                               const Input& input) {
  if (hero.tool && (input.use || hero.wish == Press::use)) return &stage.content.tool[*hero.tool].use;
  return input.strike || hero.wish == Press::strike ? &sword : nullptr;
}

// The rules find a mark only in front of the hero, so they are asked again to each side.
std::optional<Vec2> mark_about(const Stage& stage, Hero hero, const Weapon& weapon, Vec2 ahead,
                               float widest) {
  for (const float aside : {0.0F, 35.0F, -35.0F, 70.0F, -70.0F}) {
    if (std::abs(aside) > widest) break;
    const float turn = core::radians(aside);
    hero.body.facing = ahead * std::cos(turn) + core::perpendicular(ahead) * std::sin(turn);
    if (const auto mark = mark_for(stage, hero, weapon)) return flat(*mark);
  }
  return {};
}

std::optional<Vec2> foe_within(const Stage& stage, const Body& body, float range) {
  const Monster* foe = foe_ahead(stage, body);
  if (foe == nullptr || !core::within(foe->body.at, body.at, range)) return {};
  return foe->body.at;
}

// In first person it never turns the hero to what is out of the picture.
std::optional<Vec2> mark_of(const Stage& stage, const Hero& hero, const Weapon& weapon,
                            const Bearings& bearings, Vec2 stick) {
  if (bearings.aims) return mark_about(stage, hero, weapon, bearings.ahead, 35);
  if (const auto mark = mark_about(stage, hero, weapon, core::unit(stick, hero.body.facing), 70)) return mark;
  if (const auto mark = mark_about(stage, hero, weapon, bearings.ahead, 0)) return mark;
  return foe_within(stage, hero.body, weapon.reach + lunge);
}

}  // namespace

void Assist::help(const Stage& stage, const Hero& hero, const Weapon& sword, const Bearings& bearings,
                  bool lock_tapped, Input& input) {
  locks_ = locks_ != lock_tapped && (hero.lock != 0 || foe_ahead(stage, hero.body) != nullptr);
  input.lock = locks_;
  if (locks_) return;
  std::optional<Vec2> mark;
  if (const Weapon* weapon = weapon_asked_for(stage, hero, sword, input)) {
    mark = mark_of(stage, hero, *weapon, bearings, from_stick(input.move));
  } else if (input.guard && !bearings.aims) {
    mark = foe_within(stage, hero.body, stage.content.tuning.lock_range);
  }
  if (mark) input.aim = to_stick(core::unit(*mark - hero.body.at));
}

}  // namespace quest
