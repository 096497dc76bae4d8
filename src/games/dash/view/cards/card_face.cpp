#include "games/dash/view/cards/card_face.hpp"

#include "games/dash/view/cards/card_art.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

constexpr float detailed_card = 300;  // high

// All of a card's ornament is measured in hundredths of its height.
float grain_of(const Rect& card) {
  return card.h / 100;
}

// Returns the room inside it.
Rect draw_border(gfx::Canvas& canvas, const BorderLook& border, const Rect& card) {
  const float grain = grain_of(card);
  canvas.outline(card.inset(-grain).moved(0, grain), gfx::black.faded(0.3F), 6 * grain, 3 * grain);
  canvas.outline(card, border.deep.shaded(0.6F), 5 * grain, 2 * grain);
  canvas.outline(card.inset(0.6F * grain), border.metal, 4.4F * grain, 4 * grain);
  canvas.outline(card.inset(0.6F * grain), border.light, 4.4F * grain, 0.7F * grain);
  const Rect inside = card.inset(4.2F * grain);
  // A gleam runs down each side.
  for (const float x : {card.x + 1.3F * grain, inside.right()}) {
    const Color clear = border.light.faded(0);
    Rect side{x, inside.y, 2.9F * grain, inside.h};
    canvas.gradient(side.cut_top(inside.h * 0.25F), {clear, clear, border.light, border.light});
    canvas.gradient(side.cut_top(inside.h * 0.25F), {border.light, border.light, clear, clear});
    const Color shade = border.deep.faded(0.5F);
    canvas.gradient(side, {shade.faded(0), shade.faded(0), shade, shade});
  }
  return inside;
}

void draw_jewel(gfx::Canvas& canvas, const BorderLook& border, Vec2 centre, Vec2 radii, int sides) {
  const float upright = -core::pi / 2;
  draw_gem(canvas, centre, radii * 1.5F, sides, border.deep, upright);
  draw_gem(canvas, centre, radii * 1.25F, sides, border.light, upright);
  draw_gem(canvas, centre, radii * 0.85F, sides, border.jewel, upright);
  draw_gem(canvas, centre - radii * 0.22F, radii * 0.3F, sides, gfx::white.faded(0.8F), upright);
}

// Rivets for a normal card, points that rise for one that transforms, and links for one that exchanges.
void draw_trim(gfx::Canvas& canvas, const BorderLook& border, const Rect& card, Kind kind) {
  const float grain = grain_of(card);
  for (const float x : {card.x + 2.5F * grain, card.right() - 2.5F * grain}) {
    for (int step = 0; step < 8; ++step) {
      const Vec2 at{x, card.y + (22 + 9 * core::to_float(step)) * grain};
      const bool rises = kind == Kind::transformable || (kind == Kind::both && step % 2 == 0);
      if (kind == Kind::normal) {
        canvas.disc(at, 0.9F * grain, border.deep);
      } else if (rises) {
        draw_gem(canvas, at, Vec2(1.6F, 3) * grain, 3, border.deep, -core::pi / 2);
      } else {
        for (const float down : {-1.4F, 1.4F})
          draw_gem(canvas, at + Vec2(0, down * grain), Vec2(1.3F, 1.9F) * grain, 4, border.deep);
      }
    }
    draw_jewel(canvas, border, {core::mix(x, card.centre().x, 0.04F), card.bottom() - 3.8F * grain},
               Vec2(2.3F * grain), 8);
  }
  for (const float y : {card.y + 2.8F * grain, card.bottom() - 2.8F * grain}) {
    draw_gem(canvas, {card.centre().x, y}, Vec2(17, 2.7F) * grain, 4, border.deep);
    draw_gem(canvas, {card.centre().x, y}, Vec2(14, 1.8F) * grain, 4, border.light);
    draw_jewel(canvas, border, {card.centre().x, y}, Vec2(3, 2.2F) * grain, 4);
  }
}

// The sign and the types hang down the left, and the kind's emblems down the right.
void draw_crests(const Setting& setting, const BorderLook& border, const Rect& card, const Unit& unit) {
  gfx::Canvas& canvas = setting.ui().canvas;
  const float side = std::round(18 + card.h * 0.075F);
  const float lesser = std::round(side * 0.72F);
  canvas.disc(Vec2(card.x, card.y) + side / 2, side / 2 + 2, border.deep);
  badge(setting, {card.x, card.y, side, side}, unit.sign);
  Rect column{card.x + 2, card.y + side + 4, lesser, card.h};
  for (const Type type : unit.types) badge(setting, column.cut_top(lesser, 2), type);

  const float emblem = side - 6;
  Rect crest{card.right() - side, card.y, side, emblem * core::to_float(border.emblems.size()) + 6};
  canvas.fill(crest.inset(-1), border.deep, side / 2);
  canvas.outline(crest, border.light, side / 2, 2);
  crest = crest.inset(3);
  for (const core::ModelId& id : border.emblems)
    ui::icon(setting.ui(), crest.cut_top(emblem).inset(1), id.id);
}

