// Everyone who moves: heroes, townsfolk, minions, fixtures and enemies, and those who have just fallen.
#pragma once

#include <unordered_map>

#include "games/siege/view/landscape.hpp"

namespace siege {

class Cast {
 public:
  Cast(const Setting& setting, const Landscape& land, gfx::Particles& particles)
      : setting_(setting), land_(land), particles_(particles) {}

  void witness(const Event& event);
  // After a wrong guess, whoever is in sight slides from where they were shown to where they are.
  void correct(const State& shown, const State& truer);
  // While `held`, poses stand still for the weight of a blow.
  void update(const Instant& instant, const gfx::Viewpoint& viewpoint, float seconds, bool held);
  void draw(const State& state, gfx::Scene& scene) const;

  // Where a hero is shown.
  Vec2 place_of(const Hero& hero) const;
  // Just over their head.
  Vec3 top_of(const Hero& hero) const;
  // Calls `visit` with the top of each hurt enemy, friend and fixture in view, and its share of health.
  void for_each_hurt(const std::function<void(Vec3 top, float share, bool friendly)>& visit) const;

 private:
  struct Actor {
    const gfx::Model* model = nullptr;
    gfx::Animator animator;
    Vec2 place{};
    Vec2 slip{};  // what is left of a correction, from the true place to `place`
    float rise = 0;
    float yaw = 0;
    float scale = 1;
    float radius = 0.4F;
    float flash = 0;
    Color tint{0, 0, 0, 0};  // from what ails or drives it
    float health = 1;        // the share, where a bar should show it
    float stride = 0;        // cycles walked
    bool friendly = true;
    bool present = true;
    bool reprieved = false;  // a rollback took its death back, and will not announce it again
  };

  struct Corpse {
    Id id = 0;
    Actor actor;
    float age = 0;
  };

  Actor& act(Id id, const gfx::Model& model, const Body& body, const Body* before);
  void animate(Actor& actor, const Body& body, std::string_view clip) const;
  void act_hero(const Hero& hero, const Hero* before, const Hero& own);
  void act_enemy(const Enemy& enemy, const Enemy* before);
  void act_keepers(const Village& village, const Village& before);
  void act_fixtures(const State& state, const State& before);
  void lay_to_rest(Id id, Actor& actor);
  void clear_the_stage(const State& state);
  template <class T>
  void ease(const std::vector<T>& shown, const std::vector<T>& truer);

  gfx::Mat4 stand(const Actor& actor) const;
  gfx::Style style_of(const Actor& actor) const;
  void draw_hero(const Hero& hero, Color ring, gfx::Scene& scene) const;

  const Setting& setting_;
  const Landscape& land_;
  gfx::Particles& particles_;
  std::unordered_map<Id, Actor> actors_;
  std::vector<Corpse> corpses_;

  // Of the frame being updated.
  float share_ = 1;
  float seconds_ = 0;
  bool held_ = false;
};

}  // namespace siege
