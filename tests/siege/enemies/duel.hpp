// Scenes with a few chosen enemies.
#pragma once

#include "siege/rules/scene.hpp"

namespace siege {

// The hero stands far from the village, and cannot fall.
inline Scene duel(const Setup& setup = {}) {
  Scene scene(setup);
  scene.empty_field();
  for (HeroClass& hero_class : scene.content.class_.entries) hero_class.health = 1e6F;
  for (Hero& hero : scene.state.heroes) {
    hero.body.position = {40, 0};
    hero.health = 1e6F;
  }
  return scene;
}

inline Turn turn_of(Scene& scene) {
  return {scene.content, scene.state, scene.events};
}

// It wants the hero for longer than any test lasts.
inline Enemy& set_on_hero(Scene& scene, std::string_view kind, Vec2 position) {
  Enemy& enemy = scene.spawn(kind, position);
  enemy.provoked = 30'000;
  return enemy;
}

inline void wound_enemy(Scene& scene, Enemy& enemy, float damage) {
  Turn turn = turn_of(scene);
  hit_enemy(turn, enemy, {.damage = damage}, {1, 0});
}

inline void allow_only(Scene& scene, std::string_view kind, std::string_view attack) {
  scene.content.enemy.entries[named(scene.content.enemy, kind).index].attacks = {
      named(scene.content.attack, attack)};
}

inline int alive(const Scene& scene, std::string_view kind) {
  return static_cast<int>(
      std::ranges::count(scene.state.enemies, named(scene.content.enemy, kind), &Enemy::kind));
}

inline std::vector<std::string> boss_ids() {
  std::vector<std::string> ids;
  for (const Ref<EnemyKind> kind : shipped().enemy.refs()) {
    if (shipped().enemy[kind].boss) ids.push_back(shipped().enemy.id(kind));
  }
  return ids;
}

}  // namespace siege
