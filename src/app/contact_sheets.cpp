#include "app/contact_sheets.hpp"

#include <fmt/format.h>

namespace app {
namespace {

constexpr gfx::Color sheet_color{0.42F, 0.56F, 0.42F};
constexpr gfx::Color card_color{0.5F, 0.64F, 0.47F};
constexpr gfx::Color caption_color{0.07F, 0.07F, 0.14F};
constexpr float caption_height = 24;

struct Card {
  std::string caption;
  std::vector<gfx::Portrait> pictures;
};

struct SheetLayout {
  std::string_view name;
  int columns;
  int rows;
  core::Vec2 card;
};

Card still_card(const gfx::Model& model) {
  const core::Vec3 size = model.mesh->high - model.mesh->low;
  return {fmt::format("{}  {:.1f}×{:.1f}×{:.1f} m, {} faces", model.id, size.x, size.y, size.z,
                      model.mesh->indices.size() / 3),
          {{&model}, {&model, {}, core::Vec3(core::radians(45), core::radians(-140), 0)}}};
}

Card clip_card(const gfx::Model& model, const gfx::Clip& clip) {
  constexpr int frames = 5;
  Card card{fmt::format("{}: {}", model.id, clip.name), {}};
  for (int frame = 0; frame < frames; ++frame) {
    const float phase = core::to_float(frame) / core::to_float(clip.loop ? frames : frames - 1);
    card.pictures.push_back(
        {&model, {{&clip, phase}}, core::Vec3(core::radians(20), core::radians(55), 0), 0.75F});
  }
  return card;
}

void draw_card(const Card& card, gfx::Rect area, gfx::Canvas& canvas) {
  canvas.fill(area.inset(2), card_color, 6);
  const gfx::Rect caption = area.cut_bottom(caption_height);
  canvas.text({caption.x + 10, caption.y + 15}, card.caption, 16, caption_color);
  const float width = area.w / core::to_float(card.pictures.size());
  for (const gfx::Portrait& picture : card.pictures) canvas.portrait(area.cut_left(width).inset(2), picture);
}

void draw_sheets(std::span<const Card> cards, const SheetLayout& layout, gfx::Canvas& canvas,
                 const std::function<void(const std::string&)>& finished) {
  for (int sheet = 1; !cards.empty(); ++sheet) {
    const int count = std::min(layout.columns * layout.rows, static_cast<int>(cards.size()));
    canvas.forget_pictures();
    canvas.begin(layout.card * core::Vec2(layout.columns, (count + layout.columns - 1) / layout.columns), 1);
    canvas.fill(canvas.bounds(), sheet_color);
    for (int at = 0; at < count; ++at) {
      const core::Vec2 corner = layout.card * core::Vec2(at % layout.columns, at / layout.columns);
      draw_card(cards[at], {corner.x, corner.y, layout.card.x, layout.card.y}, canvas);
    }
    finished(fmt::format("{}-{:02}", layout.name, sheet));
    cards = cards.subspan(count);
  }
}

}  // namespace

void draw_contact_sheets(const gfx::Models& models, std::string_view only, gfx::Canvas& canvas,
                         const std::function<void(const std::string&)>& finished) {
  std::vector<Card> stills;
  std::vector<Card> clips;
  for (const gfx::Model& model : models.all()) {
    if (model.piece || model.id.find(only) == std::string::npos) continue;
    stills.push_back(still_card(model));
    for (const gfx::Clip& clip : model.clips) clips.push_back(clip_card(model, clip));
  }
  draw_sheets(stills, {"models", 4, 5, {400, 224}}, canvas, finished);
  draw_sheets(clips, {"animations", 3, 8, {560, 136}}, canvas, finished);
}

void draw_plates(const std::vector<ui::Plate>& plates, std::string_view only, gfx::Scene& scene,
                 gfx::Canvas& canvas, const std::function<void(const std::string&)>& finished) {
  for (const ui::Plate& plate : plates) {
    if (plate.id.find(only) == std::string::npos) continue;
    scene.preset = gfx::Preset::high;
    plate.draw(scene);
    canvas.begin(plate.pixels, 1);
    const gfx::Rect caption = canvas.bounds().cut_bottom(caption_height);
    canvas.fill(caption, card_color);
    canvas.text({caption.x + 10, caption.y + 17}, plate.caption, 16, caption_color);
    finished(plate.name);
  }
}

}  // namespace app
