// The heroes, and what they carry. Lengths are in metres and times in seconds.
#pragma once

#include "games/quest/rules/content/flags.hpp"

namespace quest {

DW_ENUM(Who, freya, benjamin)
constexpr auto both_heroes = core::enum_values<Who>;

constexpr Who partner_of(Who who) {
  return who == Who::freya ? Who::benjamin : Who::freya;
}

// What a blow is made of. Fixtures answer to some, and monsters are weak to some.
DW_ENUM(Element, blade, reap, blunt, pierce, fire, blast, wind, frost, song, dig, hook, bait)
DW_ENUM(Delivery, swing, cone, ring, shot, lob)

struct Weapon {
  Delivery delivery = Delivery::swing;
  Element element = Element::blade;
  int damage = 0;
  float reach = 2;
  float arc = 120;  // degrees, of a swing or a cone
  float seconds = 0.4F;
  float knock = 4;  // metres a second
  float stun = 0;
  float speed = 25;  // of a shot
  float radius = 3;  // of a lob's blast
  float fuse = 1.2F;
  bool pierces = false;  // a shot goes on through what it hits
  core::ModelId shot;
};
DW_FIELDS(Weapon, delivery, element, damage, reach, arc, seconds, knock, stun, speed, radius, fuse, pierces,
          shot)
void check(const Weapon& weapon, core::Check& that);

struct Tool {
  static constexpr std::string_view table = "tool";
  std::string name;
  std::string about;
  core::ModelId model;
  Weapon use;
  float shines = 0;  // how far it lights, while it is in hand
};
DW_FIELDS(Tool, name, about, model, use, shines)

struct Food {
  static constexpr std::string_view table = "food";
  std::string name;
  core::ModelId model;
  int heals = 2;  // half hearts
  int price = 0;
};
DW_FIELDS(Food, name, model, heals, price)
void check(const Food& food, core::Check& that);

// What a keepsake does for both heroes.
struct Charm {
  int edge = 0;     // added to a sword's damage
  int padding = 0;  // half hearts taken off a wound, which still costs one
  float parry = 0;  // added to the time in which a guard dazes
  bool operator==(const Charm&) const = default;
};
DW_FIELDS(Charm, edge, padding, parry)
void check(const Charm& charm, core::Check& that);

// A story item. The party has it while the flag of its id is set.
struct Keepsake {
  static constexpr std::string_view table = "keepsake";
  std::string name;
  std::string about;
  core::ModelId model;
  Charm charm;
};
DW_FIELDS(Keepsake, name, about, model, charm)

struct Character {
  std::string name;
  core::ModelId model;
  Weapon sword;
};
DW_FIELDS(Character, name, model, sword)

struct Tuning {
  float run = 5;  // metres a second
  float grip = 45;
  float air_grip = 16;
  float guarding = 0.4F;  // share of the running speed
  float gravity = 24;
  float jump = 1.1F;   // height
  float boost = 2.4F;  // height, from a leg-up
  float climb = 3;     // metres a second
  float haul = 18;     // on a grapple's rope
  float parry = 0.2F;  // a guard raised this late dazes the attacker
  float immunity = 0.4F;
  float lock_range = 16;
  float hand_range = 4;
  float follow_gap = 2.2F;
  float left_behind = 20;
  int health = 8;  // half hearts
  int revived = 4;
  int coins = 0;
  int bed = 5;  // the price of sleeping; those with less pay what they have
};
DW_FIELDS(Tuning, run, grip, air_grip, guarding, gravity, jump, boost, climb, haul, parry, immunity,
          lock_range, hand_range, follow_gap, left_behind, health, revived, coins, bed)
void check(const Tuning& tuning, core::Check& that);

constexpr int tool_slots = 3;
constexpr int most_food = 9;  // of each kind
constexpr int most_health = 40;
constexpr int most_coins = 9999;

}  // namespace quest
