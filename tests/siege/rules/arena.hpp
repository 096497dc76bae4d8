// A hero alone in the field, facing east, whose blows owe nothing to luck.
#pragma once

#include "siege/rules/scene.hpp"

namespace siege {

// The first of a family that is not a boss's.
inline Ref<Weapon> plain(Family family) {
  for (const Ref<Weapon> weapon : shipped().weapon.refs()) {
    if (shipped().weapon[weapon].family == family && !shipped().weapon[weapon].rare) return weapon;
  }
  throw core::Error("a family has no plain weapon");
}

template <class T>
T& tweak(core::Table<T>& table, Ref<T> entry) {
  return table.entries[entry.index];
}

// Into the bag.
inline Id carry(Scene& scene, Gear piece) {
  piece.id = ++scene.state.last_id;
  scene.hero().gear.push_back(piece);
  return piece.id;
}

inline Id equip(Scene& scene, const Gear& piece) {
  const Id id = carry(scene, piece);
  EXPECT_EQ(scene.order(Equip{id}), "");
  return id;
}

inline Gear& piece_in(Scene& scene, Slot slot) {
  return *scene.hero().piece(scene.hero().id_in(slot));
}

inline float total_of(const Scene& scene, EventKind kind) {
  float total = 0;
  for (const Event& event : scene.events) total += event.kind == kind ? event.amount : 0;
  return total;
}

struct Arena : Scene {
  static constexpr Vec2 middle{40, 0};

  // The class's first skill gives nothing, so that a hero has only the bonuses that a test hands out.
  explicit Arena(std::string_view hero_class = "marksman") : Scene(hero_class) {
    content.heroes.critical_chance = 0;
    birthright().clear();
    empty_field();
    hero().body.position = middle;
    hero().body.facing = {1, 0};
    hero().health = stats().full_health;
    events.clear();
  }
  explicit Arena(Family family) : Arena() { wield({.weapon = plain(family)}); }

  Bonuses& birthright() { return tweak(content.skill, content.class_[hero().class_].first_skill).bonuses; }
  Arena& with(Stat stat, int amount) {
    birthright().push_back({stat, amount});
    return *this;
  }
  Id wield(const Gear& weapon) {
    const Id id = equip(*this, weapon);
    play(30);
    return id;
  }
  const Strike& strike() { return weapon_in_hand(content, hero()).strike; }

  Id dummy(Vec2 offset, float health = 1e5F) { return spawn_dummy(middle + offset, health).id; }
  // One that no blow moves.
  Id post(Vec2 offset, float health = 1e5F) {
    tweak(content.enemy, named(content.enemy, "gnasher")).mass = 1000;
    return dummy(offset, health);
  }
  Enemy& enemy_with(Id id) { return *find_by_id(state.enemies, id); }

  // One attack, and time for all that comes of it.
  void attack(Vec2 aim = {2, 0}, int ticks = 150) {
    play(1, pressing(Button::attack, aim));
    Input aiming;
    aiming.set_aim(aim);
    play(ticks, aiming);
  }
  std::vector<float> hits_on(Id enemy) const {
    std::vector<float> hits;
    for (const Event& event : events) {
      if (event.kind == EventKind::hit && event.subject == enemy) hits.push_back(event.amount);
    }
    return hits;
  }
  bool struck(Id enemy) const { return !hits_on(enemy).empty(); }
  // The damage of the first hit on a fresh dummy that far ahead, or 0.
  float blow(float distance = 2) {
    const Id target = post({distance, 0});
    attack({distance, 0});
    state.enemies.clear();
    return struck(target) ? hits_on(target).front() : 0;
  }
  // The health that a gnasher's bite takes.
  float bite() {
    const float before = total_of(*this, EventKind::wound);
    spawn("gnasher", hero().body.position + Vec2{1.2F, 0});
    EXPECT_TRUE(play_until(EventKind::wound, 5));
    state.enemies.clear();
    return total_of(*this, EventKind::wound) - before;
  }
};

}  // namespace siege
