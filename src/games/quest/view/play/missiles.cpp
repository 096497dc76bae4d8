#include "games/quest/view/play/missiles.hpp"

#include "games/quest/rules/shots.hpp"
#include "games/quest/view/play/strokes.hpp"
#include "games/quest/view/play/warnings.hpp"

namespace quest {

void draw_missiles(const Kit& kit, const Glimpse& glimpse, const Stage& stage, gfx::Scene& scene) {
  const PlayColors& colors = kit.look.colors;
  for (const Shot& shot : stage.site.shots) {
    const gfx::Model& model = kit.model(look_of(kit.content, shot));
    const Weapon* weapon = shot.tool ? &kit.content.tool[*shot.tool].use : nullptr;
    const Vec3 at = glimpse.place(stage.site, shot);
    const gfx::Pose pose = gfx::pose_at(model, "idle", scene.seconds());
    draw_blob(stage, at, 0.2F, scene);
    if (weapon != nullptr && weapon->delivery == Delivery::lob) {
      const float due = core::saturate(1 - core::to_seconds(shot.left) / weapon->fuse);
      scene.add(model, gfx::placed(at, 0, 1 + 0.3F * due * due),
                {.flash = colors.danger.faded(0.6F * due * due), .rim = 1}, pose);
      if (shot.velocity == Vec3(0))
        draw_fan(scene, ground_plane(stage.layout, at - Vec3(0, 0.2F, 0)), weapon->radius, core::tau, due,
                 colors.find);
      continue;
    }
    const float dive = -std::atan2(shot.velocity.y, core::length(flat(shot.velocity)));
    scene.add(model, gfx::transform(at, {dive, gfx::yaw_towards(flat(shot.velocity)), 0}), {.rim = 1}, pose);
    draw_line(scene, at - shot.velocity * 0.05F, at, 0.06F, gfx::white.faded(0.35F));
    if (weapon == nullptr) draw_mote(scene, at, 0.55F, colors.danger.faded(0.6F));
  }
}

}  // namespace quest
