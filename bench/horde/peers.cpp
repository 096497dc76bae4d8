// Two well-known libraries on the same march, each asked for no more than it needs to keep agents apart.
#include <DetourCrowd.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <box2d/box2d.h>

#include <array>
#include <stdexcept>

#include "core/time.hpp"
#include "march.hpp"

namespace bench {
namespace {

Vec2 wanted_velocity(Vec2 place) {
  return core::unit(-place) * agent_speed;
}

// One square polygon, which is the cheapest mesh that there is.
void lay_open_ground(dtNavMesh& mesh) {
  constexpr std::uint16_t side = 200;
  constexpr std::uint16_t none = 0xFFFF;
  constexpr float half = side / 2.0F;
  const std::array<std::uint16_t, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
  const std::array<std::uint16_t, 8> polygon{0, 1, 2, 3, none, none, none, none};
  const std::uint16_t flags = 1;
  const std::uint8_t area = 0;
  dtNavMeshCreateParams ground{.verts = corners.data(),
                               .vertCount = 4,
                               .polys = polygon.data(),
                               .polyFlags = &flags,
                               .polyAreas = &area,
                               .polyCount = 1,
                               .nvp = 4,
                               .bmin = {-half, 0, -half},
                               .bmax = {half, 1, half},
                               .walkableHeight = 2,
                               .walkableRadius = agent_radius,
                               .walkableClimb = 1,
                               .cs = 1,
                               .ch = 1,
                               .buildBvTree = true};
  unsigned char* data = nullptr;
  int size = 0;
  if (!dtCreateNavMeshData(&ground, &data, &size) ||
      dtStatusFailed(mesh.init(data, size, DT_TILE_FREE_DATA))) {
    throw std::runtime_error("Detour refused the ground");
  }
}

// Separation only: no paths, no avoidance, and a quarter of the range at which its own demo looks for
// neighbours.
class DetourCrowd {
 public:
  explicit DetourCrowd(std::span<const Vec2> start) {
    lay_open_ground(mesh_);
    if (!crowd_.init(static_cast<int>(start.size()), agent_radius, &mesh_)) throw std::bad_alloc();
    const dtCrowdAgentParams agent{.radius = agent_radius,
                                   .height = 2,
                                   .maxAcceleration = 8,
                                   .maxSpeed = agent_speed,
                                   .collisionQueryRange = 3 * agent_radius,
                                   .separationWeight = 2,
                                   .updateFlags = DT_CROWD_SEPARATION};
    for (const Vec2 place : start) crowd_.addAgent(std::array{place.x, 0.0F, place.y}.data(), &agent);
  }

  void step() {
    for (int agent = 0; agent < crowd_.getAgentCount(); ++agent) {
      const Vec2 velocity = wanted_velocity(place_of(agent));
      crowd_.requestMoveVelocity(agent, std::array{velocity.x, 0.0F, velocity.y}.data());
    }
    crowd_.update(core::tick_seconds, nullptr);
  }

  std::vector<Vec2> places() {
    std::vector<Vec2> all(crowd_.getAgentCount());
    for (int agent = 0; agent < std::ssize(all); ++agent) all[agent] = place_of(agent);
    return all;
  }

 private:
  Vec2 place_of(int agent) { return {crowd_.getAgent(agent)->npos[0], crowd_.getAgent(agent)->npos[2]}; }

  dtNavMesh mesh_;
  dtCrowd crowd_;
};

// Discs with no friction, spin or continuous collision, and fewer iterations than the advised 8 and 3.
class Box2d {
 public:
  explicit Box2d(std::span<const Vec2> start) {
    world_.SetContinuousPhysics(false);
    b2CircleShape disc;
    disc.m_radius = agent_radius;
    b2FixtureDef fixture;
    fixture.shape = &disc;
    fixture.density = 1;
    fixture.friction = 0;
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    for (const Vec2 place : start) {
      body.position = {place.x, place.y};
      bodies_.push_back(world_.CreateBody(&body));
      bodies_.back()->CreateFixture(&fixture);
    }
  }

  void step() {
    for (b2Body* body : bodies_) {
      const Vec2 velocity = wanted_velocity(place_of(body));
      body->SetLinearVelocity({velocity.x, velocity.y});
    }
    world_.Step(core::tick_seconds, 4, 2);
  }

  std::vector<Vec2> places() const {
    std::vector<Vec2> all(bodies_.size());
    std::ranges::transform(bodies_, all.begin(), place_of);
    return all;
  }

 private:
  static Vec2 place_of(const b2Body* body) { return {body->GetPosition().x, body->GetPosition().y}; }

  b2World world_{{0, 0}};
  std::vector<b2Body*> bodies_;
};

BENCHMARK(march<DetourCrowd>)->Name("march_detour")->Arg(10'000)->Apply(per_tick);
BENCHMARK(march<Box2d>)->Name("march_box2d")->Arg(10'000)->Apply(per_tick);

}  // namespace
}  // namespace bench
