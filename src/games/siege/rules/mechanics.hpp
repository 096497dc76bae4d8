// What the mechanics ask of each other, under the name of the file that holds each.
#pragma once

#include "games/siege/rules/enemy_mechanics.hpp"
#include "games/siege/rules/hero_mechanics.hpp"
#include "games/siege/rules/village_mechanics.hpp"

namespace siege {

// world.cpp
World generate_world(const Content& content, int players, core::Seed seed);

// scaling.cpp
float enemy_damage_factor(const Content& content, const State& state, float growth);
// Multiplies its speed and divides its cooldowns.
float pace_of(const Content& content, const State& state, const Enemy& enemy);
float speed_of(const Content& content, const State& state, const Enemy& enemy);
// 1 + gain * ln(round).
float round_gain(const State& state, float gain);
float gear_power(const Content& content, int upgrades);
// The players present, less the host.
float guests(const State& state);
// How many times larger a wave is than for one player.
float wave_share(const Content& content, const State& state);
// For the players now present. Each keeps its share of health.
void resize_bosses(Turn& turn);

// waves.cpp
// Multiplies what has yet to arrive, which still takes as long.
void resize_plan(Turn& turn, float factor);

// rounds.cpp
void begin_break(Turn& turn, float seconds);
void begin_wave(Turn& turn);
void step_round(Turn& turn);

// head_start.cpp
void equip_for_round(Turn& turn);
// For a guest who has missed a round or more.
void catch_up(Turn& turn, Hero& hero);
void prepare_horde(Turn& turn);
void keep_horde(Turn& turn);

// Each command, in its mechanic's file. `carry_out` is only for one that has no refusal.
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Ready& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Buy& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Commission& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Learn& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const SlotAbility& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const SelectPotion& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Drink& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Equip& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Unequip& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Discard& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Dismantle& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Place& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Relocate& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Repair& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Improve& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Sell& command);
Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Attend& command);
void carry_out(Turn& turn, Hero& hero, const Ready& command);
void carry_out(Turn& turn, Hero& hero, const Buy& command);
void carry_out(Turn& turn, Hero& hero, const Commission& command);
void carry_out(Turn& turn, Hero& hero, const Learn& command);
void carry_out(Turn& turn, Hero& hero, const SlotAbility& command);
void carry_out(Turn& turn, Hero& hero, const SelectPotion& command);
void carry_out(Turn& turn, Hero& hero, const Drink& command);
void carry_out(Turn& turn, Hero& hero, const Equip& command);
void carry_out(Turn& turn, Hero& hero, const Unequip& command);
void carry_out(Turn& turn, Hero& hero, const Discard& command);
void carry_out(Turn& turn, Hero& hero, const Dismantle& command);
void carry_out(Turn& turn, Hero& hero, const Place& command);
void carry_out(Turn& turn, Hero& hero, const Relocate& command);
void carry_out(Turn& turn, Hero& hero, const Repair& command);
void carry_out(Turn& turn, Hero& hero, const Improve& command);
void carry_out(Turn& turn, Hero& hero, const Sell& command);
void carry_out(Turn& turn, Hero& hero, const Attend& command);

}  // namespace siege
