#include "games/siege/view/cast.hpp"

namespace siege {
namespace {

constexpr float flash_seconds = 0.14F;
constexpr float corpse_seconds = 0.9F;
constexpr std::size_t most_corpses = 40;
constexpr float metres_per_stride = 2.75F;  // two steps
constexpr float leap_height = 2.2F;
constexpr float over_head = 0.35F;
constexpr float slip_half_life = 0.03F;  // a tenth is left after 100 ms
constexpr float longest_slip = 5;        // metres; a roll that was not foreseen is shorter

// What the names of a family's attack clips end with.
std::string_view grip_of(Family family) {
  switch (family) {
    case Family::sword:
    case Family::axe: return "";
    case Family::spear: return "_thrust";
    case Family::hammer: return "_slam";
    case Family::bow: return "_ranged";
    case Family::crossbow:
    case Family::rifle:
    case Family::shotgun: return "_gun";
    case Family::throwable: return "_throw";
    default: return "_magic";
  }
}

std::string hero_clip(const Content& content, const Hero& hero) {
  std::string clip(core::name_of(hero.body.doing));
  const Family family = weapon_in_hand(content, hero).family;
  if (hero.body.doing == Doing::wind_up || hero.body.doing == Doing::strike)
    return clip + std::string(grip_of(family));
  if (hero.body.doing != Doing::special || style_of(family) == Style::melee) return clip;
  return clip + "_" + std::string(core::name_of(style_of(family)));
}

template <class T>
const Body* body_of(const T* one) {
  return one != nullptr ? &one->body : nullptr;
}

}  // namespace

void Cast::witness(const Event& event) {
  const auto found = actors_.find(event.subject);
  if (found == actors_.end()) return;
  switch (event.kind) {
    case EventKind::hit:
    case EventKind::wound:
    case EventKind::folk_hurt:
    case EventKind::turret_hit: found->second.flash = 1; break;
    case EventKind::kill:
    case EventKind::folk_dies: lay_to_rest(found->first, found->second); break;
    default: break;
  }
}

void Cast::lay_to_rest(Id id, Actor& actor) {
  actor.flash = 1;
  actor.reprieved = false;
  if (corpses_.size() < most_corpses) corpses_.push_back({id, actor});
}

// Both lists are in order of id, so one pass pairs them off, and only those who differ are looked up.
template <class T>
void Cast::ease(const std::vector<T>& shown, const std::vector<T>& truer) {
  auto old = shown.begin();
  for (const T& one : truer) {
    while (old != shown.end() && old->id < one.id) ++old;
    if (old == shown.end() || old->id != one.id || old->body.position == one.body.position) continue;
    const auto found = actors_.find(one.id);
    if (found == actors_.end()) continue;
    Vec2& slip = found->second.slip;
    slip += old->body.position - one.body.position;
    if (core::length(slip) > longest_slip) slip = {0, 0};
  }
}

void Cast::correct(const State& shown, const State& truer) {
  ease(shown.heroes, truer.heroes);
  ease(shown.minions, truer.minions);
  ease(shown.enemies, truer.enemies);
}

Cast::Actor& Cast::act(Id id, const gfx::Model& model, const Body& body, const Body* before) {
  const auto [entry, arrived] = actors_.try_emplace(id);
  Actor& actor = entry->second;
  const float yaw = gfx::yaw_towards(body.facing);
  if (arrived) {
    actor.animator.offset(core::lattice_noise(id, 0, 0));
    actor.yaw = yaw;
    // One who is new to the match grows into it; one who only came into view does not.
    actor.scale = before == nullptr ? 0.1F : 1;
  }
  actor.model = &model;
  actor.present = true;
  actor.place = before != nullptr ? core::mix(before->position, body.position, share_) : body.position;
  actor.slip *= 1 - gfx::damping(seconds_, slip_half_life);
  actor.place += actor.slip;
  gfx::ease_yaw(actor.yaw, yaw, seconds_, 0.03F);
  actor.scale = core::approach(actor.scale, 1, seconds_ * 4);
  if (!held_) actor.flash = core::approach(actor.flash, 0, seconds_ / flash_seconds);
  return actor;
}

void Cast::animate(Actor& actor, const Body& body, std::string_view clip) const {
  if (held_) return;
  const gfx::Clip* found = actor.model->clip(clip);
  if (found == nullptr || found->loop || body.total == 0)
    return actor.animator.play(*actor.model, clip, seconds_);
  const float phase = (core::to_float(body.elapsed) + share_) / core::to_float(body.total);
  actor.animator.scrub(*actor.model, clip, seconds_, core::saturate(phase));
}

void Cast::act_hero(const Hero& hero, const Hero* before, const Hero& own) {
  Actor& actor =
      act(hero.id, setting_.model(setting_.content.class_[hero.class_].model), hero.body, body_of(before));
  const float speed = hero.alive() ? core::length(hero.velocity) : 0;
  if (&hero != &own)
    actor.health = hero.alive() ? hero.health / stats_of(setting_.content, hero).full_health : 1;
  const float steps_before = std::floor(actor.stride * 2);
  actor.stride += speed * seconds_ / metres_per_stride;
  if (hero.body.doing == Doing::walk) {
    actor.animator.scrub(*actor.model, "walk", seconds_, actor.stride);
  } else {
    animate(actor, hero.body, hero_clip(setting_.content, hero));
  }
  // The legs keep running under whatever the arms are doing.
  const bool running = speed > 0.5F && hero.body.doing != Doing::roll;
  actor.animator.stride(running ? actor.model->clip("walk") : nullptr, actor.stride);
  if (hero.body.doing == Doing::roll) particles_.stream("dust", land_.lift(actor.place, 0.1F), 30, seconds_);
  if (!running || std::floor(actor.stride * 2) == steps_before) return;
  particles_.play("dust", land_.lift(actor.place, 0.1F), core::unit(hero.velocity));
  if (&hero == &own) setting_.stage.audio.play("step");
}

void Cast::act_enemy(const Enemy& enemy, const Enemy* before) {
  const EnemyKind& kind = setting_.content.enemy[enemy.kind];
  const bool below = enemy.body.doing == Doing::burrowed;
  Actor& actor = act(enemy.id, below ? setting_.model("molehill") : setting_.model(kind.model), enemy.body,
                     body_of(before));
  actor.friendly = false;
  actor.radius = kind.radius;
  actor.health = kind.boss || below ? 1 : enemy.health / enemy.full_health;
  actor.tint = is_slowed(enemy)      ? setting_.color_of(Element::frost).faded(0.4F)
               : is_burning(enemy)   ? setting_.color_of(Element::fire).faded(0.3F)
               : is_empowered(enemy) ? setting_.theme().gold.faded(0.3F)
                                     : Color{0, 0, 0, 0};
  if (is_burning(enemy))
    particles_.stream("embers", land_.lift(actor.place, kind.radius * 1.5F), 7, seconds_);
  const float flight = enemy.body.doing == Doing::leap ? enemy.body.progress() : 0;
  actor.rise = 4 * flight * (1 - flight) * leap_height * std::sqrt(kind.radius);
  animate(actor, enemy.body, core::name_of(enemy.body.doing));
  if (below || enemy.body.doing == Doing::charge)
    particles_.stream("dust", land_.lift(actor.place, 0.2F), 20, seconds_);
}

void Cast::act_keepers(const Village& village, const Village& before) {
  for (std::size_t at = 0; at < village.stations.size(); ++at) {
    const auto& keeper = village.stations[at].keeper;
    if (!keeper) continue;
    const bool was_there = at < before.stations.size() && before.stations[at].keeper;
    Actor& actor = act(keeper->id, setting_.model(setting_.content.folk[keeper->who].model), keeper->body,
                       was_there ? &before.stations[at].keeper->body : nullptr);
    actor.health = keeper->health / setting_.content.village.folk_health;
    animate(actor, keeper->body,
            keeper->body.doing == Doing::walk ? "stroll" : core::name_of(keeper->body.doing));
  }
}

void Cast::act_fixtures(const State& state, const State& before) {
  for (const Fixture& fixture : fixtures_of(setting_.content, state)) {
    // A fixture that is moved does not slide there.
    const bool is_new = fixture.id > before.last_id;
    Actor& actor = act(fixture.id, setting_.model(fixture.design.blueprint->model), fixture.body,
                       is_new ? nullptr : &fixture.body);
    const bool flat =
        fixture.design.sort == FixtureSort::trap || fixture.design.sort == FixtureSort::explosive;
    actor.radius = flat ? 0 : fixture.design.blueprint->radius;
    actor.health = flat && fixture.condition > 0.25F ? 1 : fixture.condition;
    actor.tint = gfx::black.faded(fixture.condition <= 0 ? 0.5F : 0);
    if (fixture.design.sort == FixtureSort::explosive && fixture.body.doing == Doing::wind_up)
      actor.flash = 1;
    animate(actor, fixture.body, core::name_of(fixture.body.doing));
    particles_.stream(*actor.model, stand(actor), seconds_);
  }
}

// Nobody is both an actor and a corpse, whichever way a rollback changes its mind.
void Cast::clear_the_stage(const State& state) {
  std::erase_if(corpses_, [&](const Corpse& corpse) {
    const auto found = actors_.find(corpse.id);
    if (found == actors_.end() || !found->second.present) return false;
    found->second.reprieved = !found->second.friendly;
    return true;
  });
  for (auto& [id, actor] : actors_) {
    if (!actor.present && actor.reprieved && find_by_id(state.enemies, id) == nullptr) lay_to_rest(id, actor);
  }
  std::erase_if(actors_, [](const auto& entry) { return !entry.second.present; });
}

void Cast::update(const Instant& instant, const gfx::Viewpoint& viewpoint, float seconds, bool held) {
  share_ = instant.share;
  seconds_ = seconds;
  held_ = held;
  for (auto& [id, actor] : actors_) actor.present = false;
  for (const Hero& hero : present_heroes(instant.now)) {
    const Hero* before = find_by_id(instant.before.heroes, hero.id);
    act_hero(hero, before != nullptr && before->present ? before : nullptr, setting_.hero(instant.now));
  }
  act_keepers(instant.now.village, instant.before.village);
  act_fixtures(instant.now, instant.before);
  for (const Minion& minion : instant.now.minions) {
    Actor& actor = act(minion.id, setting_.model(setting_.content.minion[minion.kind].model), minion.body,
                       body_of(find_by_id(instant.before.minions, minion.id)));
    actor.radius = 0.25F;
    animate(actor, minion.body, core::name_of(minion.body.doing));
    particles_.stream("wisp_trail", land_.lift(actor.place, 1), 12, seconds);
  }
  for (const Enemy& enemy : instant.now.enemies) {
    const Vec2 place = enemy.body.position;
    if (viewpoint.sees(core::lifted(place, 1), 6))
      act_enemy(enemy, find_by_id(instant.before.enemies, enemy.id));
  }
  clear_the_stage(instant.now);

  for (auto& [id, actor, age] : corpses_) {
    age += held ? 0 : seconds / corpse_seconds / (actor.radius > 1 ? 3.0F : 1.0F);
    actor.animator.scrub(*actor.model, "fallen", seconds, core::saturate(age * 2));
    actor.flash = core::saturate(1 - age * 5);
    actor.scale = std::max(core::smoothstep(1, 0.65F, age), 0.01F);
  }
  std::erase_if(corpses_, [](const Corpse& corpse) { return corpse.age >= 1; });
}

Vec2 Cast::place_of(const Hero& hero) const {
  const auto found = actors_.find(hero.id);
  return found != actors_.end() ? found->second.place : hero.body.position;
}

Vec3 Cast::top_of(const Hero& hero) const {
  return land_.lift(place_of(hero),
                    setting_.model(setting_.content.class_[hero.class_].model).height() + over_head);
}

void Cast::for_each_hurt(const std::function<void(Vec3, float, bool)>& visit) const {
  for (const auto& [id, actor] : actors_) {
    if (actor.health < 0.999F)
      visit(land_.lift(actor.place, actor.rise + actor.model->height() + over_head), actor.health,
            actor.friendly);
  }
}

gfx::Mat4 Cast::stand(const Actor& actor) const {
  return gfx::placed(land_.lift(actor.place, actor.rise), actor.yaw, actor.scale);
}

gfx::Style Cast::style_of(const Actor& actor) const {
  const Color struck =
      (actor.friendly ? setting_.look.danger : gfx::white)
          .faded(actor.flash * (actor.radius > 1 ? 0.35F : 0.8F) * setting_.stage.comfort.flashes);
  return {.flash = struck.a > actor.tint.a ? struck : actor.tint,
          .rim = actor.friendly ? 0.35F : 1,
          .blob = actor.radius * actor.scale * 1.25F};
}

void Cast::draw_hero(const Hero& hero, Color ring, gfx::Scene& scene) const {
  const auto found = actors_.find(hero.id);
  if (found == actors_.end()) return;
  const Actor& actor = found->second;
  gfx::Style style = style_of(actor);
  style.layer = gfx::Layer::hero;
  scene.add(*actor.model, stand(actor), style, actor.animator.pose());
  style.blob = 0;
  scene.add(setting_.model(weapon_in_hand(setting_.content, hero).model),
            stand(actor) * gfx::socket_of(*actor.model, actor.animator.pose(), "grip"), style);
  const gfx::Lamp& lantern = setting_.look.lantern;
  scene.add_light({land_.lift(actor.place) + lantern.at, lantern.radius,
                   lantern.color.linear() * (lantern.strength * scene.lighting().lamps)});
  if (!hero.alive()) return;
  // A ring with a point, which finds the hero in a crowd and shows where they face.
  const gfx::Rgba ink = gfx::premultiplied(ring.faded(0.55F));
  const gfx::Plane ground =
      gfx::level_plane(land_.lift(actor.place), {std::sin(actor.yaw), std::cos(actor.yaw)});
  scene.marks.band(ground, 0.62F, 0.7F, ink, ink, 20);
  scene.marks.quad({ground.at({0.74F, -0.2F}), ink}, {ground.at({1.05F, 0}), ink},
                   {ground.at({0.74F, 0.2F}), ink}, {ground.at({0.78F, 0}), ink});
}

void Cast::draw(const State& state, gfx::Scene& scene) const {
  for (Seat seat = 0; seat < Siege::seats(state); ++seat)
    draw_hero(state.heroes[seat], seat == setting_.seat ? setting_.theme().text : setting_.color_of(seat),
              scene);
  const float rage =
      state.enraged ? 0.3F + 0.1F * std::sin(scene.seconds() * 8) * setting_.stage.comfort.flashes : 0;
  for (const auto& [id, actor] : actors_) {
    if (std::ranges::count(state.heroes, id, &Hero::id) > 0) continue;
    gfx::Style style = style_of(actor);
    if (!actor.friendly && style.flash.a < rage) style.flash = setting_.look.danger.faded(rage);
    scene.add(*actor.model, stand(actor), style, actor.animator.pose());
    if (actor.friendly) scene.add_lamps(*actor.model, stand(actor));
  }
  for (const auto& [id, actor, age] : corpses_)
    scene.add(*actor.model, stand(actor), style_of(actor), actor.animator.pose());
}

}  // namespace siege
