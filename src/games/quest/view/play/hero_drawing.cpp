#include "games/quest/view/play/hero_drawing.hpp"

#include "games/quest/view/play/strokes.hpp"

namespace quest {
namespace {

constexpr float too_near = 1;  // to the camera, which would see nothing else
constexpr float post_ring_height = 1.9F;

struct Portrayal {
  const Kit& kit;
  const Glimpse& glimpse;
  const HeroFigure& figure;
  const Hero& hero;
  gfx::Mat4 where;
  gfx::Style style;
  gfx::Scene& scene;

  gfx::Mat4 grip(std::string_view joint) const {
    return where * gfx::socket_of(figure.model(), figure.pose(), joint);
  }
};

// Held things lie below a hero's own sight, so they are brought up into the picture, and move with it.
gfx::Mat4 before_the_eyes(const gfx::Viewpoint& view) {
  return gfx::transform(view.eye, {view.camera.pitch, view.camera.yaw + core::pi, 0}, Vec3(0.5F)) *
         gfx::placed({0, -1.08F, 0.72F});
}

// Across the back, and turning with the body.
gfx::Mat4 slung(const Portrayal& it) {
  gfx::JointMatrices joints;
  gfx::solve(it.figure.model(), it.figure.pose(), joints);
  return it.where * joints[std::max(it.figure.model().joint("body"), 0)] *
         gfx::transform({-0.17F, 0.92F, -it.kit.look.hero(it.figure.who()).back},
                        {-0.2F, 0, core::radians(-140)}, Vec3(0.75F));
}

// Where the blade has just been, worked out from the clip so that it is as smooth at any frame rate.
void draw_trail(const Portrayal& it, const gfx::Model& blade) {
  constexpr int pieces = 10;
  constexpr Vec2 swing{0.2F, 0.56F};  // the phases between which a clip's blade is cutting
  constexpr float length = 0.3F;
  const gfx::Moment now = it.figure.pose().now;
  const float first = std::max(now.phase - length, swing.x);
  const float last = std::min(now.phase, swing.y);
  if (first >= last) return;
  const gfx::Color color = it.kit.look.hero(it.figure.who()).color;
  std::array<gfx::Paint::Point, 2> edge{};
  for (int piece = 0; piece <= pieces; ++piece) {
    const float phase = core::mix(first, last, core::to_float(piece) / pieces);
    const gfx::Mat4 grip = it.where * gfx::socket_of(it.figure.model(), {{now.clip, phase}}, "grip_r");
    const float strength = 1 - (now.phase - phase) / length;
    const std::array<gfx::Paint::Point, 2> next{{{gfx::apply(grip, {0, blade.height() * 0.35F, 0}), {}},
                                                 {gfx::apply(grip, {0, blade.height() + 0.45F, 0}),
                                                  gfx::premultiplied(color.faded(strength), 0.35F)}}};
    if (piece > 0) it.scene.sparks.quad(edge[0], edge[1], next[1], next[0]);
    edge = next;
  }
}

void draw_rope(const Portrayal& it) {
  const Site& site = it.glimpse.now.site(it.figure.who());
  std::optional<Vec3> end;
  if (it.hero.task.doing == Doing::hooked) end = it.hero.task.to + Vec3(0, post_ring_height, 0);
  for (const Shot& shot : site.shots) {
    if (shot.tool && shot.by == it.figure.who() &&
        it.kit.content.tool[*shot.tool].use.element == Element::hook)
      end = it.glimpse.place(site, shot);
  }
  if (end) draw_line(it.scene, it.grip("grip_r")[3], *end, 0.05F, it.kit.look.colors.rope);
}

// It springs up over the hero's head, turns there, and shrinks away.
void draw_find(const Portrayal& it, bool from_within) {
  const HeroFigure::Find& find = it.figure.find();
  if (find.model == nullptr) return;
  const gfx::Viewpoint& view = it.scene.viewpoint();
  const float shown =
      core::smoothstep(0, 0.35F, find.age) * core::smoothstep(0, 0.25F, HeroFigure::find_seconds - find.age);
  const Vec3 at =
      from_within ? view.eye + view.forward * 2.2F : Vec3(it.where[3]) + Vec3(0, 1.4F + 0.75F * shown, 0);
  const gfx::Mesh& mesh = *find.model->mesh;
  const float scale = shown * 0.45F / std::max(mesh.radius(), 0.05F);
  it.scene.add(*find.model,
               gfx::placed(at, view.camera.yaw + find.age * 3, scale) * gfx::placed(-mesh.centre()),
               {.rim = 1});
  const gfx::Color gleam = it.kit.look.colors.find;
  it.scene.sparks.glow(it.scene.facing(at + view.forward * 0.5F), 1.1F * shown, gleam.faded(0.7F), 0.5F);
  it.scene.add_light({at - view.forward, 4, gleam.linear() * (shown * it.scene.lighting().lamps)});
}

void shine(const Portrayal& it, Vec3 feet) {
  const float reach = it.hero.tool ? it.kit.content.tool[*it.hero.tool].shines : 0;
  if (reach == 0) return;
  const float flicker =
      1 + 0.05F * std::sin(it.scene.seconds() * 11) + 0.03F * std::sin(it.scene.seconds() * 17);
  const float strength = (0.25F + 1.3F * core::saturate(it.scene.lighting().lamps)) * flicker;
  // From above and on the camera's side, so that the hero is lit too. A light fades well inside its radius.
  const Vec3 at = feet + Vec3(0, 2, 0) - lifted(flat(it.scene.viewpoint().forward), 0) * 0.6F;
  it.scene.add_light({at, reach * 1.7F, it.kit.look.colors.lantern.linear() * strength});
}

void draw_gear(const Portrayal& it, bool from_within) {
  const GearLook& gear = it.kit.look.gear;
  const Doing doing = it.hero.task.doing;
  const HeroLook& own = it.kit.look.hero(it.figure.who());
  const gfx::Model& sword =
      it.kit.model(it.glimpse.now.flags.has(gear.mended_by) ? own.last_sword : own.sword);
  const Tool* tool = it.hero.tool ? &it.kit.content.tool[*it.hero.tool] : nullptr;
  const gfx::Model* in_hand = &sword;
  const gfx::Model* spare = tool != nullptr ? &it.kit.model(tool->model) : nullptr;
  if (spare != nullptr && it.figure.holds_the_tool()) std::swap(in_hand, spare);
  const bool is_busy =
      it.figure.find().model != nullptr && doing != Doing::striking && doing != Doing::using_tool;
  if (!is_busy) it.scene.add(*in_hand, it.grip("grip_r"), it.style);
  if (spare != nullptr && !from_within) it.scene.add(*spare, slung(it), it.style);
  it.scene.add(it.kit.model(gear.buckler), it.grip("grip_l"), it.style);

  const bool swings = doing == Doing::using_tool && tool != nullptr && tool->use.delivery == Delivery::swing;
  if (doing == Doing::striking || swings) draw_trail(it, *in_hand);
  if (tool != nullptr && tool->shines > 0 && in_hand != &sword && !is_busy) {
    const gfx::Mat4 grip = it.grip("grip_r");
    it.scene.sparks.glow(it.scene.facing(gfx::apply(grip, {0, in_hand->height() / 2, 0})),
                         0.55F * glm::length(Vec3(grip[0])), it.kit.look.colors.lantern.faded(0.7F), 1);
  }
}

}  // namespace

void draw_hero(const Kit& kit, const Glimpse& glimpse, const HeroFigure& figure, const Regard& regard,
               gfx::Scene& scene) {
  const Hero& hero = glimpse.now.hero(figure.who());
  if (hero.task.doing == Doing::away) return;
  const Vec3 feet = glimpse.feet(figure.who());
  const gfx::Viewpoint& view = scene.viewpoint();
  const gfx::Style style{.layer = regard.shows_through ? gfx::Layer::hero : gfx::Layer::solid,
                         .flash = kit.look.colors.danger.faded(figure.smart() * regard.flashes * 0.8F),
                         .rim = 1};
  const Vec3 upright(0, hero_height, 0);
  const float sunk = regard.gives_way ? stoop(view, feet + upright) : 0;
  const gfx::Mat4 where = regard.from_within
                              ? before_the_eyes(view)
                              : gfx::transform(feet - upright * sunk, {0, figure.yaw(), figure.lean()});
  const Portrayal it{kit, glimpse, figure, hero, where, style, scene};
  shine(it, feet);
  draw_rope(it);
  draw_find(it, regard.from_within);
  if (regard.from_within) return draw_gear(it, true);
  const Vec3 nearest = lifted(flat(feet), std::clamp(view.eye.y, feet.y, feet.y + hero_height));
  if (sunk == 1 || glm::distance(nearest, view.eye) < too_near) return;
  draw_blob(glimpse.stage(figure.who()), feet, 0.42F, scene);
  scene.add(figure.model(), where, style, figure.pose());
  draw_gear(it, false);
}

}  // namespace quest
