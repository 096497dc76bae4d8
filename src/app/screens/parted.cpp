#include "app/parting_text.hpp"
#include "app/screens/online.hpp"

namespace app {
namespace {

class PartedNotice final : public Screen {
 public:
  PartedNotice(App& app, net::Parting parting) : app_(app), parting_(std::move(parting)) {}

  void update(float /*seconds*/) override {
    constexpr float width = 600;
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("parted");
    ignore_stray_presses(ui);
    const std::string text = parting_text(app_.collection, parting_);
    const float height = ui::text_height(ui, text, 18, width - 2 * ui::margin);
    ui::Rect room = ui::window(ui, ui.tr("online.parted"), width, height + (ui.phone() ? 136.0F : 160.0F));
    ui::Rect row = room.cut_bottom(ui::row_height + ui::gap, 16).cut_top(ui::row_height);
    ui::label(ui, room, text, {.color = ui.theme().gold, .top = true});
    if (can_rejoin() && ui::button(ui, row.cut_left((row.w - 16) / 2, 16), ui.tr("online.rejoin")))
      return call_host(app_);
    if (ui::button(ui, row, ui.tr("results.title")) || ui.back()) app_.go_home();
  }

 private:
  // A link that is waiting has taken the place of this visit's IDs.
  bool can_rejoin() const {
    return parting_.reason != net::Reason::removed && parting_.reason != net::Reason::finished &&
           !app_.visit.link_waiting;
  }

  App& app_;
  net::Parting parting_;
};

}  // namespace

std::unique_ptr<Screen> parted_screen(App& app, net::Parting parting) {
  return std::make_unique<PartedNotice>(app, std::move(parting));
}

}  // namespace app
