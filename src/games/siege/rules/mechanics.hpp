// What the mechanics ask of each other, under the name of the file that holds each.
#pragma once

#include "games/siege/rules/enemy_mechanics.hpp"

namespace siege {

// world.cpp
World generate_world(const Content& content, int players, core::Seed seed);

// scaling.cpp
float enemy_health(const Content& content, const State& state, const EnemyKind& kind);
float enemy_damage_factor(const Content& content, const State& state, float growth);
// Multiplies its speed and divides its cooldowns.
float pace_of(const Content& content, const State& state, const Enemy& enemy);
float speed_of(const Content& content, const State& state, const Enemy& enemy);
// 1 + gain * ln(round).
float round_gain(const State& state, float gain);
float gear_power(const Content& content, int upgrades);
float guests(const State& state);

// hero.cpp
void add_hero(Turn& turn, Ref<HeroClass> hero_class);
void step_hero(Turn& turn, Hero& hero, const Input& input);

// hero_health.cpp
// False if the hero was immune.
bool wound_hero(Turn& turn, Hero& hero, float damage, Vec2 from);
// The health that was regained.
float heal_hero(const Content& content, Hero& hero, float health);
void drink_potion(Turn& turn, Hero& hero);
void rest(Turn& turn, Hero& hero);
void return_fallen_guests(Turn& turn);

// dodge.cpp
void start_roll(Turn& turn, Hero& hero, const HeroStats& stats, Vec2 move);
Vec2 roll_velocity(const Hero& hero, const HeroStats& stats);

// weapons.cpp
// Sweeps or shoots from `body`, and says whether a sweep hit anything.
bool deliver(Turn& turn, const Strike& strike, const Body& body, float damage, Seat seat);
void start_attack(Turn& turn, Hero& hero, const HeroStats& stats);
void land_attack(Turn& turn, Hero& hero, const HeroStats& stats);
void use_special(Turn& turn, Hero& hero, const HeroStats& stats);

// bag.cpp
void give(Hero& hero, const Stack& stack);
Refused refusal_to_pay(const Content& content, const Hero& hero, const Price& price);
void pay(Hero& hero, const Price& price);
void swap_weapons(Turn& turn, Hero& hero, int other);

// perks.cpp
void gain_xp(Turn& turn, Hero& hero, int xp);

// minions.cpp
void call_minions(Turn& turn, const Hero& hero, Ref<MinionKind> kind, int count);
void step_minions(Turn& turn);

// shots.cpp
void step_shots(Turn& turn);

// gathering.cpp
void strike_node(Turn& turn, const Hero& hero, int node);
void break_node(Turn& turn, int node);
void regrow(Turn& turn);

// loot.cpp
// Rolls each drop's chance, and scatters `factor` times its count.
void scatter(Turn& turn, std::span<const Drop> drops, float factor, Vec2 position);
void reward_kill(Turn& turn, const Enemy& enemy);
Gear boss_weapon(Turn& turn, const Hero& hero);
void step_pickups(Turn& turn);

// hits.cpp
void hit_enemy(Turn& turn, Enemy& enemy, const Impact& impact, Vec2 direction);

// rounds.cpp
void begin_break(Turn& turn, float seconds);
void begin_wave(Turn& turn);
void step_round(Turn& turn);

// head_start.cpp
void equip_for_round(Turn& turn);
void prepare_horde(Turn& turn);
void keep_horde(Turn& turn);

// walls.cpp
void damage_walls(Turn& turn, float damage, Vec2 position, Id attacker);
void watch_for_intruders(Turn& turn);
void raise_walls(Turn& turn, Ref<WallTier> tier, float health);

// townsfolk.cpp
// Gives every trade that lacks one a station and a keeper.
void open_stations(Turn& turn);
void step_townsfolk(Turn& turn);
void hurt_keeper(Turn& turn, Station& station, float damage);
void welcome_newcomers(Turn& turn);

// happiness.cpp
void step_happiness(Turn& turn);
void lose_happiness(Village& village, float amount);

// turrets.cpp
void build_turret(Turn& turn, Ref<TurretKind> kind, Vec2 position);
void hurt_turret(Turn& turn, Turret& turret, float damage);
void step_turrets(Turn& turn);

// Each command, in its mechanic's file. `carry_out` is only for one that has no refusal.
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Ready& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Buy& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Learn& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Equip& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Discard& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const PlaceTurret& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const RepairTurret& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const SellTurret& command);
void carry_out(Turn& turn, Hero& hero, const Ready& command);
void carry_out(Turn& turn, Hero& hero, const Buy& command);
void carry_out(Turn& turn, Hero& hero, const Learn& command);
void carry_out(Turn& turn, Hero& hero, const Equip& command);
void carry_out(Turn& turn, Hero& hero, const Discard& command);
void carry_out(Turn& turn, Hero& hero, const PlaceTurret& command);
void carry_out(Turn& turn, Hero& hero, const RepairTurret& command);
void carry_out(Turn& turn, Hero& hero, const SellTurret& command);

}  // namespace siege
