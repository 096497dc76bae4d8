// What Pip picks up, lights, reads or uses.
#include "games/trails/view/play/props.hpp"

namespace trails {
namespace {

// Lamps and signs stand behind Pip's path.
constexpr float verge = -0.85F;

Color glow_of(const Easel& easel, Part part) {
  return entry_or_other(easel.look.glow, core::name_of(part));
}

// How much of a wisp there is. While it is away, a ring fills in its place.
float wisp_size(const Easel& easel, const Prop& prop) {
  const Tick age = age_of(easel.now.life, prop.id);
  if (age == 0) return 1;
  const float share = easel.now.seconds(age) / core::to_seconds(std::max(prop.thing.lasts, 1));
  easel.pen(0).ring(prop.at, 0.36F, 0.05F, glow_of(easel, Part::wisp).faded(0.9F), share);
  return std::max(core::smoothstep(0.1F, 0, share), 0.6F * core::smoothstep(0.75F, 1, share));
}

void draw_shut_exit(const Easel& easel, const Prop& prop) {
  const Vec2 middle = foot_of(prop.thing) + Vec2(0, 1.4F);
  const Pen pen = easel.pen(verge + 0.7F);
  const Color color = easel.look.tide.crest.faded(0.55F + 0.25F * throb(easel.clock(), 0.6F));
  pen.ring(middle, 0.75F, 0.1F, color);
  for (const float side : {-0.48F, 0.48F})
    pen.line(middle + Vec2(side, 0.48F), middle - Vec2(side, 0.48F), 0.1F, color);
}

}  // namespace

void draw_pickup(const Easel& easel, const Prop& prop) {
  const Part part = prop.thing.part;
  if (easel.now.life.has_taken(prop.id)) return;
  const float size = prop.scale * (part == Part::wisp ? wisp_size(easel, prop) : 1);
  if (size <= 0) return;
  const float time = easel.clock() + prop.offset();
  const Vec2 at = prop.at + Vec2(0, 0.07F * std::sin(time * 2.6F));
  const bool pale = part == Part::piece && easel.showing.piece_found;
  const bool prize = part == Part::orb || part == Part::piece;
  const gfx::Model& model = easel.wardrobe.model(part);
  easel.scene.add(model, gfx::placed({at, 0}, 0.55F * std::sin(time * 1.8F), size),
                  {.flash = easel.look.pip.ghost[1].faded(pale ? 0.85F : 0), .rim = 1},
                  gfx::pose_at(model, "idle", time));
  if (pale) return;
  const Color glow = glow_of(easel, part);
  easel.pen(-0.35F).glow(at, size * (prize ? 1.3F : 0.75F) * (1 + 0.1F * std::sin(time * 5)), glow);
  if (easel.showing.dark)
    easel.scene.add_light({{at, 1}, part == Part::ember ? 2.6F : 4, glow.linear() * size});
  if (!prize) return;
  const float spread = time * 0.6F - std::floor(time * 0.6F);
  easel.pen(-0.3F, 0.5F).ring(at, 0.45F + 0.6F * spread, 0.05F, glow.faded(1 - spread));
}

void draw_lamp(const Easel& easel, const Prop& prop) {
  const Part part = prop.thing.part;
  const Life& life = easel.now.life;
  const bool exit = part == Part::exit;
  const float lit_for = prop.touched - (exit ? kindling_seconds : 0);
  const bool lit = exit ? life.fate == Fate::finished && lit_for > 0 : life.has_taken(prop.id);
  const bool shut = exit && boss_stands(easel.now.layout, life);
  const gfx::Model& model = lit ? easel.wardrobe.other(part) : easel.wardrobe.model(part);
  const float bounce = lit ? 0.14F * std::sin(lit_for * 22) * core::smoothstep(0.5F, 0, lit_for) : 0;
  const gfx::Mat4 where = gfx::transform({foot_of(prop.thing), verge}, {}, {1 - bounce, 1 + bounce, 1});
  easel.scene.add(model, where, {.brightness = shut ? 0.25F : 1, .rim = shut ? 0.0F : 1},
                  gfx::pose_at(model, "idle", easel.clock()));
  if (shut) return draw_shut_exit(easel, prop);

  const std::vector<gfx::Lamp>& lamps = easel.wardrobe.other(part).lamps;
  const Vec2 flame =
      foot_of(prop.thing) + (lamps.empty() ? Vec2(0, model.height() * 0.8F) : Vec2(lamps.front().at));
  const Color glow = glow_of(easel, part);
  const float size = exit ? 2.2F : 1.2F;
  if (lit) {
    easel.pen(verge + 0.6F).glow(flame, size * popped(lit_for * 3), glow);
    easel.scene.add_light({{flame, 1}, size * 2 + 3, glow.linear() * (easel.showing.dark ? 2.5F : 0.8F)});
  } else {
    const float spread = easel.clock() * 0.7F - std::floor(easel.clock() * 0.7F);
    easel.pen(verge + 0.6F).ring(flame, size * (0.2F + 0.3F * spread), 0.05F, glow.faded(1 - spread));
  }
}

void draw_sign(const Easel& easel, const Prop& prop) {
  easel.scene.add(easel.wardrobe.model(Part::sign), gfx::placed({foot_of(prop.thing), verge}), {.rim = 0.6F});
}

// A door's cells are blocks until it opens. Then they fold away together.
void draw_lock(const Easel& easel, const Prop& prop) {
  constexpr float opening = 0.3F;
  const bool open = prop.pose.act == Act::absent;
  const float left = open ? 1 - prop.touched / opening : 1;
  if (left <= 0) return;
  const float eager = easel.now.life.keys > 0 ? 0.12F * throb(easel.clock(), 2) : 0;
  easel.scene.add(easel.wardrobe.other(Part::door), gfx::placed({prop.at, 0}, 0, left + eager), {.rim = 1});
  if (!open) return;
  each_tile(easel.now.layout, Box::around(prop.thing.home, prop.thing.half),
            [&](Cell cell, const Tile& tile) {
              if (tile.thing != prop.id) return;
              easel.scene.add(easel.wardrobe.model(Part::door),
                              gfx::placed({to_metres(centre_of(cell)), 0}, (1 - left) * 2, left));
            });
}

void draw_spring(const Easel& easel, const Prop& prop) {
  const gfx::Model& model = easel.wardrobe.model(Part::spring);
  const gfx::Clip* sprung = model.clip("sprung");
  const bool fresh = sprung != nullptr && prop.touched < sprung->seconds;
  const Vec2 base = prop.at - prop.heading() * (prop.thing.way == Way::up ? prop.half().y : 0.5F);
  easel.scene.add(model, gfx::transform({base, 0}, {0, 0, roll_towards(prop.heading())}, Vec3(prop.scale)),
                  {.rim = 1},
                  fresh ? gfx::pose_at(model, "sprung", prop.touched)
                        : gfx::pose_at(model, "idle", easel.clock() + prop.offset()));
}

void draw_bell(const Easel& easel, const Prop& prop) {
  const gfx::Model& model = easel.wardrobe.model(Part::bell);
  const float left = core::to_float(easel.now.life.bell) / core::to_float(std::max(prop.thing.lasts, 1));
  const bool rings = left > 0 && prop.touched < core::to_seconds(prop.thing.lasts);
  easel.scene.add(
      model, gfx::placed({prop.at, 0}, 0, prop.scale), {.rim = 1},
      rings ? gfx::pose_at(model, "ring", prop.touched) : gfx::pose_at(model, "idle", easel.clock()));
  const Color glow = glow_of(easel, Part::bell);
  easel.pen(-0.5F).glow(prop.at, 1.1F, glow);
  if (rings) easel.pen(0).ring(prop.at, 0.85F, 0.08F, glow.faded(2), std::min(left, 1.0F));
}

// Both ends wear one colour, and arrows run from the mouth to where it leads.
void draw_tube(const Easel& easel, const Prop& prop) {
  constexpr float spacing = 1.1F;
  const std::vector<Thing>& things = easel.now.layout.things;
  const auto earlier = std::ranges::count(things.begin(), things.begin() + prop.id, Part::tube, &Thing::part);
  const Color color = easel.look.tubes[static_cast<std::size_t>(earlier) % easel.look.tubes.size()];
  const gfx::Model& model = easel.wardrobe.model(Part::tube);
  const float gulp = 1 + 0.3F * core::smoothstep(0.3F, 0, prop.touched);
  const float spread = easel.clock() - std::floor(easel.clock());
  const Vec2 end = to_metres(centre_of(cell_of(prop.thing.corners.back())));
  easel.scene.add(model, gfx::placed({prop.at, -0.3F}, 0, gulp), {.rim = 1},
                  gfx::pose_at(model, "idle", easel.clock()));
  easel.pen(0.2F).ring(prop.at, 0.85F - 0.7F * spread, 0.08F, color.faded(core::smoothstep(0, 0.3F, spread)));
  easel.pen(-0.5F).glow(prop.at, 1.3F, color.faded(0.6F));
  if (!easel.secrets.hides(end)) {
    easel.scene.add(model, gfx::placed({end, -0.7F}, 0, 0.8F * gulp), {.brightness = 0.6F});
    easel.pen(-0.2F).ring(end, 0.25F + 0.5F * spread, 0.06F, color.faded(1 - spread));
  }
  const Vec2 way = core::unit(end - prop.at);
  const int arrows = core::floor_to_int(core::distance(prop.at, end) / spacing) - 1;
  for (int arrow = 0; arrow < arrows; ++arrow) {
    const Vec2 tip = prop.at + way * (0.8F + (core::to_float(arrow) + spread) * spacing);
    if (!easel.sight.overlaps(Box::around(to_point(tip), Point(1)))) continue;
    Pen{easel.scene.signs}.arrowhead(tip, way, 0.22F, color.faded(0.75F));
  }
}

}  // namespace trails
