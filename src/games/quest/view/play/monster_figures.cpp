#include "games/quest/view/play/monster_figures.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/view/play/strokes.hpp"
#include "games/quest/view/play/warnings.hpp"

namespace quest {
namespace {

// A clip that holds both a wind-up and its blow, which lands at that phase.
struct WholeAttack {
  std::string_view clip;
  float lands = 0;
};

WholeAttack whole_attack(const gfx::Model& model, Assault assault) {
  const WholeAttack whole = assault == Assault::slam     ? WholeAttack{"slam", 0.6F}
                            : assault == Assault::shot   ? WholeAttack{"shoot", 0.5F}
                            : assault == Assault::summon ? WholeAttack{"roar", 0.4F}
                                                         : WholeAttack{};
  return model.clip(whole.clip) != nullptr ? whole : WholeAttack{};
}

float dying_seconds(const Breed& breed) {
  return breed.is_boss() ? 3.2F : 0.8F;
}

}  // namespace

void MonsterFigures::witness(const Event& event) {
  const auto found = figures_.find(event.subject);
  if (found == figures_.end()) return;
  if (event.kind == EventKind::hit) found->second.struck = 1;
  if (event.kind == EventKind::blocked) found->second.rebuffed = 1;
  if (event.kind == EventKind::slain) found->second.dead_for = 0;
}

void MonsterFigures::act(const Glimpse& glimpse, const Site& site, const Monster& monster, Figure& figure,
                         float seconds) const {
  const Breed& breed = kit_.content.monster[monster.breed];
  const gfx::Model& model = kit_.model(breed.model);
  const auto play = [&](std::string_view clip, float speed = 1) {
    figure.animator.play(model, clip, seconds, speed);
  };
  const auto scrub = [&](std::string_view clip, float phase) {
    figure.animator.scrub(model, clip, seconds, phase);
  };
  if (figure.sunk > 0)
    return is_burrowed(breed, monster) ? scrub("dig", figure.sunk) : scrub("surface", 1 - figure.sunk);
  const WholeAttack whole = whole_attack(model, attack_of(breed, monster.phase, monster.attack).kind);
  const float progress = glimpse.progress(monster.age, monster.length);
  const float speed = core::length(flat(glimpse.step_of(site, monster))) / core::tick_seconds;
  switch (monster.mood) {
    case Mood::winding_up:
      return whole.clip.empty() ? scrub("wind_up", progress) : scrub(whole.clip, whole.lands * progress);
    case Mood::charging:
      return model.clip("charge") != nullptr ? play("charge") : scrub("strike", 0.25F * progress);
    case Mood::recovering: {
      const bool has_finished = core::to_seconds(monster.age) > 1;
      return play(has_finished ? "idle" : whole.clip.empty() ? "strike" : whole.clip);
    }
    case Mood::flinching: return breed.is_boss() ? scrub("roar", progress) : play("flinch");
    case Mood::dazed: return play("dazed");
    default: return speed > 0.3F ? play("walk", std::clamp(speed / breed.speed, 0.6F, 1.3F)) : play("idle");
  }
}

void MonsterFigures::animate(const Glimpse& glimpse, const Site& site, const Monster& monster, Figure& figure,
                             float seconds) const {
  const Breed& breed = kit_.content.monster[monster.breed];
  const auto tend = [&](float& share, bool wanted, float over) {
    share = core::approach(share, wanted ? 1 : 0, figure.age == 0 ? 1 : seconds / over);
  };
  const bool burrowed = is_burrowed(breed, monster);
  tend(figure.sunk, burrowed, burrowed ? 0.5F : 0.3F);
  tend(figure.faded, is_faded(kit_.content, glimpse.now, site, monster), 0.3F);
  tend(figure.warded, breed.is_boss() && monster.mood != Mood::dazed, 0.3F);
  figure.feet = glimpse.feet(site, monster);
  gfx::ease_yaw(figure.yaw, gfx::yaw_towards(monster.body.facing), figure.age == 0 ? 1 : seconds, 0.03F);
  act(glimpse, site, monster, figure, seconds);
}

void MonsterFigures::advance(const Glimpse& glimpse, Flourishes& flourishes, float seconds) {
  const State& state = glimpse.now;
  for (const Site& site : state.sites) {
    for (const Monster& monster : site.monsters) {
      Figure& figure = figures_.try_emplace(monster.id, Figure{monster.breed, site.map}).first->second;
      figure.seen = true;
      figure.animator.offset(core::to_float(monster.id % 7) / 7);
      animate(glimpse, site, monster, figure, seconds);
      const bool kicks_up_dust =
          monster.mood == Mood::charging || (figure.sunk == 1 && monster.mood != Mood::idle);
      if (kicks_up_dust && has_struck(figure.age, seconds, 0.1F))
        flourishes.play(state, figure.sunk == 1 ? "burrowing" : "charging", site.map, figure.feet);
    }
  }
  std::erase_if(figures_, [&](auto& entry) { return !entry.second.seen && !entry.second.dead_for; });
  for (auto each = figures_.begin(); each != figures_.end();) {
    Figure& figure = each->second;
    const Breed& breed = kit_.content.monster[figure.breed];
    figure.seen = false;
    figure.age += seconds;
    figure.struck = std::max(figure.struck - seconds / 0.18F, 0.0F);
    figure.rebuffed = std::max(figure.rebuffed - seconds / 0.3F, 0.0F);
    if (figure.dead_for) {
      *figure.dead_for += seconds;
      figure.animator.play(kit_.model(breed.model), "fallen", seconds);
    }
    const bool is_gone = figure.dead_for > dying_seconds(breed);
    if (is_gone)
      flourishes.play(state, breed.is_boss() ? "vanished_boss" : "vanished", figure.map, figure.feet);
    each = is_gone ? figures_.erase(each) : std::next(each);
  }
}

// A bubble, with two hoops that wheel round it.
void MonsterFigures::draw_ward(const Figure& figure, gfx::Scene& scene) const {
  const Breed& breed = kit_.content.monster[figure.breed];
  const Vec3 centre = figure.feet + Vec3(0, breed.height * 0.48F, 0);
  const float radius = std::max(breed.height * 0.62F, breed.radius * 1.4F) * (1.4F - 0.4F * figure.warded);
  const gfx::Color color = gfx::blend(kit_.look.colors.ward, gfx::white, figure.rebuffed);
  const gfx::Rgba rim =
      gfx::premultiplied(color.faded(figure.warded * (0.35F + 0.5F * figure.rebuffed)), 0.6F);
  const gfx::Rgba hoop = gfx::premultiplied(color.faded(figure.warded * 0.8F), 0.6F);
  scene.sparks.band(scene.facing(centre), radius * 0.75F, radius, {}, rim, 28);
  for (const float way : {-1.0F, 1.0F}) {
    const gfx::Mat4 turn = gfx::transform({}, {0.5F * way, figure.age * 0.9F * way, 0});
    scene.sparks.band({centre, turn[0], turn[2]}, radius * 0.93F, radius, {}, hoop, 28);
  }
}

void MonsterFigures::draw(const Stage& stage, const Figure& figure, float flashes, gfx::Scene& scene) const {
  const Breed& breed = kit_.content.monster[figure.breed];
  const gfx::Model& model = kit_.model(breed.model);
  const float left = dying_seconds(breed) - figure.dead_for.value_or(0);
  const float size = presence(kit_.look, stage.layout, scene, model, figure.feet) *
                     core::smoothstep(0, 0.3F, figure.age) * core::smoothstep(0, 0.2F, left);
  if (size == 0) return;
  if (figure.sunk > 0) {
    const float heave = 1 + 0.25F * std::sin(figure.age * 14);
    scene.add(kit_.model(kit_.look.gear.molehill),
              gfx::transform(figure.feet, {0, figure.age * 2, 0}, Vec3(1, heave, 1) * (size * figure.sunk)));
    if (figure.sunk == 1) return;
  }
  // A faded one is a thin, wavering shadow.
  const float width = 1 - figure.faded * (0.3F + 0.12F * std::sin(figure.age * 7));
  const float squash = 0.14F * figure.struck;
  const gfx::Mat4 where = gfx::transform(figure.feet, {0, figure.yaw, 0},
                                         Vec3(width + squash, 1 - squash, width + squash) * size);
  const gfx::Color flash = figure.struck > 0 ? gfx::white.faded(figure.struck * flashes * 0.9F)
                                             : kit_.look.colors.shade.faded(figure.faded);
  scene.add(model, where, {.flash = flash, .rim = 1}, figure.animator.pose());
  if (!figure.dead_for) scene.add_lamps(model, where);
  if (figure.faded < 0.5F) draw_blob(stage, figure.feet, breed.radius * size, scene);
  if (figure.warded > 0) draw_ward(figure, scene);
}

void MonsterFigures::draw(const Glimpse& glimpse, const Stage& stage, float flashes,
                          gfx::Scene& scene) const {
  for (const auto& [id, figure] : figures_) {
    if (figure.map == stage.site.map) draw(stage, figure, flashes, scene);
  }
  for (const Monster& monster : stage.site.monsters) {
    if (monster.mood == Mood::winding_up && core::within(monster.body.at, flat(scene.viewpoint().eye), 35))
      draw_warning(kit_.look, glimpse, stage, monster, scene);
  }
}

}  // namespace quest
