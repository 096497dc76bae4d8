#include "games/quest/view/play/threats.hpp"

namespace quest {
namespace {

constexpr float fighting_range = 30;
constexpr Vec2 ring{0.86F, 0.5F};  // as shares of the way to the picture's edges, and clear of the HUD

// `size` is a share of half the picture's height.
void draw_pointer(gfx::Scene& scene, Vec3 threat, float size, gfx::Color color) {
  const gfx::Viewpoint& view = scene.viewpoint();
  const Vec2 away = flat(threat - view.camera.target);
  const Vec2 way =
      core::unit({glm::dot(away, flat(view.right)), glm::dot(away, core::unit(flat(view.forward)))});
  const float half = std::tan(view.camera.lens / 2);
  const gfx::Plane glass{view.eye + view.forward, view.right * half, view.up * half};
  const Vec2 centre = way * ring * Vec2(view.screen.x / view.screen.y, 1);
  const auto arrowhead = [&](float length, gfx::Color fill) {
    const auto corner = [&](float along, float aside) {
      return gfx::Paint::Point{glass.at(centre + (way * along + core::perpendicular(way) * aside) * length),
                               gfx::premultiplied(fill)};
    };
    scene.signs.quad(corner(1, 0), corner(-0.8F, 0.9F), corner(-0.35F, 0), corner(-0.8F, -0.9F));
  };
  arrowhead(size * 1.3F, gfx::white);
  arrowhead(size, color);
}

}  // namespace

const Monster* boss_against(const Stage& stage, const Hero& hero) {
  return core::find_where(stage.site.monsters, [&](const Monster& monster) {
    return stage.content.monster[monster.breed].is_boss() && monster.mood != Mood::idle &&
           stage.layout.things[monster.lair].room == hero.room &&
           core::within(monster.body.at, hero.body.at, fighting_range);
  });
}

void draw_pointers(const PlayLook& look, const Glimpse& glimpse, Who viewer, gfx::Scene& scene) {
  const Stage stage = glimpse.stage(viewer);
  const Monster* boss = boss_against(stage, glimpse.now.hero(viewer));
  for (const Monster& monster : stage.site.monsters) {
    const bool attacks = monster.mood == Mood::winding_up || monster.mood == Mood::charging;
    const bool is_boss = &monster == boss;
    if (!is_boss && !(attacks && monster.target == viewer)) continue;
    const Vec3 middle =
        glimpse.feet(stage.site, monster) + Vec3(0, stage.content.monster[monster.breed].height / 2, 0);
    if (scene.viewpoint().sees(middle, 0)) continue;
    const float throb = attacks ? 1.15F + 0.12F * std::sin(scene.seconds() * 14) : 1;
    draw_pointer(scene, middle, (is_boss ? 0.065F : 0.04F) * throb,
                 attacks ? look.colors.danger : look.colors.ward);
  }
}

}  // namespace quest
