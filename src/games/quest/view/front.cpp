#include "games/quest/view/front.hpp"

#include "ui/widgets.hpp"

namespace quest {
namespace {

class Front final : public ui::SetupView<Quest> {
 public:
  Front(const Content& content, const ui::Assets& assets, const HudLook& look, const ui::Stage& stage)
      : content_(content), look_(look), stage_(stage), diorama_(look.front, assets) {}

  void recall(const Setup& setup) override {
    setup_.players = setup.players;
    setup_.hero = setup.hero;
  }

  void advance(float seconds) override {
    diorama_.advance(seconds);
    stage_.audio.music("tale");
  }

  std::optional<Setup> lay_out(ui::Rect room) override {
    ui::Ui& ui = stage_.ui;
    const ui::Color shade = ui.theme().well.faded(0.75F);
    ui.canvas.gradient(ui.screen().cut_bottom(120), {shade.faded(0), shade.faded(0), shade, shade});
    const bool phone = ui.phone();
    ui::Rect panel = room.cut_left(456).centred(456, phone ? 400 : 520);
    ui::panel(ui, panel);
    panel = phone ? panel.inset(16, 12) : panel.inset(28, 20);
    ui::label(ui, panel.cut_top(phone ? 36 : 60, 4), ui.tr(ui.assets().look.poster.name),
              {.size = phone ? 34.0F : 56.0F, .color = ui.theme().gold});
    const bool begun = ui::button(ui, panel.cut_bottom(phone ? ui::row_height : 56, phone ? ui::gap : 12),
                                  ui.tr("front.begin"));
    ui::Rect cards = panel.cut_bottom(phone ? 80 : 148, ui::gap);
    const float width = (cards.w - 12) / 2;
    for (const Who who : both_heroes) offer_hero(cards.cut_left(width, 12), who);
    ui::label(ui, panel.cut_bottom(24, ui::gap),
              ui.tr(setup_.players == 1 ? "front.alone" : "front.together"),
              {.size = 16, .color = ui.theme().quiet});
    int company = setup_.players - 1;
    ui::chooser(ui, panel.cut_bottom(ui::row_height, ui::gap), ui.tr("front.players"), company,
                {ui.tr("front.one"), ui.tr("front.two")});
    setup_.players = company + 1;
    ui::label(ui, panel, ui.tr("front.about"), {.size = phone ? 18.0F : 20.0F, .top = true});
    return begun ? std::optional(setup_) : std::nullopt;
  }

  void draw(gfx::Scene& scene) override { diorama_.draw(scene, stage_.ui.screen().size()); }

 private:
  void offer_hero(ui::Rect card, Who who) {
    ui::Ui& ui = stage_.ui;
    const Character& character = content_.character(who);
    if (ui::slab(ui, card, ui.tr(character.name)).pressed) setup_.hero = who;
    const bool chosen = setup_.hero == who;
    const ui::Color color = look_.color_of(who);
    if (chosen) {
      ui.canvas.outline(card.inset(2), color, 9, 2);
      const float in = ui.phone() ? 18 : 22;
      ui.canvas.disc({card.right() - in, card.y + in}, 12, color);
      ui::tick_mark(ui, {card.right() - in, card.y + in}, 14, ui.theme().well);
    }
    card = card.inset(ui::gap);
    // On a phone the picture is beside the words.
    const ui::Rect beside = card.cut_left(ui.phone() ? 52 : 0);
    ui::label(ui, card.cut_bottom(ui.phone() ? 40 : 22), ui.tr("front." + std::string(core::name_of(who))),
              {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
    ui::label(ui, card.cut_bottom(26), ui.tr(character.name),
              {.size = 20, .color = color, .align = ui::Align::centre});
    ui.canvas.portrait(ui.phone() ? beside : card, {&ui.model(character.model.id)},
                       gfx::white.shaded(chosen ? 1 : 0.7F));
  }

  const Content& content_;
  const HudLook& look_;
  ui::Stage stage_;
  ui::Diorama diorama_;
  Setup setup_{.career = true};
};

}  // namespace

std::unique_ptr<ui::SetupView<Quest>> make_front(const Content& content, const ui::Assets& assets,
                                                 const HudLook& look, const ui::Stage& stage) {
  return std::make_unique<Front>(content, assets, look, stage);
}

}  // namespace quest
