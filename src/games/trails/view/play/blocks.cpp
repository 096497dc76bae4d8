// Tiles that change.
#include "games/trails/view/play/props.hpp"

namespace trails {
namespace {

constexpr float block_warning = 0.5F;  // seconds
constexpr float bell_warning = 1;

// Seconds since it last came or went, and until it next does. A minute stands for never.
Spell spell_of_block(const Glimpse& now, Part part) {
  if (part == Part::bell_block) return {60, now.life.bell > 0 ? core::to_seconds(now.life.bell) : 60};
  if (part != Part::tick_block && part != Part::tock_block) return {60, 60};
  const Tick passed = now.life.beat % now.layout.tempo;
  return {now.life.beat < now.layout.tempo ? 60 : core::to_seconds(passed),
          core::to_seconds(now.layout.tempo - passed)};
}

void draw_switching_block(const Easel& easel, Vec2 centre, const Tile& tile) {
  const Spell spell = spell_of_block(easel.now, tile.part);
  const bool soon = spell.left <= (tile.part == Part::bell_block ? bell_warning : block_warning);
  if (!is_solid(easel.now.layout, easel.now.life, tile)) {
    easel.scene.add(easel.wardrobe.other(tile.part), gfx::placed({centre, 0}),
                    {.flash = gfx::white.faded(soon ? 0.45F : 0)});
    return;
  }
  const float fresh = core::smoothstep(0.15F, 0, spell.since);
  const float size = soon ? 1 - 0.1F * throb(easel.now.beat(), 6) : 1 + 0.12F * fresh;
  const Color flash = soon ? easel.blink(gfx::white) : gfx::white.faded(0.5F * fresh * easel.showing.flashes);
  easel.scene.add(easel.wardrobe.model(tile.part), gfx::placed({centre, 0}, 0, size),
                  {.flash = flash, .rim = 0.6F});
}

void draw_crumble(const Easel& easel, Vec2 centre, ThingId id) {
  constexpr float falling = 0.45F;
  constexpr float returning = 0.2F;
  const gfx::Model& model = easel.wardrobe.model(Part::crumble);
  const Act act = easel.now.pose(id).act;
  if (act == Act::idle) return easel.scene.add(model, gfx::placed({centre, 0}), {.rim = 0.4F});
  if (age_of(easel.now.life, id) == 0) return;
  const Spell spell = easel.now.spell(id);
  if (act == Act::warning) {
    const float shake = std::sin(spell.since * 70 + centre.x) * (0.03F + 0.05F * spell.share());
    return easel.scene.add(model, gfx::transform({centre.x + shake, centre.y, 0}, {0, 0, shake}),
                           {.flash = gfx::white.faded(0.25F * spell.share())});
  }
  easel.pen(0.3F).brackets(centre, 0.42F, gfx::white.faded(0.35F));
  if (spell.since < falling) {
    const Vec3 at{centre.x, centre.y - 16 * spell.since * spell.since, -spell.since};
    easel.scene.add(model, gfx::transform(at, {spell.since, 0, spell.since * 2 * std::sin(centre.x * 5)},
                                          Vec3(1 - spell.since / falling)));
  } else if (spell.left < returning) {
    easel.scene.add(model, gfx::placed({centre, 0}, 0, 1 - spell.left / returning));
  }
}

}  // namespace

void draw_block(const Easel& easel, Cell cell, const Tile& tile) {
  const Vec2 centre = to_metres(centre_of(cell));
  if (tile.part == Part::air || easel.secrets.hides(centre)) return;
  switch (tile.part) {
    case Part::belt: {
      const gfx::Model& model = easel.wardrobe.model(Part::belt);
      return easel.scene.add(model, gfx::placed({centre, 0}, tile.way == Way::left ? core::pi : 0), {},
                             gfx::pose_at(model, "run", easel.clock()));
    }
    case Part::tick_block:
    case Part::tock_block:
    case Part::sun_block:
    case Part::moon_block:
    case Part::bell_block: return draw_switching_block(easel, centre, tile);
    case Part::crumble: return draw_crumble(easel, centre, tile.thing);
    case Part::door:
      if (is_solid(easel.now.layout, easel.now.life, tile))
        easel.scene.add(easel.wardrobe.model(Part::door), gfx::placed({centre, 0}), {.rim = 0.4F});
      return;
    default: return;
  }
}

}  // namespace trails
