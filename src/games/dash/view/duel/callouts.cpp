#include "games/dash/view/duel/callouts.hpp"

namespace dash {
namespace {

constexpr float callout_seconds = 1.15F;
constexpr std::size_t most_callouts = 40;
constexpr float ring_seconds = 0.75F;
constexpr int most_rings_shown = 12;
constexpr Vec2 purse_place{56, 40};

}  // namespace

void draw_lettered(ui::Ui& ui, Vec2 centre, const std::string& text, const Lettering& lettering) {
  constexpr int sides = 8;
  const float size = lettering.size;
  const Vec2 pen = centre + Vec2(-ui::text_width(ui, text, size) / 2, size * 0.35F);
  const Color edge = ui.theme().well.faded(core::square(lettering.color.a));
  for (int side = 0; side < sides; ++side) {
    const Vec2 out = core::direction(core::tau * core::to_float(side) / sides) * (1.2F + size * 0.05F);
    ui.canvas.text(pen + out + Vec2(0, 0.8F), text, size, edge);
  }
  for (const float across : {-0.014F, 0.014F})
    ui.canvas.text(pen + Vec2(across * size, 0), text, size, lettering.color);
}

void Callouts::add(Vec3 at, std::string text, const Lettering& lettering, float aside) {
  if (callouts_.size() >= most_callouts) callouts_.pop_back();
  callouts_.insert(callouts_.begin(), {at, std::move(text), lettering, aside});
}

void Callouts::advance(float seconds) {
  for (Callout& callout : callouts_) callout.age += seconds / callout_seconds;
  std::erase_if(callouts_, [](const Callout& callout) { return callout.age >= 1; });
}

void Callouts::arrange(const ui::Ui& ui, const gfx::Viewpoint& viewpoint) {
  for (auto callout = callouts_.begin(); callout != callouts_.end(); ++callout) {
    const float width = ui::text_width(ui, callout->text, callout->lettering.size) + 8;
    const float risen = 26 * core::smoothstep(-0.15F, 0.15F, callout->age) + 22 * callout->age;
    Rect& rect = callout->rect;
    rect = Rect::around(viewpoint.to_screen(callout->at) + Vec2(callout->aside, -risen), width,
                        callout->lettering.size * 0.95F + 2);
    rect.x = std::max(0.0F, std::min(rect.x, viewpoint.screen.x - width));
    const float unlifted = rect.y;
    rect.y -= callout->lift;
    const auto in_the_way = [&](const Callout& newer) {
      const Rect shared = newer.rect.overlap(rect);
      return shared.w > 0 && shared.h > 0;
    };
    for (auto newer = std::find_if(callouts_.begin(), callout, in_the_way); newer != callout;
         newer = std::find_if(callouts_.begin(), callout, in_the_way))
      rect.y = newer->rect.y - rect.h - 0.5F;
    callout->lift = unlifted - rect.y;
  }
}

void Callouts::draw(ui::Ui& ui) const {
  const float scoreboard = ui.phone() ? 24 : 60;
  for (const Callout& callout : callouts_) {
    // It lands large. Each size costs room among the glyphs, so there are only three.
    const float pop = callout.age < 0.04F ? 1.4F : callout.age < 0.08F ? 1.2F : 1.0F;
    const float shown = core::smoothstep(1, 0.8F, callout.age) *
                        core::smoothstep(scoreboard, scoreboard + 50, callout.rect.y);
    draw_lettered(ui, callout.rect.centre(), callout.text,
                  {callout.lettering.color.faded(shown), callout.lettering.size * pop});
  }
}

void FlyingRings::add(Vec3 at, int count) {
  for (int ring = 0; ring < std::min(std::abs(count), most_rings_shown); ++ring)
    rings_.push_back({at, random_.in_disc(90) + Vec2(40, -130), count < 0, -0.05F * core::to_float(ring)});
}

int FlyingRings::advance(float seconds) {
  const auto banked = [](const Ring& ring) { return ring.age >= 1 && !ring.stolen; };
  for (Ring& ring : rings_) ring.age += seconds / ring_seconds;
  const auto count = static_cast<int>(std::ranges::count_if(rings_, banked));
  std::erase_if(rings_, [](const Ring& ring) { return ring.age >= 1; });
  return count;
}

void FlyingRings::draw(ui::Ui& ui, const gfx::Viewpoint& viewpoint) const {
  for (const Ring& ring : rings_) {
    if (ring.age < 0) continue;
    const float along = ring.stolen ? 1 - ring.age : ring.age;
    const Vec2 tossed =
        viewpoint.to_screen(ring.at) + ring.toss * (1 - core::square(core::square(1 - along)));
    ui::icon(ui, Rect::around(core::mix(tossed, purse_place, along * along * along), 40, 40), "ring");
  }
}

}  // namespace dash
