#include "games/dash/view/run/stretches.hpp"

#include "games/dash/view/run/things.hpp"

namespace dash {
namespace {

constexpr Span piece_span = 3000;
constexpr float piece_length = to_metres(piece_span);

void put_piece(gfx::Scene& scene, const Glimpse& now, const gfx::Model& model, float x, float ahead,
               Vec3 scale = Vec3(1)) {
  if (ahead > Bend::sight - 20 || scale.y <= 0) return;
  scene.add(model, now.bend.along(x, 0, ahead, piece_length) * gfx::transform({}, {}, scale), {.rim = 0.4F},
            gfx::pose_at(model, "idle", scene.seconds()));
}

// How much is left of a wall. Those that others hide are not drawn at all.
float wall_share(const Glimpse& now, const Stretch& stretch, float ahead) {
  constexpr float walls_deep = 27;
  const float first = std::max(now.ahead(stretch.from), 0.0F);
  if (stretch_under(now.run) == &stretch && ahead < -piece_length / 4) return 0;
  if (stretch.lane) return standing_share(ahead + piece_length / 2);
  const bool passed = now.ahead(stretch.to) < 0;
  return passed ? 0 : core::smoothstep(walls_deep, walls_deep - 6, ahead - first);
}

void draw_stretch(gfx::Scene& scene, const Setting& setting, const Glimpse& now, const Stretch& stretch) {
  const std::string type(core::name_of(stretch.type));
  const gfx::Model& piece = setting.model("stretch_" + type);
  const float middle = core::to_float(stretch.lane.value_or(0)) * lane_width;
  for (Span at = stretch.from; at < stretch.to; at += piece_span) {
    const float ahead = now.ahead(at);
    const float share = stretch.type == Type::power ? wall_share(now, stretch, ahead) : 1;
    for (int lane = stretch.lane.value_or(-1); lane <= stretch.lane.value_or(1); ++lane)
      put_piece(scene, now, piece, core::to_float(lane) * lane_width, ahead, {1, share, 1});
    for (const float x : {middle - lane_width / 2, middle + lane_width / 2}) {
      if (stretch.lane && std::abs(x) < lane_width)
        put_piece(scene, now, setting.model("stretch_fence"), x, ahead);
    }
  }
  for (const float before : {3.0F, 24.0F, 45.0F}) {
    for (const float x : {-3.5F, 3.5F}) {
      if (x * middle < 0) continue;
      const float ahead = now.ahead(stretch.from) - before;
      put_piece(scene, now, setting.model("sign_" + type), x, ahead,
                Vec3((stretch.lane ? 0.9F : 1.2F) * standing_share(ahead)));
    }
  }
}

}  // namespace

void draw_stretches(gfx::Scene& scene, const Setting& setting, const Glimpse& now) {
  const Track& track = now.run.track;
  for (const Stretch& stretch : track.stretches) draw_stretch(scene, setting, now, stretch);
  if (now.run.finish != Finish::goal || !track.end) return;
  const float ahead = now.ahead(*track.end) - piece_length / 2;
  const float risen = core::smoothstep(Bend::sight - 20, Bend::sight - 45, ahead);
  put_piece(scene, now, setting.model("goal_post"), 0, ahead, {1, risen, 1});
}

}  // namespace dash
