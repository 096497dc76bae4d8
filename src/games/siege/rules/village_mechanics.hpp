// What the village's mechanics offer the others, under the name of the file that holds each.
#pragma once

#include "games/siege/rules/turn.hpp"

namespace siege {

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

// mastery.cpp
void learn_from_work(Turn& turn, Station& station, const Service& service, float share);

// remarks.cpp
void tell(const Content& content, Townsperson& person, Occasion news);
void tell_everyone(Turn& turn, Occasion news);

// prices.cpp
// Of the listed cost: a repair is charged for the wear that it makes good.
float share_of_work(const Hero& hero, const Service& service, Id piece);
Stack goods_from(const Content& content, const Station& station, const Service& service);
// The health that the walls would have.
float walls_repaired_by(const Content& content, const Village& village, const Station& station,
                        const Service& service);

// services.cpp
// Why the station would not do the work at any price; and why the hero cannot pay that one there and then.
Refused refusal_to_serve(const Content& content, const State& state, const Hero& hero, const Buy& order);
Refused refusal_to_settle(const Content& content, const Hero& hero, const Buy& order, const Price& price);
// Does work that has been paid for.
void serve(Turn& turn, Hero& hero, const Buy& order);
int crafted_upgrades(const Content& content, const Station& station);
Refused piece_refusal(const Content& content, const Service& service, const Gear& piece);
// Upgrades, reforges or repairs it.
void improve_piece(const Service& service, Gear& piece);

// offers.cpp
bool is_next_tier(const Village& village, const Service& service);
bool is_on_show(const Content& content, const State& state, const Hero& hero, Ref<Service> service);

// fixtures.cpp
bool is_built_on(const Content& content, const Village& village, const sim::Circle& area, Id ignored = 0);

// building.cpp
void build_fixture(Turn& turn, const Design& design, Vec2 position, Seat seat = no_seat);

// turrets.cpp
// Multiplies the damage of turrets and traps, and the health of turrets.
float defence_power(const Content& content, const State& state);
// With that and the heroes' bonuses counted.
Strike defence_strike(const Turn& turn, Strike strike);
void hurt_turret(Turn& turn, Turret& turret, float damage);
void step_turrets(Turn& turn);

// traps.cpp
void step_traps(Turn& turn);

// furniture.cpp
void harvest_furniture(Turn& turn);
Vec2 clear_of_furniture(const Content& content, const Village& village, sim::Circle body);

}  // namespace siege
