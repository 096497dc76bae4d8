#include "app/screens/screens.hpp"

namespace app {
namespace {

class Asking final : public Screen {
 public:
  Asking(App& app, Question question) : app_(app), question_(std::move(question)) {}

  void update(float /*seconds*/) override {
    constexpr float width = 600;
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("question");
    const float height = ui::text_height(ui, question_.detail, 18, width - 2 * ui::margin);
    ui::Rect room = ui::window(ui, question_.title, width, height + (ui.phone() ? 136.0F : 160.0F));
    ui::Rect row = room.cut_bottom(ui::row_height + ui::gap, 16).cut_top(ui::row_height);
    ui::label(ui, room, question_.detail, {.color = ui.theme().quiet, .top = true});
    if (ui::button(ui, row.cut_left((row.w - 16) / 2, 16), ui.tr("ui.cancel")) || ui.back()) app_.pop();
    if (ui::button(ui, row, question_.agree)) {
      app_.pop();
      question_.agreed();
    }
  }

 private:
  App& app_;
  Question question_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(App& app, Question question) {
  return std::make_unique<Asking>(app, std::move(question));
}

}  // namespace app
