#include "games/quest/view/play/wiring.hpp"

#include "games/quest/rules/fixtures.hpp"
#include "games/quest/view/play/strokes.hpp"

namespace quest {
namespace {

constexpr float spark_seconds = 0.6F;
constexpr float mote_gap = 0.8F;
constexpr float inspecting_range = 3;
constexpr float furthest_wire = 30;

// A machine, or a part of a puzzle that a switch may raise.
bool is_wired(Part part) {
  return is_machine(part) || is_switch(part) || part == Part::anchor;
}

// Machines that move as one, such as the slabs of a bridge, share a wire.
bool are_alike(const Placed& first, const Placed& second) {
  return first.thing.kind == second.thing.kind && first.thing.when == second.thing.when &&
         first.room == second.room;
}

Vec3 along_arch(Vec3 from, Vec3 to, float share) {
  return core::mix(from, to, share) +
         Vec3(0, std::min(glm::distance(from, to) * 0.5F, 5.0F) * share * (1 - share), 0);
}

}  // namespace

Wiring::Wiring(const PlayLook& look, const Stage& stage) : look_(look) {
  const std::vector<Placed>& things = stage.layout.things;
  for (int to = 0; to < stage.things(); ++to) {
    if (!is_wired(things[to].part)) continue;
    const std::vector<std::string_view> names = flags_in(things[to].thing.when);
    for (int from = 0; from < stage.things(); ++from) {
      if (from == to || !is_switch(things[from].part) ||
          std::ranges::count(names, things[from].thing.name) == 0)
        continue;
      const auto twin = std::ranges::find_if(wires_, [&](const Wire& wire) {
        return wire.from == from && are_alike(things[wire.to], things[to]);
      });
      if (twin != wires_.end()) continue;
      wires_.push_back({from, to});
      if (is_machine(things[to].part)) machines_.insert(to);
    }
  }
}

void Wiring::witness(const Event& event) {
  if (event.kind != EventKind::switched_on && event.kind != EventKind::switched_off) return;
  for (Wire& wire : wires_) {
    if (wire.from == event.thing) wire.spark = 0;
  }
}

void Wiring::advance(float seconds) {
  for (Wire& wire : wires_) wire.spark = std::min(wire.spark + seconds / spark_seconds, 1.0F);
}

void Wiring::draw_lamps(const Stage& stage, const Flags& flags, int machine, gfx::Scene& scene) const {
  const Condition& terms = stage.layout.things[machine].thing.when;
  if (terms.size() < 2 || stage.site.fixtures[machine].on) return;
  const Vec3 middle = stage.middle_of(machine) + Vec3(0, stage.kind(machine).height * 0.42F, 0);
  const gfx::Plane plane = scene.facing(middle - scene.viewpoint().forward * 0.6F);
  float across = -0.22F * core::to_float(terms.size() - 1);
  for (const std::string& term : terms) {
    const bool is_met = flags.meet({term});
    const gfx::Rgba ink = gfx::premultiplied(is_met ? look_.colors.live : look_.colors.dead);
    scene.sparks.band({plane.at({across, 0}), plane.across, plane.along}, is_met ? 0 : 0.12F, 0.18F, ink, ink,
                      4);
    across += 0.44F;
  }
}

void Wiring::draw(const Stage& stage, const Flags& flags, Vec2 viewer, gfx::Scene& scene) const {
  const auto matters = [&](int thing) {
    return core::within(stage.site.fixtures[thing].at, viewer, furthest_wire) &&
           !is_solved(stage.content, flags, stage.site.map, stage.layout.things[thing].room);
  };
  for (const int machine : machines_) {
    if (matters(machine)) draw_lamps(stage, flags, machine, scene);
  }
  for (const Wire& wire : wires_) {
    const Fixture& source = stage.site.fixtures[wire.from];
    const Vec3 from = stage.middle_of(wire.from);
    const Vec3 to = stage.middle_of(wire.to);
    const gfx::Color color = source.on ? look_.colors.live : look_.colors.dead;
    if (wire.spark < 1) {
      for (const float behind : {0.0F, 0.04F, 0.08F, 0.12F})
        draw_mote(scene, along_arch(from, to, core::saturate(wire.spark - behind)), 0.6F - behind * 3, color);
      scene.add_light({along_arch(from, to, wire.spark), 5, color.linear()});
    }
    const float strength = source.on ? 1
                                     : core::smoothstep(inspecting_range + 1, inspecting_range,
                                                        core::distance(source.at, viewer));
    if (strength == 0 || !source.here || !matters(wire.to)) continue;
    const int motes = core::ceil_to_int(glm::distance(from, to) / mote_gap);
    const float flow = std::fmod(scene.seconds() * (source.on ? 3.0F : 0.8F), 1.0F);
    for (int mote = 0; mote < motes; ++mote) {
      const float share = (core::to_float(mote) + flow) / core::to_float(motes);
      if (share < wire.spark) draw_mote(scene, along_arch(from, to, share), 0.13F, color.faded(strength));
    }
  }
}

}  // namespace quest
