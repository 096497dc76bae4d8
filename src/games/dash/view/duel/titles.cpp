#include "games/dash/view/duel/titles.hpp"

#include "games/dash/view/duel/callouts.hpp"

namespace dash {
namespace {

constexpr float band_slope = -0.07F;

// Of the titles that fill the screen.
float title_scale(const ui::Ui& ui) {
  return ui.phone() ? 0.7F : 1;
}

// Across the whole screen, between two heights that are measured from its centre.
void draw_slanted(ui::Ui& ui, float top, float bottom, Color color) {
  if (bottom - top < 1) return;
  const Rect screen = ui.screen();
  const Vec2 half = Vec2(1, band_slope) * (screen.w / 2 + 2);
  const Vec2 high = screen.centre() + Vec2(0, top);
  const Vec2 low = screen.centre() + Vec2(0, bottom);
  ui.canvas.polygon(std::array{high - half, high + half, low + half, low - half}, color);
}

void draw_speed_lines(ui::Ui& ui, float half_height, float travelled, Color color) {
  constexpr int lines = 26;
  const Rect screen = ui.screen();
  const Vec2 along{1, band_slope};
  core::Random random;
  for (int line = 0; line < lines; ++line) {
    const float height = random.range(-0.92F, 0.92F) * half_height;
    const float length = random.range(120, 420);
    const float laps = random.fraction() + travelled * length / 300;
    const Vec2 from =
        screen.centre() + Vec2(0, height) + along * ((laps - std::floor(laps) - 0.5F) * (screen.w + 840));
    ui.canvas.line(from, from + along * length, random.range(2, 7), color);
  }
}

void draw_stars(const Setting& setting, const CutIn& cut_in, Vec2 centre) {
  const float way = way_of(cut_in.side);
  const float others = core::to_float(cut_in.form.models.size()) - 1;
  const float scale = title_scale(setting.ui());
  const float side = (480 - 60 * others) * scale;
  for (auto index = std::ssize(cut_in.form.models) - 1; index >= 0; --index) {
    const gfx::Model& model = setting.model(cut_in.form.models[index]);
    const float rank = others / 2 - core::to_float(index);
    setting.ui().canvas.portrait(Rect::around(centre + Vec2(way * 170 * scale * rank, 0), side, side),
                                 {.model = &model, .turn = Vec3(4, 24 * way, 0) * core::radians(1)});
  }
}

}  // namespace

void draw_move_name(const Setting& setting, const std::string& name, Side side, float time) {
  ui::Ui& ui = setting.ui();
  const float shown = core::smoothstep(0, 0.1F, time) * core::smoothstep(1, 0.88F, time);
  if (shown < 0.05F) return;
  const gfx::Faded faded(ui.canvas, shown);
  const Vec2 centre{ui.screen().centre().x - way_of(side) * 40 * core::smoothstep(0.15F, 0, time),
                    ui.screen().h - (ui.phone() ? 92.0F : 112.0F)};
  const Rect plate = Rect::around(centre, ui::text_width(ui, name, 28) + 72, 48);
  ui.canvas.fill(plate, ui.theme().panel.faded(0.92F), 24);
  ui.canvas.outline(plate, side == Side::heroes ? ui.theme().gold : ui.theme().health, 24, 3);
  ui::label(ui, plate, name, {.size = 28, .align = ui::Align::centre});
}

void draw_cut_in(const Setting& setting, const CutIn& cut_in, float time) {
  ui::Ui& ui = setting.ui();
  const float way = way_of(cut_in.side);
  const float open = core::smoothstep(0, 0.14F, time) * core::smoothstep(1, 0.88F, time);
  const float scale = title_scale(ui);
  const float half = 140 * scale * open;
  draw_slanted(ui, -half - 12 * open, half + 12 * open, ui.theme().well);
  draw_slanted(ui, -half - 6 * open, half + 6 * open, gfx::blend(cut_in.color, gfx::white, 0.6F));
  draw_slanted(ui, -half, half, gfx::blend(cut_in.color, ui.theme().panel, 0.3F));
  draw_slanted(ui, -0.45F * half, 0.55F * half, gfx::blend(cut_in.color, ui.theme().panel, 0.62F));
  draw_speed_lines(ui, half, -way * time * 1.5F, gfx::white.faded(0.28F * open));

  // Both rush in from opposite sides, drift, and rush on.
  const float rush =
      core::square(core::saturate(1 - time / 0.18F)) - core::square(core::saturate(time * 8 - 7));
  const float slide = way * (rush * ui.screen().w / scale + (0.5F - time) * 50);
  const auto on_band = [&](float x, float y) {
    return ui.screen().centre() + Vec2(x, y + x * band_slope) * scale;
  };
  draw_stars(setting, cut_in, on_band(-way * 320 - slide, -24));
  const float size =
      std::floor(scale * std::min(68.0F, 68 * 620 / std::max(ui::text_width(ui, cut_in.move, 68), 1.0F)));
  draw_lettered(ui, on_band(way * 250 + slide, 8), cut_in.move, {ui.theme().text, size});
  draw_lettered(ui, on_band(way * 250 + slide, -92), cut_in.user, {ui.theme().text, 28});
}

void draw_letterbox(const Setting& setting, float share) {
  if (share <= 0) return;
  Rect screen = setting.ui().screen();
  const float bar = 56 * title_scale(setting.ui()) * share;
  setting.ui().canvas.fill(screen.cut_top(bar), setting.theme().well);
  setting.ui().canvas.fill(screen.cut_bottom(bar), setting.theme().well);
}

void draw_proclamation(const Setting& setting, const std::string& text, Color color, float time) {
  ui::Ui& ui = setting.ui();
  const float shown = core::smoothstep(0.05F, 0.2F, time) * core::smoothstep(1, 0.9F, time);
  const Vec2 centre{ui.screen().centre().x, ui.screen().h - 132 * title_scale(ui) + 24 * (1 - shown)};
  Rect band = Rect::around(centre, 880, 96);
  const Color shade = ui.theme().well.faded(0.8F * shown);
  ui.canvas.gradient(band.cut_left(band.w / 2), {shade.faded(0), shade, shade, shade.faded(0)});
  ui.canvas.gradient(band, {shade, shade.faded(0), shade.faded(0), shade});
  draw_lettered(ui, centre, text, {color.faded(shown), 60});
}

}  // namespace dash
