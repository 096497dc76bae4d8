#include "games/party/view/staging/captions.hpp"

namespace party::staging {
namespace {

constexpr float speech_height = 72;

Vec2 pen_for(const ui::Ui& ui, Vec2 centre, const std::string& text, float size) {
  return centre + Vec2(-ui::text_width(ui, text, size) / 2, size * 0.35F);
}

// A ribbon's swallow tail, at the left for a `side` of -1.
void draw_tail(gfx::Canvas& canvas, const Rect& band, float side, Color color) {
  const Vec2 root = band.centre() + Vec2(side * (band.w / 2 - 16), 10);
  for (const float half : {-1.0F, 1.0F}) {
    const float edge = half * (band.h / 2 - 8);
    std::array corners{root, root + Vec2(0, edge), root + Vec2(side * 64, edge), root + Vec2(side * 44, 0)};
    if (side * half > 0) std::ranges::reverse(corners);
    canvas.polygon(corners, color);
  }
  canvas.line(root, root + Vec2(side * 44, 0), 2, color);
}

void draw_tally(ui::Ui& ui, const Numeral& tally, Vec2 beside) {
  constexpr float size = 36;
  const std::string text = (tally.value > 0 ? "+" : "") + std::to_string(tally.value);
  const float width = ui::text_width(ui, text, size) + 72;
  Rect pill = Rect::around(beside + Vec2(tally.side * (48 + width / 2), 0), width, 52);
  ui.canvas.fill(pill.inset(-3), tally.color, 29);
  ui.canvas.fill(pill, ui.theme().panel, 26);
  ui.canvas.portrait(pill.cut_left(52).inset(6).moved(2, 0), {tally.icon});
  ui.canvas.text(pen_for(ui, pill.centre() - Vec2(6, 0), text, size), text, size, tally.color);
}

}  // namespace

void draw_outlined(ui::Ui& ui, Vec2 centre, const std::string& text, float size, Color color) {
  constexpr int strokes = 10;
  const Vec2 pen = pen_for(ui, centre, text, size);
  const float edge = 1 + size / 22;
  for (int stroke = 0; stroke < strokes; ++stroke) {
    const Vec2 offset = core::direction(core::tau * core::to_float(stroke) / strokes) * edge;
    ui.canvas.text(pen + offset + Vec2(0, edge / 3), text, size, ui.theme().panel);
  }
  ui.canvas.text(pen, text, size, color);
}

void draw_slice(gfx::Canvas& canvas, Vec2 centre, float radius, float middle, float width, Color color) {
  constexpr int segments = 12;
  std::vector<Vec2> corners{centre};
  for (int step = 0; step <= segments; ++step) {
    corners.push_back(centre +
                      core::direction(middle + width * (core::to_float(step) / segments - 0.5F)) * radius);
  }
  canvas.polygon(corners, color);
}

void draw_cameo(ui::Ui& ui, const Cameo& cameo, Vec2 centre, float radius) {
  if (cameo.model == nullptr) return;
  ui.canvas.disc(centre, radius + 3, ui.theme().text);
  ui.canvas.disc(centre, radius, blend(cameo.color, ui.theme().panel, 0.25F));
  const float side = radius * 1.64F;
  ui.canvas.portrait(Rect::around(centre, side, side), {.model = cameo.model, .zoom = cameo.zoom});
}

void draw_headline(ui::Ui& ui, const Headline& headline, const Rect& room) {
  const float shrink = ui.phone() ? 0.78F : 1;
  const float size = std::round(38 * shrink);
  const float cameo_radius = std::round(42 * shrink);
  if (headline.shown <= 0) return;
  const float left = headline.left.model != nullptr ? 2 * cameo_radius : 0;
  const float right = headline.right.model != nullptr ? 2 * cameo_radius : 0;
  const float words =
      std::max(ui::text_width(ui, headline.text, size), ui::text_width(ui, headline.detail, 20));
  const Vec2 middle{room.centre().x - 90 * core::square(1 - headline.shown), headline.middle * shrink};
  Rect band = Rect::around(middle, std::min(words + left + right + 56, room.w - 120),
                           68 * shrink + (headline.detail.empty() ? 0.0F : 20.0F));
  const gfx::Faded faded(ui.canvas, headline.shown);
  for (const float side : {-1.0F, 1.0F}) draw_tail(ui.canvas, band, side, headline.color.shaded(0.8F));
  ui.canvas.fill(band.inset(-4), headline.color, 16);
  ui.canvas.fill(band, ui.theme().panel, 12);
  draw_cameo(ui, headline.left, band.cut_left(left).centre() + Vec2(8, 0), cameo_radius);
  draw_cameo(ui, headline.right, band.cut_right(right).centre() - Vec2(8, 0), cameo_radius);
  band = band.inset(20, 6);
  if (!headline.detail.empty()) {
    ui::label(ui, band.cut_bottom(30), headline.detail, {.size = 20, .align = ui::Align::centre});
  }
  ui::label(ui, band, headline.text,
            {.size = size, .color = blend(headline.color, gfx::white, 0.45F), .align = ui::Align::centre});
}

void draw_speech(ui::Ui& ui, const Speech& speech, const Rect& room, float shown) {
  const float size = ui.phone() ? 18 : 21;
  const float speech_bottom = ui.phone() ? 10 : 66;
  constexpr float padding = 108;
  if (shown <= 0) return;
  const float words = std::max(ui::text_width(ui, speech.text, size), ui::text_width(ui, speech.speaker, 16));
  const Vec2 middle{room.centre().x, room.bottom() - speech_bottom - speech_height / 2 + 6 * (1 - shown)};
  Rect box = Rect::around(middle, std::min(words + padding + 4, room.w - 2 * ui::margin), speech_height);
  const gfx::Faded faded(ui.canvas, shown);
  ui::panel(ui, box);
  draw_cameo(ui, speech.cameo, box.cut_left(padding - ui::margin).centre() - Vec2(6, 2), 37);
  box = box.inset(0, ui.phone() ? 4 : 8);
  box.cut_right(ui::margin - 4);
  if (!speech.speaker.empty())
    ui::label(ui, box.cut_top(20), speech.speaker, {.size = 16, .color = ui.theme().gold});
  ui::label(ui, box, speech.text, {.size = size});
}

void draw_numeral(ui::Ui& ui, const Numeral& numeral, const gfx::Viewpoint& viewpoint) {
  // Sizes go in steps, because each takes its own room in the atlas.
  constexpr float step = 4;
  if (numeral.metres < 0.2F || !viewpoint.sees(numeral.at, 0)) return;
  const Vec2 centre = viewpoint.to_screen(numeral.at);
  if (numeral.lettering == Lettering::tally) return draw_tally(ui, numeral, centre);
  const float tall = core::distance(centre, viewpoint.to_screen(numeral.at + viewpoint.up * numeral.metres));
  const float size = std::clamp(step * std::round(tall / step), 24.0F, 96.0F);
  const std::string text = std::to_string(numeral.value);
  if (numeral.lettering == Lettering::ink) {
    return ui.canvas.text(pen_for(ui, centre, text, size), text, size, ui.theme().panel);
  }
  if (numeral.lettering == Lettering::disc) {
    const float radius = std::max(size * 0.72F, ui::text_width(ui, text, size) / 2 + 6);
    ui.canvas.disc(centre, radius + 3, ui.theme().text);
    ui.canvas.disc(centre, radius, numeral.color);
  }
  draw_outlined(ui, centre, text, size, numeral.lettering == Lettering::disc ? gfx::white : numeral.color);
}

void draw_pin(ui::Ui& ui, const Cameo& cameo, Vec2 tip) {
  const Vec2 centre = tip - Vec2(0, 42);
  ui::arrow(ui, tip - Vec2(0, 11), {0, 1}, 32, ui.theme().panel);
  ui.canvas.disc(centre, 32, ui.theme().panel);
  ui::arrow(ui, tip - Vec2(0, 13), {0, 1}, 24, cameo.color);
  ui.canvas.disc(centre, 29, cameo.color);
  draw_cameo(ui, cameo, centre, 21);
}

void draw_pointer(ui::Ui& ui, const Cameo& cameo, Vec3 at, const gfx::Viewpoint& viewpoint) {
  if (viewpoint.sees(at, 0)) return;
  // A phone's menu takes the right of the screen.
  const Rect edge = ui.phone() ? Rect{60, 176, ui.screen().w - 468, ui.screen().h - 236}
                               : ui.screen().inset(64, 132).moved(0, 24);
  const Vec3 away = at - viewpoint.camera.target;
  const Vec2 way = core::unit({glm::dot(away, viewpoint.right), -glm::dot(away, viewpoint.up)}, to_camera);
  const Vec2 centre =
      edge.centre() + way / std::max(std::abs(way.x) / edge.w, std::abs(way.y) / edge.h) / 2.0F;
  const Vec2 tip = centre + way * (38 + 3 * std::sin(ui.clock() * 6));
  ui::arrow(ui, tip, way, 34, ui.theme().panel);
  ui::arrow(ui, tip - way, way, 22, ui.theme().gold);
  draw_cameo(ui, cameo, centre, 25);
}

}  // namespace party::staging
