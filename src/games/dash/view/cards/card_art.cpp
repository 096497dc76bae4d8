#include "games/dash/view/cards/card_art.hpp"

namespace dash {
namespace {

void draw_motif(gfx::Canvas& canvas, Sign sign, Vec2 centre, float size, Color color) {
  switch (sign) {
    case Sign::rock: return draw_gem(canvas, centre, Vec2(size), 6, color);
    case Sign::paper: return draw_gem(canvas, centre, Vec2(0.7F, 1.1F) * size, 4, color, 0.25F);
    case Sign::scissors:
      for (const float lean : {-0.6F, 0.6F})
        canvas.line(centre - Vec2(lean, 0.9F) * size, centre + Vec2(lean, 0.9F) * size, size * 0.35F, color);
  }
}

void draw_sitter(const Setting& setting, const CardLook& look, const Rect& square, const core::ModelId& id,
                 bool alone, Color tint) {
  const gfx::Model& model = setting.model(id);
  const auto own = look.sittings.find(id.id);
  const Sitting& sitting = own == look.sittings.end() ? look.sitting : own->second;
  // The window hides where a render ends only if the render fills it.
  const float zoom = alone ? sitting.zoom : 0.9F;
  const gfx::Portrait portrait{
      &model, {{model.clip(sitting.clip), sitting.phase}}, Vec3(0.08F, core::radians(sitting.turn), 0), zoom};
  setting.ui().canvas.portrait(square, portrait, tint);
}

}  // namespace

void check(const Sitting& sitting, core::Check& that) {
  that.within(sitting.phase, 0, 1);
  that.within(sitting.turn, -180, 180);
  that.within(sitting.zoom, 0.5F, 3);
}

void draw_gem(gfx::Canvas& canvas, Vec2 centre, Vec2 radii, int sides, Color color, float angle) {
  std::vector<Vec2> corners(sides);
  for (int corner = 0; corner < sides; ++corner) {
    const float bearing = angle + core::tau * core::to_float(corner) / core::to_float(sides);
    corners[corner] = centre + core::direction(bearing) * radii;
  }
  canvas.polygon(corners, color);
}

void draw_sunburst(gfx::Canvas& canvas, const Rect& window, Vec2 centre, Color color) {
  const std::array corners{Vec2(window.x, window.y), Vec2(window.right(), window.y),
                           Vec2(window.right(), window.bottom()), Vec2(window.x, window.bottom())};
  for (int side = 0; side < 4; ++side) {
    const auto along = [&](float share) { return core::mix(corners[side], corners[(side + 1) % 4], share); };
    for (const float start : {0.08F, 0.42F, 0.76F})
      canvas.polygon(std::array{centre, along(start), along(start + 0.16F)}, color);
  }
}

void draw_art_ground(const Setting& setting, const CardLook& look, const Rect& window, Sign sign) {
  constexpr int columns = 4;
  constexpr int rows = 6;
  gfx::Canvas& canvas = setting.ui().canvas;
  const auto [top, bottom] = look.grounds[static_cast<int>(sign)];
  const Vec2 heart = window.centre() - Vec2(0, window.h * 0.06F);
  canvas.gradient(window, {top, top, bottom, bottom});
  draw_sunburst(canvas, window, heart, gfx::white.faded(0.1F));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns - row % 2; ++column) {
      const Vec2 cell{core::to_float(column) + 0.5F * core::to_float(1 + row % 2),
                      core::to_float(row) + 0.5F};
      const Vec2 centre = Vec2(window.x, window.y) + cell / Vec2(columns, rows) * window.size();
      if (core::distance(centre, heart) > window.w * 0.36F)
        draw_motif(canvas, sign, centre, window.w * 0.055F, bottom.shaded(0.7F).faded(0.35F));
    }
  }
  for (const float reach : {0.4F, 0.31F})
    draw_gem(canvas, heart, Vec2(std::min(window.w, window.h) * reach), 24, gfx::white.faded(0.17F));
}

void draw_sitters(const Setting& setting, const CardLook& look, const Rect& window, const Unit& unit,
                  int form) {
  const Form& shown = unit.forms[form];
  std::vector<core::ModelId> sitters = shown.models;
  if (shown.exchange) std::ranges::copy(unit.forms[shown.exchange->to].models, std::back_inserter(sitters));
  if (sitters.size() == 1) {
    const float side = std::min(window.w, window.h);
    const Rect square{window.centre().x - side / 2, window.bottom() - side, side, side};
    return draw_sitter(setting, look, square, sitters.front(), true, gfx::white);
  }
  // Across from the middle, up from the foot, and the side of the square: all in window widths.
  constexpr std::array<std::array<Vec3, 3>, 2> groups{
      {{{{-0.12F, -0.06F, 0.98F}, {0.24F, 0.12F, 0.76F}}},
       {{{0, -0.06F, 0.78F}, {0.26F, 0.16F, 0.66F}, {-0.24F, 0.16F, 0.66F}}}}};
  const int count = std::min(static_cast<int>(sitters.size()), 3);
  for (int index = count - 1; index >= 0; --index) {
    const Vec3 place = groups[count - 2][index] * window.w;
    const Vec2 centre{window.centre().x + place.x, window.bottom() - place.y - place.z / 2};
    const bool waiting = index >= std::ssize(shown.models);
    draw_sitter(setting, look, Rect::around(centre, place.z, place.z), sitters[index], false,
                gfx::white.shaded(waiting ? 0.78F : 1));
  }
}

}  // namespace dash
