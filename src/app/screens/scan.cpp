#include "app/qr_code.hpp"
#include "app/screens/online.hpp"

namespace app {
namespace {

// Each module is a whole number of pixels, so that a camera finds them all alike.
void draw_qr_code(gfx::Canvas& canvas, const ui::Rect& room, const QrCode& code) {
  constexpr float border_modules = 4;
  const float modules = core::to_float(code.size());
  const float unit = std::floor(room.h * canvas.scale() / (modules + 2 * border_modules)) / canvas.scale();
  const core::Vec2 corner =
      glm::floor((room.centre() - unit * modules / 2) * canvas.scale()) / canvas.scale();
  canvas.fill(room, gfx::white, 8);
  for (std::size_t y = 0; y < code.size(); ++y) {
    for (std::size_t x = 0; x < code.size(); ++x) {
      const core::Vec2 at = corner + unit * core::Vec2(x, y);
      if (code[y][x]) canvas.fill({at.x, at.y, unit, unit}, gfx::black);
    }
  }
}

class Scan final : public Screen {
 public:
  Scan(App& app, std::string title, std::string link)
      : app_(app), title_(std::move(title)), link_(std::move(link)), code_(qr_code_of(link_)) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("scan");
    ui::Rect room = code_.empty() ? ui::window(ui, title_, 640, 380) : ui::window(ui, title_, 880, 524);
    room.cut_bottom(ui::gap);
    if (!code_.empty()) draw_qr_code(ui.canvas, room.cut_left(room.h, ui::margin), code_);
    ui::Rect row = room.cut_bottom(ui::row_height, 16);
    const std::string about = ui.tr(code_.empty() ? "friends.no_qr_code" : "friends.scan");
    ui::label(ui, room.cut_top(ui::text_height(ui, about, 18, room.w), 20), about);
    const ui::Rect well = room.cut_top(std::min(room.h, ui::text_height(ui, link_, 16, room.w - 24) + 24));
    ui.canvas.fill(well, ui.theme().well, 10);
    ui::label(ui, well.inset(12), link_, {.size = 16, .color = ui.theme().gold});
    if (ui::button(ui, row.cut_left((row.w - 16) / 2, 16), ui.tr("friends.copy_link")))
      copy_to_clipboard(app_, link_);
    if (ui::button(ui, row, ui.tr("ui.back")) || ui.back()) app_.pop();
  }

 private:
  App& app_;
  std::string title_;
  std::string link_;
  QrCode code_;
};

}  // namespace

std::unique_ptr<Screen> scan_screen(App& app, std::string title, std::string link) {
  return std::make_unique<Scan>(app, std::move(title), std::move(link));
}

}  // namespace app
