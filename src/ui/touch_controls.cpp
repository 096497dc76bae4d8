#include "ui/touch_controls.hpp"

namespace ui {
namespace {

void draw_round(Ui& ui, const Rect& rect, bool held, float strength = 1) {
  const Theme& theme = ui.theme();
  ui.canvas.fill(rect, held ? theme.focused_row.faded(0.9F) : theme.well.faded(0.55F * strength), rect.w / 2);
  ui.canvas.outline(rect, held ? theme.gold : theme.text.faded(0.55F * strength), rect.w / 2, 2);
}

// A slice of a disc that shrinks clockwise.
void draw_cooldown(Ui& ui, Vec2 centre, float radius, float share) {
  constexpr int slices = 32;
  const auto rim = [&](float turns) {
    return centre + Vec2(std::sin(turns * core::tau), -std::cos(turns * core::tau)) * radius;
  };
  for (int slice = 0; slice < slices; ++slice) {
    const float from = std::max(core::to_float(slice) / slices, 1 - share);
    const float to = core::to_float(slice + 1) / slices;
    if (from < to) ui.canvas.polygon(std::array{centre, rim(from), rim(to)}, ui.theme().well.faded(0.7F));
  }
}

}  // namespace

void touch_area(Ui& ui, const Rect& rect, const std::string& action) {
  ui.mark(rect, {.kind = ZoneKind::button, .action = action});
}

void touch_button(Ui& ui, Vec2 centre, float diameter, const std::string& action, const TouchFace& face) {
  const Rect rect = Rect::around(centre, diameter, diameter);
  const Color ink = ui.theme().text.faded(face.faint ? 0.45F : 1);
  const Type lettering{
      .size = face.icon.empty() ? 18.0F : 16.0F, .color = ink, .align = Align::centre, .shadow = true};
  touch_area(ui, rect, action);
  draw_round(ui, rect, ui.touch.action(action).down, face.faint ? 0.6F : 1);
  if (face.lit) {
    const Rect halo = rect.inset(-3 - 2 * std::sin(ui.clock() * 6));
    ui.canvas.outline(halo, ui.theme().gold, halo.w / 2, 3);
  }

  Rect room = rect.inset(diameter * 0.16F);
  const bool pictured = !face.icon.empty() || face.arrow;
  const Rect under = pictured && !face.text.empty() ? room.cut_bottom(16) : room;
  if (!face.icon.empty()) {
    icon(ui, room.centred(room.h, room.h), face.icon, gfx::white.faded(ink.a));
  } else if (face.arrow) {
    arrow(ui, room.centre(), *face.arrow, room.h * 0.6F, ink);
  }
  if (face.waiting > 0) draw_cooldown(ui, centre, diameter / 2 - 2, face.waiting);
  label(ui, {rect.x, under.y, rect.w, under.h}, face.text, lettering);
}

void touch_stick(Ui& ui, const Rect& area, const std::string& name, Vec2 rest, const std::string& text,
                 const std::string& tap) {
  constexpr float knob_radius = 28;
  ui.mark(area, {.kind = ZoneKind::stick, .action = name, .tap = tap});
  const std::optional<Touch::Stick> held = ui.touch.stick(name);
  const Vec2 base = held ? ui.to_units(held->base) : rest;
  const Rect ring = Rect::around(base, 2 * stick_radius, 2 * stick_radius);
  draw_round(ui, ring, false, held ? 0.9F : 0.55F);
  ui.canvas.disc(held ? ui.to_units(held->knob) : rest, knob_radius,
                 ui.theme().text.faded(held ? 0.7F : 0.2F));
  if (!held) label(ui, ring, text, {.size = 16, .align = Align::centre, .shadow = true});
}

void touch_swipes(Ui& ui, const Rect& area, const Swipes& swipes, const std::string& tap) {
  ui.mark(area, {.kind = ZoneKind::swipes, .tap = tap, .swipes = swipes});
}

void touch_look(Ui& ui, const Rect& area, const std::string& tap) {
  ui.mark(area, {.kind = ZoneKind::look, .tap = tap});
}

Rect pause_corner(const Ui& ui) {
  return {ui.screen().w - finger_room, 0, finger_room, finger_room};
}

bool pause_button(Ui& ui) {
  const Rect corner = pause_corner(ui);
  draw_round(ui, corner.inset(6), false);
  for (const float side : {-5.0F, 5.0F})
    ui.canvas.fill(Rect::around(corner.centre() + Vec2(side, 0), 5, 18), ui.theme().text, 2);
  ui.note({.text = ui.tr("pause.button"), .rect = corner.inset(6), .interactive = true});
  ui.mark(corner, {});
  return ui.touch.tapped() && corner.contains(ui.to_units(ui.touch.pointer()));
}

}  // namespace ui
