#include "games/trails/view/front.hpp"

#include "games/trails/view/map/tableau.hpp"

namespace trails {
namespace {

class Front final : public ui::SetupView<Trails> {
 public:
  Front(const Setting& setting, const MapLook& look)
      : setting_(setting),
        look_(look),
        tableau_(setting, look, {}, setting.content.world.entries.front().first, setting.pip({}),
                 look.front) {}

  // Only a stage that is played on its own ends in a rematch.
  void recall(const Setup& setup) override {
    if (setup.is_one_stage()) again_ = setup;
  }

  void advance(float seconds) override {
    tableau_.advance(seconds);
    setting_.stage.audio.music(look_.of(setting_.content, Ref<World>{}).music);
  }

  std::optional<Setup> lay_out(Rect room) override {
    if (again_) return std::exchange(again_, std::nullopt);
    ui::Ui& ui = setting_.ui();
    const Color shade = ui.theme().well.faded(0.75F);
    ui.canvas.gradient(ui.screen().cut_bottom(120), {shade.faded(0), shade.faded(0), shade, shade});
    Rect panel = room.cut_left(440).centred(440, 448);
    ui::panel(ui, panel);
    panel = panel.inset(32, ui.phone() ? 12 : 24);
    const float row = ui.phone() ? 38 : 44;
    ui::label(ui, panel.cut_top(64, 4), ui.tr(setting_.assets.look.poster.name),
              {.size = 56, .color = ui.theme().gold});
    const bool begun = ui::button(ui, panel.cut_bottom(56, 16), ui.tr("front.begin"));
    promise(panel.cut_bottom(row), "piece", "front.pieces");
    promise(panel.cut_bottom(row), "map_star_gold", "front.stars");
    promise(panel.cut_bottom(row, ui::gap), "map_pad_cleared", "front.stages");
    ui::label(ui, panel, ui.tr("front.about"), {.size = 20, .top = true});
    return begun ? std::optional(Setup{.career = true}) : std::nullopt;
  }

  void draw(gfx::Scene& scene) override { tableau_.draw(scene); }

 private:
  void promise(Rect row, std::string_view icon, std::string_view key) const {
    ui::Ui& ui = setting_.ui();
    const Content& content = setting_.content;
    ui::icon(ui, row.cut_left(36, 12), icon);
    ui::label(ui, row, ui.tr(key, {{"stages", content.stage.size()}, {"worlds", content.world.size()}}),
              {.color = ui.theme().quiet});
  }

  Setting setting_;
  const MapLook& look_;
  Tableau tableau_;
  std::optional<Setup> again_;
};

}  // namespace

std::unique_ptr<ui::SetupView<Trails>> make_front(const Setting& setting, const MapLook& look) {
  return std::make_unique<Front>(setting, look);
}

}  // namespace trails
