// What the heroes' mechanics offer the others, under the name of the file that holds each.
#pragma once

#include "games/siege/rules/turn.hpp"

namespace siege {

// hero.cpp
// Where a seat's hero enters the world.
Vec2 fireside(Seat seat);
void add_hero(Turn& turn, Ref<HeroClass> hero_class);
void step_hero(Turn& turn, Hero& hero, const Input& input);

// stats.cpp
// The cheaper half of `stats_of`.
Boosts boosts_of(const Content& content, const Hero& hero);
float critical_chance_of(const Content& content, const Boosts& boosts);
float critical_damage_of(const Content& content, const Boosts& boosts);

// hero_health.cpp
// False if the hero was immune.
bool wound_hero(Turn& turn, Hero& hero, float damage, Vec2 from);
// The health that was regained.
float heal_hero(const Content& content, Hero& hero, float health);
// The same, with an event.
void restore_health(Turn& turn, Hero& hero, float health);
void recuperate(Turn& turn, Hero& hero, const HeroStats& stats);
void revive(Turn& turn, Hero& hero);
void return_fallen_guests(Turn& turn);

// dodge.cpp
void start_roll(Turn& turn, Hero& hero, const HeroStats& stats, Vec2 move);
void finish_roll(Turn& turn, Hero& hero, const HeroStats& stats);
// For a roll that went through an attack.
void reward_evasion(Turn& turn, Hero& hero);
Vec2 roll_velocity(const Hero& hero, const HeroStats& stats);

// skills.cpp
void gain_xp(Turn& turn, Hero& hero, int xp);

// abilities.cpp
void use_ability(Turn& turn, Hero& hero, const HeroStats& stats, AbilitySlot& slot);

// potions.cpp
// For `factor` times its usual span.
void start_effect(const Content& content, Hero& hero, Ref<Effect> effect, float factor);
void step_effects(Hero& hero);

// strikes.cpp
// Where a strike is made, and by whom.
struct Delivery {
  Vec2 from{};
  Vec2 facing{0, 1};
  Vec2 mark{};  // what a cast, a lob or a minion is aimed at
  Seat seat = no_seat;
  int pierces = 0;  // these three are added to each shot
  int chains = 0;
  float point_blank = 0;
};
Impact impact_of(const Strike& strike, Seat seat);
// For a sweep, a thrust or a slam.
bool blow_covers(const Strike& strike, const Delivery& delivery, const sim::Circle& target);
// True if one of those three hit anything.
bool deliver(Turn& turn, const Strike& strike, const Delivery& delivery);
void announce_blast(Turn& turn, const sim::Circle& area, Element element, Seat seat);
// It strikes when the zones are next stepped, so it is safe to ask for in the middle of a hit or a wound.
void trait_burst(Turn& turn, Vec2 position, Element element, float damage, Seat seat);
void step_zones(Turn& turn);

// weapons.cpp
// With the bonuses that weapons and abilities share.
Strike with_traits(Strike strike, const Boosts& boosts);
Strike weapon_strike(const Content& content, const Weapon& weapon, const HeroStats& stats);
// For a strike that is not the weapon's.
void strike_as(Turn& turn, const Hero& hero, const HeroStats& stats, Strike strike);
void start_attack(Turn& turn, Hero& hero, const HeroStats& stats);
void land_attack(Turn& turn, Hero& hero, const HeroStats& stats);

// minions.cpp
void call_minions(Turn& turn, const Strike& strike, const Delivery& delivery, int count);
// Renews those that the hero has and sends them to the mark, and calls one more if they are too few.
void keep_minions(Turn& turn, const Strike& strike, const Delivery& delivery);
void step_minions(Turn& turn);

// shots.cpp
void step_shots(Turn& turn);

// hits.cpp
void hit_enemy(Turn& turn, Enemy& enemy, const Impact& impact, Vec2 direction);

// bag.cpp
void give(Hero& hero, const Stack& stack);
Refused refusal_to_pay(const Content& content, const Hero& hero, const Price& price);
void pay(Hero& hero, const Price& price);
bool has_room_for(const Content& content, const Hero& hero, const Gear& piece);
// Equips it if its slot is empty.
void gain_piece(Turn& turn, Hero& hero, const Gear& piece);
Refused refusal_to_part_with(const Hero& hero, Id piece);
void lose_piece(Hero& hero, Id piece);
void swap_weapons(Turn& turn, Hero& hero);

// gear.cpp
Gear make_weapon(Turn& turn, Ref<Weapon> weapon, Ref<WeaponTier> tier, int upgrades);
Gear make_armour(Turn& turn, Ref<Armour> armour, int attributes, int upgrades);
void reroll(Turn& turn, Gear& piece);
std::span<const Bonus> own_bonuses(const Content& content, const Gear& piece);
float defence_of(const Content& content, const Gear& piece);
// Attacks or wounds, from whole to broken.
float uses_of(const Content& content, const Gear& piece, const Boosts& boosts);
void wear_down(Turn& turn, Hero& hero, Slot slot, const Boosts& boosts);

// dismantling.cpp
void stop_dismantling(Hero& hero);
void step_dismantling(Turn& turn, Hero& hero, Vec2 move);

// finds.cpp
Ref<WeaponTier> best_tier_found(const Content& content, const State& state);
int most_upgrades_found(const Content& content, const State& state);
// Each is chosen with this hero in mind.
Gear found_weapon(Turn& turn, const Hero& hero);
Gear found_armour(Turn& turn, const Hero& hero);
Gear boss_weapon(Turn& turn, const Hero& hero);
Gear boss_armour(Turn& turn, const Hero& hero);

// loot.cpp
void toss(Turn& turn, Pickup pickup);
// Rolls each drop's chance, and scatters `factor` times its count.
void scatter(Turn& turn, std::span<const Drop> drops, float factor, Vec2 position);
void step_pickups(Turn& turn);

// kill_rewards.cpp
void reward_kill(Turn& turn, const Enemy& enemy);

// gathering.cpp
void strike_node(Turn& turn, const Hero& hero, int node);
void break_node(Turn& turn, int node);
void regrow(Turn& turn);

}  // namespace siege
