#include "games/dash/view/front.hpp"

#include "games/dash/view/common/troupe.hpp"

namespace dash {
namespace {

class Front final : public ui::SetupView<Dash> {
 public:
  Front(const Setting& setting, const ViewLook& look)
      : setting_(setting),
        look_(look),
        clearing_(setting, look.zones, setting.content.stage[*next_in_story(setting.content, {})].zone) {}

  // Only a mode that is played on its own ends in a rematch.
  void recall(const Setup& setup) override { again_ = setup; }

  void advance(float seconds) override {
    clock_ += seconds;
    clearing_.advance(seconds);
    const Content& content = setting_.content;
    hero_.play(setting_, content.unit[content.camp.first_units.front()].forms.front().models,
               std::fmod(clock_, 6.0F) < 2 ? "wave" : "idle", seconds);
    setting_.stage.audio.music("camp");
  }

  std::optional<Setup> lay_out(Rect room) override {
    if (again_) return std::exchange(again_, std::nullopt);
    ui::Ui& ui = setting_.ui();
    const Color shade = ui.theme().well.faded(0.75F);
    ui.canvas.gradient(ui.screen().cut_bottom(120), {shade.faded(0), shade.faded(0), shade, shade});
    Rect panel = room.cut_left(440).centred(440, 368);
    deal_hand(room.cut_top(ui.phone() ? 184 : 300));
    ui::panel(ui, panel);
    panel = panel.inset(32, 24);
    ui::label(ui, panel.cut_top(64, 8), ui.tr(setting_.assets.look.poster.name),
              {.size = 52, .color = ui.theme().gold});
    const bool begun = ui::button(ui, panel.cut_bottom(56, 16), ui.tr("front.begin"));
    ui::label(ui, panel, ui.tr("front.about"), {.size = 20, .top = true});
    return begun ? std::optional(Setup{Mode::career}) : std::nullopt;
  }

  void draw(gfx::Scene& scene) override {
    const Vec3 target = setting_.ui().phone() ? Vec3(-2.6F, 2.1F, 0) : Vec3(-1.7F, 1.75F, 0);
    const gfx::Camera camera{.target = target, .distance = 10.5F, .pitch = core::radians(8)};
    clearing_.draw(scene, {camera, setting_.ui().screen().size()});
    hero_.draw(scene, gfx::placed({0, 0, 0}, -0.3F), {.rim = 0.3F, .blob = 0.6F});
  }

 private:
  // The first heroes who wait to be freed.
  void deal_hand(const Rect& room) const {
    const float height = setting_.ui().phone() ? small_card : 216;
    const float width = height * card_aspect;
    const Content& content = setting_.content;
    std::vector<Ref<Unit>> sealed;
    for (const Ref<Stage> stage : stages_on(content, Shelf::story))
      std::ranges::copy(content.stage[stage].frees, std::back_inserter(sealed));
    sealed.resize(std::min<std::size_t>(sealed.size(), grid_size));
    for (int index = 0; index < std::ssize(sealed); ++index) {
      const float out = core::to_float(index - 1);
      const Vec2 offset{out * (width + 24), 28 * out * out - 16 + 6 * core::sine(clock_ * 1.6F + out * 2)};
      draw_card(setting_, look_.cards, Rect::around(room.centre() + offset, width, height), sealed[index]);
    }
  }

  Setting setting_;
  const ViewLook& look_;
  Clearing clearing_;
  Troupe hero_;
  float clock_ = 0;
  std::optional<Setup> again_;
};

}  // namespace

std::unique_ptr<ui::SetupView<Dash>> make_front(const Setting& setting, const ViewLook& look) {
  return std::make_unique<Front>(setting, look);
}

}  // namespace dash
