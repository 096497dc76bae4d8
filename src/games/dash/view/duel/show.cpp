#include "games/dash/view/duel/show.hpp"

namespace dash {
namespace {

constexpr double farthest_offset = 40;

bool runs_forwards(const auto& parts) {
  const auto stalls = [](const auto& one, const auto& next) { return one.until >= next.until; };
  return std::ranges::adjacent_find(parts, stalls) == parts.end();
}

}  // namespace

void decode_custom(const core::Value& value, Spot& spot, core::Decoder& decoder) {
  spot = {};
  const auto* parts = value.get<core::Value::Array>();
  if (parts == nullptr) return decoder.read(value, spot.anchor);
  if (parts->size() != 4) return decoder.fail(value, R"(expected a spot such as ["target", -1, 2, 0])");
  decoder.read(parts->front(), spot.anchor);
  for (int axis = 0; axis < 3; ++axis) {
    decoder.read((*parts)[axis + 1], spot.offset[axis]);
    if (std::abs(spot.offset[axis]) > farthest_offset)
      decoder.fail(value, "a spot must be within 40 metres of its anchor");
  }
}

void check(const Movement& step, core::Check& that) {
  that.within(step.until, 0.01F, 1);
  that.within(step.hop, -20, 20);
  that.within(step.size, 0, 5);
  that.within(step.turn, -7200, 7200);
  that.within(step.tilt, -7200, 7200);
}

void check(const Prop& prop, core::Check& that) {
  that.holds(prop.figure, prop.model.id.empty() || prop.figure == Figure::none,
             "a prop is a model or a figure, and not both");
  that.all_within(prop.during, 0, 1);
  that.holds(prop.during, prop.during.x < prop.during.y, "must end after it begins");
  that.within(prop.stays, 0, 1);
  that.within(prop.arc, -20, 20);
  that.all_within(prop.size, 0, 30);
  that.all_within(prop.turn, -360, 360);
  that.all_within(prop.spin, -7200, 7200);
  that.within(prop.count, 1, 40);
  that.within(prop.stagger, 0, 1);
  for (const Vec3* metres : {&prop.apart, &prop.scatter, &prop.fan}) that.all_within(*metres, -20, 20);
  that.all_within(prop.orbit, 0, 20);
  that.within(prop.laps, -20, 20);
}

void check(const Accent& accent, core::Check& that) {
  that.within(accent.at, 0, 1);
  that.within(accent.pitch, 0.25, 4);
  that.within(accent.size, 0.1, 10);
  that.within(accent.shake, 0, 1);
  that.within(accent.flash, 0, 1);
}

void check(const Shot& shot, core::Check& that) {
  that.within(shot.until, 0.01F, 1);
  that.within(shot.room, 0.5, 8);
  that.within(shot.yaw, -50, 50);
  that.within(shot.pitch, 0, 50);
}

void check(const Show& show, core::Check& that) {
  that.within(show.cut_in, 0, 0.5);
  that.within(show.gloom, 0, 1);
  that.holds(show.steps, runs_forwards(show.steps), "each step must end later than the one before");
  that.holds(show.shots, runs_forwards(show.shots), "each shot must end later than the one before");
}

}  // namespace dash
