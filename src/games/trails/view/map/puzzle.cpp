#include "games/trails/view/map/puzzle.hpp"

#include "games/trails/rules/progress.hpp"

namespace trails {
namespace {

struct JigsawPoint {
  Cell piece{};
  float seam = 1;  // how far the nearest is
};

// `point` is in pieces. Each inner edge has a round knob, and they point in and out by turns.
JigsawPoint jigsaw_at(Vec2 point, int side) {
  constexpr float knob_radius = 0.14F;
  constexpr float knob_reach = 0.1F;
  const Cell cell(point);
  const Vec2 off = point - Vec2(cell) - 0.5F;
  const int axis = std::abs(off.x) > std::abs(off.y) ? 0 : 1;
  Cell step{};
  step[axis] = off[axis] > 0 ? 1 : -1;
  const int beyond = cell[axis] + step[axis];
  const float to_edge = 0.5F - std::abs(off[axis]);
  if (beyond < 0 || beyond >= side) return {cell, to_edge};
  const bool gives = (cell.x + cell.y + axis) % 2 == 0;
  const float to_knob =
      core::distance(off, Vec2(step) * (0.5F + (gives ? knob_reach : -knob_reach))) - knob_radius;
  if (gives) return {cell, std::max(to_edge, -to_knob)};
  return to_knob < 0 ? JigsawPoint{cell + step, -to_knob} : JigsawPoint{cell, std::min(to_edge, to_knob)};
}

}  // namespace

Puzzle::Puzzle(const Setting& setting, const MapLook& look, const Progress& progress, Ref<World> world)
    : picture_(&setting.model(look.of(setting.content, world).picture)) {
  std::vector<Ref<Stage>> hiding = tiles_of(setting.content, world);
  std::erase_if(hiding, [&](Ref<Stage> stage) { return !hides_piece(setting.content, stage); });
  const auto count = static_cast<int>(hiding.size());
  while (side_ * side_ < count) ++side_;
  for (int piece = 0; piece < side_ * side_; ++piece) {
    const Record* record = count > 0 ? record_of(progress, hiding[piece * count / (side_ * side_)]) : nullptr;
    found_.push_back(count == 0 || (record != nullptr && record->piece));
  }
}

std::shared_ptr<const gfx::Image> Puzzle::cut_sheet(int pixels, const ui::Theme& theme) const {
  const bool whole = std::ranges::count(found_, false) == 0;
  const float piece_pixels = core::to_float(pixels) / core::to_float(side_);
  const float half_seam = 0.7F + piece_pixels / 120;
  auto sheet = std::make_shared<gfx::Image>(pixels, pixels);
  for (int y = 0; y < pixels; ++y) {
    for (int x = 0; x < pixels; ++x) {
      const auto [piece, seam] = jigsaw_at((Vec2(x, y) + 0.5F) / piece_pixels, side_);
      const float ink = core::saturate(half_seam - seam * piece_pixels + 0.5F);
      const bool found = found_[piece.y * side_ + piece.x];
      sheet->at(x, y) = gfx::premultiplied(found ? theme.border.faded(ink * (whole ? 0.25F : 1))
                                                 : blend(theme.well, theme.border, ink));
    }
  }
  return sheet;
}

void Puzzle::draw(ui::Ui& ui, const Rect& square) {
  // A portrait leaves this much room round its model.
  constexpr float portrait_margin = 0.045F;
  constexpr int most_pixels = 512;
  const int pixels = std::clamp(core::round_to_int(square.w * ui.canvas.scale()), 1, most_pixels);
  if (!sheet_ || sheet_->width != pixels) sheet_ = cut_sheet(pixels, ui.theme());
  ui.canvas.portrait(square.inset(-square.w * portrait_margin), {picture_});
  ui.canvas.picture(square, sheet_);
  const bool whole = std::ranges::count(found_, false) == 0;
  const float frame = 2 + square.w / 100;
  ui.canvas.outline(square.inset(1 - frame), whole ? ui.theme().gold : ui.theme().border, frame, frame);
}

}  // namespace trails
