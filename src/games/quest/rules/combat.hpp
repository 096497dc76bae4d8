// Blows, given and taken.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

inline Vec3 chest_over(Vec3 feet) {
  return feet + Vec3(0, 0.9F, 0);
}

inline Vec3 chest_of(const Body& body) {
  return chest_over(lifted(body.at, body.y));
}

Vec3 middle_of(const Content& content, const Monster& monster);
// Null if it is gone.
const Monster* find_monster(const Site& site, core::Id id);
bool is_burrowed(const Breed& breed, const Monster& monster);
bool is_weak_to(const Breed& breed, const Weapon& weapon);
// Whether its shield is up, which covers only its front.
bool is_shielding(const Breed& breed, const Monster& monster);
// A ghostly monster outside every lantern's light.
bool is_faded(const Content& content, const State& state, const Site& site, const Monster& monster);
// The one that a hero would lock on to.
const Monster* foe_ahead(const Stage& stage, const Body& body);
// What a weapon would go for from there: a monster, or else a thing that answers to it.
std::optional<Vec3> mark_for(const Stage& stage, const Hero& hero, const Weapon& weapon);

// Lands a blow or lets a shot go. `force` multiplies its damage and its knock.
void wield(const World& world, Who who, const Weapon& weapon, std::optional<Ref<Tool>> tool, int force = 1);
// `by` is given for a blow struck by hand.
void hit_monster(const World& world, Site& site, Monster& monster, const Weapon& weapon, Vec2 from,
                 int force = 1, std::optional<Who> by = {});
// All that is within `weapon.radius` of a point.
void blast(const World& world, Site& site, Who by, const Weapon& weapon, Vec3 at);
void daze(const World& world, const Site& site, Monster& monster, float seconds);

struct Wound {
  Vec2 from{};
  int damage = 1;
  bool can_be_guarded = true;
};
DW_ENUM(Taken, not_at_all, on_the_guard, parried, in_full)
Taken hurt_hero(const World& world, Who who, const Wound& wound);

}  // namespace quest
