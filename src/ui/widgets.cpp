#include "ui/widgets.hpp"

namespace ui {
namespace {

constexpr float corner = 12;
constexpr float slab_corner = 10;
// Of the main font, at size 1: from the middle of a capital down to the baseline.
constexpr float half_cap_height = 0.35F;

}  // namespace

Rect label(Ui& ui, const Rect& rect, const std::string& text, const Type& type) {
  if (text.empty()) return {rect.x, rect.y, 0, 0};
  const Paragraph paragraph = fit_text(ui.canvas.font(), text, type.size, {rect.w, rect.h});
  const float lean = type.align == Align::left ? 0 : type.align == Align::centre ? 0.5F : 1;
  const Rect filled{rect.x + (rect.w - paragraph.width) * lean,
                    type.top ? rect.y : rect.centre().y - paragraph.height() / 2, paragraph.width,
                    paragraph.height()};
  const Color color = type.color.value_or(ui.theme().text);
  float baseline = filled.y + paragraph.size * (0.5F + half_cap_height);
  for (const std::string& line : paragraph.lines) {
    const Vec2 pen{rect.x + (rect.w - text_width(ui, line, paragraph.size)) * lean, baseline};
    if (type.shadow) {
      ui.canvas.text(pen + Vec2(0.5F, 1) * (1 + paragraph.size / 24), line, paragraph.size,
                     ui.theme().well.faded(0.8F * color.a));
    }
    ui.canvas.text(pen, line, paragraph.size, color);
    baseline += paragraph.size * line_spacing;
  }
  ui.note({.text = text, .rect = filled, .cut = paragraph.cut});
  return filled;
}

float text_width(const Ui& ui, std::string_view text, float size) {
  return ui.canvas.font().width(text, size);
}

float text_height(const Ui& ui, std::string_view text, float size, float width) {
  return fit_text(ui.canvas.font(), text, size, {width, ui.screen().h}).height();
}

void panel(Ui& ui, const Rect& rect) {
  ui.canvas.outline(rect.inset(-3).moved(0, 2), gfx::black.faded(0.16F), corner + 3, 5);
  ui.canvas.fill(rect, ui.theme().panel, corner);
  ui.canvas.outline(rect, ui.theme().border, corner, 2);
}

void dim(Ui& ui) {
  ui.canvas.fill(ui.screen(), ui.theme().well.faded(0.5F));
}

void tint_sides(Ui& ui, Color edge, float width) {
  if (edge.a <= 0) return;
  const Color clear = edge.faded(0);
  ui.canvas.gradient(ui.screen().cut_left(width), {edge, clear, clear, edge});
  ui.canvas.gradient(ui.screen().cut_right(width), {clear, edge, edge, clear});
}

Rect window(Ui& ui, const std::string& title, float width, float height) {
  const Rect frame = ui.screen().inset(ui.phone() ? gap / 2 : 2 * gap).centred(width, height);
  panel(ui, frame);
  Rect room = ui.phone() ? frame.inset(2 * gap, gap) : frame.inset(margin, 2 * gap);
  Rect band = frame.inset(2).cut_top(ui.phone() ? 40 : 52);
  ui.canvas.fill(band, ui.theme().row, corner - 2);
  ui.canvas.fill(band.cut_bottom(corner), ui.theme().row);
  const Rect heading = room.cut_top(ui.phone() ? 32 : 40, gap).moved(0, ui.phone() ? -2 : -gap);
  label(ui, heading, title, {.size = ui.phone() ? 24.0F : 28.0F});
  return room;
}

void bar(Ui& ui, const Rect& rect, float share, Color color, float trail) {
  const float radius = std::min(6.0F, rect.h / 2);
  const auto fill = [&](float part, Color paint) {
    if (part < 0.002F) return;
    ui.canvas.fill({rect.x, rect.y, std::max(rect.w * core::saturate(part), 4.0F), rect.h}, paint, radius);
  };
  fill(1, ui.theme().well);
  if (trail > share + 0.004F) fill(trail, ui.theme().text);
  fill(share, color);
}

void icon(Ui& ui, const Rect& rect, std::string_view model, Color tint) {
  ui.canvas.portrait(rect, {&ui.model(model)}, tint);
}

void arrow(Ui& ui, Vec2 centre, Vec2 pointing, float size, Color color) {
  const Vec2 ahead = pointing * (size * 0.45F);
  const Vec2 side = core::perpendicular(pointing) * (size * 0.5F);
  ui.canvas.polygon(std::array{centre + ahead, centre - ahead + side, centre - ahead - side}, color);
}

void tick_mark(Ui& ui, Vec2 centre, float size, Color color) {
  const Vec2 foot = centre + Vec2(-0.12F, 0.32F) * size;
  ui.canvas.line(centre + Vec2(-0.45F, 0) * size, foot + Vec2(0.07F) * size, size / 5, color);
  ui.canvas.line(foot, centre + Vec2(0.48F, -0.34F) * size, size / 5, color);
}

Response slab(Ui& ui, const Rect& rect, const std::string& text, Behaviour behaviour) {
  const Response response = ui.interact(rect, text, behaviour);
  if (behaviour.hidden) return response;
  ui.canvas.fill(rect, response.focused ? ui.theme().focused_row : ui.theme().row, slab_corner);
  if (response.focused) ui.canvas.outline(rect.inset(-2), ui.theme().gold, slab_corner + 2, 3);
  return response;
}

bool button(Ui& ui, const Rect& rect, const std::string& text, Behaviour behaviour) {
  const Response response = slab(ui, rect, text, behaviour);
  if (behaviour.hidden) return false;
  const Color color = behaviour.enabled ? ui.theme().text : ui.theme().quiet;
  label(ui, rect.inset(gap, 2), text, {.size = 20, .color = color, .align = Align::centre});
  return response.pressed;
}

void caption(Ui& ui, Rect rect, const Caption& shown) {
  rect = rect.inset(12, 4);
  if (shown.icon != nullptr) {
    const Rect place = rect.cut_left(std::min(rect.h - 4, 56.0F), 12);
    ui.canvas.portrait(place, {shown.icon}, gfx::white.faded(shown.faint ? 0.4F : 1));
  }
  const float above = shown.about.empty() ? shown.name_size : shown.name_size + 6;
  rect = rect.centred(rect.w, above + (shown.about.empty() ? 0 : text_height(ui, shown.about, 16, rect.w)));
  label(ui, rect.cut_top(shown.name_size, 6), shown.name,
        {.size = shown.name_size, .color = shown.faint ? ui.theme().quiet : ui.theme().text});
  label(ui, rect, shown.about, {.size = 16, .color = shown.about_color.value_or(ui.theme().quiet)});
}

bool slider(Ui& ui, const Rect& rect, const std::string& name, float& value, Range range,
            Behaviour behaviour) {
  behaviour.adjusts = true;
  const Response response = slab(ui, rect, name, behaviour);
  if (behaviour.hidden) return false;
  Rect room = rect.inset(2 * gap, 0);
  const Rect figure = room.cut_right(56, 2 * gap);
  const Rect track = room.cut_right(rect.w * 0.32F, 2 * gap);
  float wanted = value + core::to_float(response.step) * range.step;
  // A finger that started on the track may run off its end.
  const std::optional<Vec2> from = ui.touch.sliding_from();
  const float reach = std::max(ui.pointer().x, from ? ui.to_units(*from).x : 0);
  const bool dragged = response.dragged && reach > track.x - 2 * gap;
  if (dragged) wanted = core::mix(range.low, range.high, (ui.pointer().x - track.x) / track.w);
  wanted = std::clamp(std::round(wanted / range.step) / std::round(1 / range.step), range.low, range.high);
  const bool changed = (dragged || response.step != 0) && wanted != value;
  if (changed) {
    value = wanted;
    ui.sound("ui_toggle");
  }
  const float share = core::saturate((value - range.low) / (range.high - range.low));
  label(ui, room, name);
  bar(ui, track.centred(track.w, 8), share, ui.theme().gold);
  ui.canvas.disc({track.x + track.w * share, track.centre().y}, 9, ui.theme().text);
  label(ui, figure, ui.tr("ui.percent", {{"number", core::round_to_int(value * 100)}}),
        {.align = Align::right});
  return changed;
}

bool chooser(Ui& ui, const Rect& rect, const std::string& name, int& index,
             const std::vector<std::string>& choices, Behaviour behaviour) {
  behaviour.adjusts = true;
  const Response response = slab(ui, rect, name, behaviour);
  if (behaviour.hidden) return false;
  Rect room = rect.inset(2 * gap, 0);
  Rect choice = room.cut_right(rect.w * 0.32F + 80, gap);
  const Rect earlier = choice.cut_left(24);
  const Rect later = choice.cut_right(24);
  const bool backwards = ui.touch.tapped() ? std::abs(ui.pointer().x - earlier.centre().x) < finger_room
                                           : ui.hovered(earlier.inset(-gap, 0));
  const int step = !response.pressed ? response.step : backwards ? -1 : 1;
  const auto count = static_cast<int>(choices.size());
  index = (index + step + count) % count;
  if (step != 0) ui.sound("ui_toggle");
  const Color hint = response.focused ? ui.theme().gold : ui.theme().quiet;
  label(ui, room, name);
  arrow(ui, earlier.centre(), {-1, 0}, 13, hint);
  arrow(ui, later.centre(), {1, 0}, 13, hint);
  label(ui, choice, choices[index], {.align = Align::centre});
  return step != 0;
}

}  // namespace ui