void draw_name(const Setting& setting, const BorderLook& border, const Rect& ribbon, const std::string& name,
               float size) {
  gfx::Canvas& canvas = setting.ui().canvas;
  const Color shine = gfx::blend(border.deep, border.metal, 0.35F);
  canvas.gradient(ribbon, {shine, shine, border.deep, border.deep});
  canvas.fill({ribbon.x, ribbon.y - 1, ribbon.w, 2}, border.light);
  ui::label(setting.ui(), ribbon.inset(2, 0), name,
            {.size = size, .align = ui::Align::centre, .shadow = true});
}

// On a small card, a long name takes room from the art.
Rect window_of(const ui::Ui& ui, const Rect& card, const std::string& name) {
  const float grain = grain_of(card);
  Rect room = card.inset(4.2F * grain);
  if (card.h >= detailed_card) return room.cut_top(std::min(room.w + 2 * grain, room.h - 100));
  return room.cut_top(room.h - std::max(room.h * 0.22F, ui::text_height(ui, name, 16, room.w - 4) + 4));
}

void draw_stat_line(const Setting& setting, Rect row, const Stats& stats) {
  ui::Ui& ui = setting.ui();
  const std::array<std::pair<Stat, int>, 4> figures{{{Stat::hp, stats.hp},
                                                     {Stat::atk, stats.atk},
                                                     {Stat::def, stats.def},
                                                     {Stat::velocity, core::round_to_int(stats.velocity)}}};
  const float width = (row.w + 3) / 4 - 3;
  for (const auto& [stat, figure] : figures) {
    Rect cell = row.cut_left(width, 3);
    ui.canvas.fill(cell, setting.theme().well.faded(0.7F), 6);
    cell = cell.centred(cell.w, 40);
    ui::label(ui, cell.cut_top(22), std::to_string(figure), {.size = 20, .align = ui::Align::centre});
    ui::label(ui, cell, setting.word("card.short", stat),
              {.size = 16, .color = setting.theme().quiet, .align = ui::Align::centre});
  }
}

}  // namespace

std::string form_name(const Setting& setting, const Unit& unit, int form) {
  return setting.tr(unit.forms[form].name.empty() ? unit.name : unit.forms[form].name);
}

Rect art_of(const Setting& setting, const Rect& rect, const Unit& unit) {
  return window_of(setting.ui(), rect, setting.tr(unit.name));
}

void draw_card(const Setting& setting, const CardLook& look, const Rect& rect, Ref<Unit> unit, int form) {
  ui::Ui& ui = setting.ui();
  const Unit& card = setting.content.unit[unit];
  const BorderLook& border = look.border(card.kind());

  const std::string name = form == 0 ? setting.tr(card.name) : form_name(setting, card, form);
  const float grain = grain_of(rect);

  Rect foot = rect.inset(4.2F * grain);
  const Rect window = foot.cut_top(window_of(ui, rect, name).h);
  draw_art_ground(setting, look, window, card.sign);
  draw_sitters(setting, look, window, card, form);
  if (rect.h >= detailed_card) {
    ui.canvas.fill(foot, border.deep.shaded(0.7F));
    draw_name(setting, border, foot.cut_top(foot.h * 0.3F), name, rect.h < 380 ? 20 : 26);
    foot = foot.inset(1.2F * grain, 0);
    foot.cut_bottom(2 * grain);
    draw_stat_line(setting, foot.cut_bottom(std::max(42.0F, 11.5F * grain)), card.forms[form].stats);
    ui::label(ui, foot, setting.tr(card.title),
              {.size = 16, .color = border.light, .align = ui::Align::centre});
  } else {
    draw_name(setting, border, foot, name, rect.h < 200 ? 18 : 22);
  }
  ui.canvas.outline(draw_border(ui.canvas, border, rect).inset(-1), border.deep, 2, 0.7F * grain);
  draw_trim(ui.canvas, border, rect, card.kind());
  draw_crests(setting, border, rect, card);
}

void draw_card_back(const Setting& setting, const CardLook& look, const Rect& rect) {
  constexpr int spokes = 8;
  gfx::Canvas& canvas = setting.ui().canvas;
  const BorderLook& back = look.back;
  const Rect field = rect.inset(std::min(4 * grain_of(rect), rect.w / 2 - 1));
  const Vec2 hub = rect.centre();
  // Each shape is squeezed with the card.
  const Vec2 reach = Vec2(field.w, field.h * card_aspect) * 0.4F;
  canvas.fill(field, back.deep);
  draw_sunburst(canvas, field, hub, back.jewel.faded(0.2F));
  draw_gem(canvas, hub, field.size() * 0.5F, 4, back.metal);
  draw_gem(canvas, hub, field.size() * 0.475F, 4, back.deep.shaded(0.7F));
  for (const float angle : {0.0F, core::pi / 6, core::pi / 3})
    draw_gem(canvas, hub, reach, 4, back.metal, angle);
  draw_gem(canvas, hub, reach * 0.8F, 24, back.light);
  draw_gem(canvas, hub, reach * 0.68F, 24, back.deep);
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const Vec2 way = core::direction(core::tau * core::to_float(spoke) / spokes);
    canvas.line(hub, hub + way * reach * 0.7F, reach.x * 0.07F, back.metal);
  }
  draw_jewel(canvas, back, hub, reach * 0.2F, 8);
  draw_border(canvas, back, rect);
}

}  // namespace dash
