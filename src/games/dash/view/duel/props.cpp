#include "games/dash/view/duel/props.hpp"

#include "games/dash/view/duel/figures.hpp"

namespace dash {
namespace {

constexpr float popping_share = 0.035F;
constexpr float trail_per_second = 40;

// One copy of a prop, on its way to one target.
struct Flight {
  const Performance& performance;
  const Prop& prop;
  int copy = 0;
  int which = 0;

  float sets_off() const { return prop.during.x + prop.stagger * core::to_float(copy); }
  float arrives() const { return sets_off() + prop.during.y - prop.during.x; }
  float ends() const { return arrives() + prop.stays; }
  bool is_out(float time) const { return time >= sets_off() && time < ends(); }
  core::Seed seed() const { return core::scramble(copy * most_foes + which); }

  float share(float time) const {
    const float share = core::saturate((time - sets_off()) / (arrives() - sets_off()));
    if (prop.pace == Pace::faster) return share * share;
    return prop.pace == Pace::slower ? 1 - core::square(1 - share) : share;
  }

  // From -1 to 1 along each axis, and the same in every frame.
  Vec3 whim(int stream) const {
    auto random = core::Random::from(seed(), stream);
    Vec3 whim{};
    for (int axis = 0; axis < 3; ++axis) whim[axis] = random.range(-1, 1);
    return whim;
  }

  Vec3 stray(float share) const {
    const float rank = core::to_float(copy) - core::to_float(prop.count - 1) / 2;
    const Vec2 round =
        core::direction(core::tau * (prop.laps * share + core::to_float(copy) / core::to_float(prop.count))) *
        core::mix(prop.orbit.x, prop.orbit.y, share);
    const Vec3 orbit = prop.upright ? Vec3(round.y, round.x, 0) : Vec3(round.x, 0, round.y);
    return (prop.apart * rank + prop.scatter * whim(0) + prop.fan * whim(1) * share + orbit) *
           Vec3(performance.way(), 1, 1);
  }

  // What is thrown leaves the actor behind, and what is not goes along with it.
  Vec3 at(float share, float time) const {
    const Vec3 from = performance.locate(prop.from, prop.to ? sets_off() : time, which);
    const Vec3 to = prop.to ? performance.locate(*prop.to, time, which) : from;
    return core::mix(from, to, share) + stray(share) + Vec3(0, prop.arc * 4 * share * (1 - share), 0);
  }
};

void for_each_flight(const Performance& performance, const auto& visit) {
  for (const Prop& prop : performance.show().props) {
    const int places =
        std::max(performance.count_of(prop.from), prop.to ? performance.count_of(*prop.to) : 1);
    for (int which = 0; which < places; ++which) {
      for (int copy = 0; copy < prop.count; ++copy) visit(Flight{performance, prop, copy, which});
    }
  }
}

gfx::Mat4 aim_of(const Flight& flight, float share, float time) {
  const Vec3 heading = flight.at(share + 0.01F, time) - flight.at(share - 0.01F, time);
  const Vec2 level{heading.x, heading.z};
  return gfx::transform({}, {-std::atan2(heading.y, core::length(level)), gfx::yaw_towards(level), 0});
}

void draw_model(const Setting& setting, const Flight& flight, float time, gfx::Scene& scene) {
  const Prop& prop = flight.prop;
  const float share = flight.share(time);
  const float way = flight.performance.way();
  const bool hits = prop.to && prop.stays == 0 && prop.fan.y == 0;
  const float popped = core::smoothstep(0, popping_share, time - flight.sets_off()) *
                       (hits ? 1 : core::smoothstep(0, popping_share * 2, flight.ends() - time));
  const float size = core::mix(prop.size.x, prop.size.y, share) * popped;
  if (size < 0.01F) return;
  // Copies that are strewn about do not tumble in step.
  const bool strewn = prop.scatter != Vec3() || prop.fan != Vec3();
  const Vec3 turn = prop.turn + prop.spin * (share + (strewn ? flight.whim(2).x : 0));
  gfx::Mat4 where = gfx::transform({}, turn * Vec3(1, way, way) * core::radians(1), Vec3(size));
  if (prop.aimed) where = aim_of(flight, share, time) * where;
  where[3] = glm::vec4(flight.at(share, time), 1);
  const gfx::Model& model = setting.model(prop.model);
  scene.add(model, where, {.brightness = 1 + 0.7F * flight.performance.gloom(time)},
            gfx::pose_at(model, prop.clip, scene.seconds() + 0.13F * core::to_float(flight.copy)));
}

void draw_figure(const Flight& flight, float time, gfx::Scene& scene) {
  const Prop& prop = flight.prop;
  const float share = flight.share(time);
  const bool joins = prop.figure == Figure::beam || prop.figure == Figure::lightning;
  // Each slash of a flurry crosses the last.
  const float crossing = prop.figure == Figure::slash ? 2.2F * core::to_float(flight.copy) : 0;
  paint(scene, {.figure = prop.figure,
                .at = flight.at(joins ? 1 : share, time),
                .tail = flight.at(0, time),
                .size = core::mix(prop.size.x, prop.size.y, share),
                .angle = core::radians(prop.turn.z + prop.spin.z * share) + crossing,
                .way = flight.performance.way(),
                .age = (time - flight.sets_off()) / (flight.ends() - flight.sets_off()),
                .color = prop.color,
                .seed = flight.seed()});
}

}  // namespace

void draw_props(const Setting& setting, const Performance& performance, float time, gfx::Scene& scene) {
  for_each_flight(performance, [&](const Flight& flight) {
    if (!flight.is_out(time)) return;
    if (flight.prop.model.id.empty()) return draw_figure(flight, time, scene);
    draw_model(setting, flight, time, scene);
  });
}

void shed_particles(const Performance& performance, float since, float time, float seconds,
                    gfx::Particles& particles) {
  for_each_flight(performance, [&](const Flight& flight) {
    const Prop& prop = flight.prop;
    if (!prop.trail.id.empty() && flight.is_out(time))
      particles.stream(prop.trail.id, flight.at(flight.share(time), time), trail_per_second, seconds);
    if (!prop.burst.id.empty() && since < flight.arrives() && flight.arrives() <= time)
      particles.play(prop.burst.id, flight.at(1, time), {performance.way(), 0});
  });
}

}  // namespace dash
