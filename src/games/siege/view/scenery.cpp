#include "games/siege/view/scenery.hpp"

namespace siege {
namespace {

constexpr float jolt_seconds = 0.3F;
constexpr float wall_segment = 2;
constexpr float lively_range = 26;

gfx::Mat4 stand(const ui::Prop& prop) {
  return gfx::placed(core::lifted(prop.at), core::radians(prop.turn), prop.scale);
}

gfx::Mat4 stand(const Trade& trade) {
  return gfx::placed(core::lifted(trade.position));
}

// A tree that stands between the camera and the hero bows out of the way, so that no fight is hidden.
float bowing(Vec2 from_hero) {
  return core::smoothstep(5, 2.5F, std::abs(from_hero.x)) * core::smoothstep(-0.5F, 1, from_hero.y) *
         core::smoothstep(6.5F, 4, from_hero.y);
}

}  // namespace

void Scenery::witness(const Event& event) {
  if (event.kind == EventKind::walls_raised) walls_risen_ = 0;
  if ((event.kind == EventKind::gather || event.kind == EventKind::wall_hit) && jolts_.size() < 32) {
    jolts_.push_back({event.position});
  }
}

float Scenery::jolt_at(Vec2 place, float reach) const {
  float strength = 0;
  for (const Jolt& jolt : jolts_) {
    if (core::within(jolt.place, place, reach)) strength = std::max(strength, 1 - jolt.age / jolt_seconds);
  }
  return strength;
}

void Scenery::move_gates(const State& state, float seconds) {
  for (const Side side : core::enum_values<Side>) {
    const auto index = static_cast<std::size_t>(side);
    const bool wanted = std::ranges::any_of(state.heroes, [&](const Hero& hero) {
      return hero.in_play() && core::within(hero.body.position, gate_position(side), 2.8F);
    });
    if (wanted && gates_open_[index] == 0 && seconds > 0 && state.village.walls_stand())
      setting_.stage.audio.play("gate_open");
    gates_open_[index] = core::approach(gates_open_[index], wanted ? 1 : 0, seconds * 4);
    const bool in_use = std::ranges::count(state.plan.sides, side) > 0;
    rifts_open_[index] = core::approach(rifts_open_[index], in_use ? 1 : 0, seconds);
  }
}

void Scenery::update(const State& state, Vec2 hero, float seconds) {
  hero_ = hero;
  for (Jolt& jolt : jolts_) jolt.age += seconds;
  std::erase_if(jolts_, [](const Jolt& jolt) { return jolt.age >= jolt_seconds; });
  walls_risen_ = core::approach(walls_risen_, 1, seconds * 2);
  move_gates(state, seconds);

  for (const Node& node : state.world.nodes) {
    if (node.left == 0 || !core::within(node.position, hero, lively_range)) continue;
    const gfx::Model& model = setting_.model(setting_.content.resource[node.kind].model);
    if (!model.emitters.empty()) particles_.stream(model, gfx::placed(land_.lift(node.position)), seconds);
  }
  if (distance_to_walls(hero) > lively_range) return;
  for (const ui::Prop& prop : setting_.look.village)
    particles_.stream(setting_.model(prop.model), stand(prop), seconds);
  for (const Station& station : state.village.stations) {
    const Trade& trade = setting_.content.trade[station.trade];
    if (station.keeper) particles_.stream(setting_.model(trade.model), stand(trade), seconds);
  }
}

void Scenery::draw_fixture(const gfx::Model& model, const gfx::Mat4& where, gfx::Scene& scene) const {
  scene.add(model, where, {}, gfx::pose_at(model, "idle", scene.seconds() + where[3].x));
  scene.add_lamps(model, where);
}

void Scenery::draw(const State& state, gfx::Scene& scene) const {
  draw_nodes(state, scene);
  draw_walls(state, scene);
  for (const ui::Prop& prop : setting_.look.village)
    draw_fixture(setting_.model(prop.model), stand(prop), scene);
  for (const Station& station : state.village.stations) {
    const Trade& trade = setting_.content.trade[station.trade];
    scene.add_blob(land_.lift(trade.position), station_half_size.x * 1.1F);
    if (station.keeper) {
      draw_fixture(setting_.model(trade.model), stand(trade), scene);
    } else {
      scene.add(setting_.model(trade.model), stand(trade), {.brightness = 0.45F});
    }
  }
  for (const Side side : core::enum_values<Side>) {
    const float open = rifts_open_[static_cast<std::size_t>(side)];
    if (open == 0) continue;
    const Vec3 place = land_.lift(spawn_point(setting_.content, state.world, side), 0.05F);
    draw_fixture(setting_.model("blight_rift"), gfx::placed(place, 0, open), scene);
  }
}

void Scenery::draw_nodes(const State& state, gfx::Scene& scene) const {
  for (const Node& node : state.world.nodes) {
    if (!scene.viewpoint().sees(core::lifted(node.position, 2), 9)) continue;
    const Resource& kind = setting_.content.resource[node.kind];
    const gfx::Model& model = setting_.model(node.left > 0 ? kind.model : kind.depleted);
    core::Random own = core::Random::from(core::round_to_int(node.position.x * 31),
                                          core::round_to_int(node.position.y * 31));
    const bool tall = model.height() > 2.5F;
    const float scale = own.range(0.88F, 1.12F) * (tall ? 1 - 0.45F * bowing(node.position - hero_) : 1);
    const float breeze = tall ? 0.018F * std::sin(scene.seconds() * 1.3F + node.position.x * 0.4F) : 0;
    const float jolt = jolt_at(node.position, 0.2F);
    const Vec3 turn{0, own.range(0, core::tau), breeze + 0.09F * jolt * std::sin(jolt * 14)};
    const gfx::Style style{.brightness = own.range(0.85F, 1.15F),
                           .blob = node.left > 0 ? model.mesh->high.x * scale * 0.9F : 0};
    scene.add(model, gfx::transform(land_.lift(node.position), turn, Vec3(scale)), style);
  }
}

void Scenery::draw_wall_run(const gfx::Model& model, Vec2 from, Vec2 to, gfx::Scene& scene) const {
  const float length = core::distance(from, to);
  const int segments = core::round_to_int(length / wall_segment);
  const float yaw = gfx::yaw_towards(core::perpendicular(to - from));
  for (int segment = 0; segment < segments; ++segment) {
    const Vec2 place = core::mix(from, to, (core::to_float(segment) + 0.5F) / core::to_float(segments));
    const float jolt = jolt_at(place, wall_segment * 0.7F);
    const Vec3 scale{length / core::to_float(segments) / wall_segment, std::max(walls_risen_, 0.05F), 1};
    scene.add(model, gfx::transform(core::lifted(place), {0.06F * jolt * std::sin(jolt * 16), yaw, 0}, scale),
              {.flash = setting_.look.danger.faded(0.3F * jolt * setting_.stage.comfort.flashes)});
  }
}

void Scenery::draw_walls(const State& state, gfx::Scene& scene) const {
  const bool standing = state.village.walls_stand();
  const WallTier& tier = setting_.content.wall_tier[state.village.tier];
  const gfx::Model& wall = standing ? setting_.model(tier.wall) : setting_.model("wall_ruin");
  const gfx::Model& tower = standing ? setting_.model(tier.tower) : setting_.model("tower_ruin");
  const gfx::Model& gate = setting_.model(tier.gate);
  for (const Side side : core::enum_values<Side>) {
    const Vec2 middle = gate_position(side);
    const Vec2 along = core::perpendicular(outward(side));
    const Vec2 to_corner = along * yard.half;
    for (const float way : {-1.0F, 1.0F}) {
      draw_wall_run(wall, middle + along * (way * (gate_width / 2 + 0.4F)),
                    middle + (to_corner - along * 0.8F) * way, scene);
    }
    const Vec3 corner = land_.lift(middle + to_corner);
    scene.add_blob(corner, tower_radius * 1.4F);
    draw_fixture(tower, gfx::placed(corner), scene);
    if (!standing) continue;
    const gfx::Mat4 where = gfx::placed(land_.lift(middle), gfx::yaw_towards(outward(side)));
    scene.add(gate, where, {}, {{gate.clip("open"), gates_open_[static_cast<std::size_t>(side)]}});
    scene.add_lamps(gate, where);
  }
}

}  // namespace siege
