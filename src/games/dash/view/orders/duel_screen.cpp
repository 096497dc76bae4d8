#include "games/dash/view/orders/duel_screen.hpp"

#include "games/dash/rules/team/conditions.hpp"
#include "games/dash/view/common/top_row.hpp"
#include "games/dash/view/orders/dossier.hpp"
#include "games/dash/view/orders/order_menu.hpp"
#include "games/dash/view/orders/plates.hpp"
#include "games/dash/view/orders/scoreboard.hpp"
#include "ui/prompts.hpp"
#include "ui/touch_controls.hpp"

namespace dash {
namespace {

class DuelScreen final : public Screen {
 public:
  DuelScreen(const Setting& setting, const ZoneLooks& zones, const DuelLook& look, const Shows& shows,
             const Level& level)
      : setting_(setting), stage_(setting, zones, look, shows, level), menu_(setting_, stage_) {}

  void witness(const State& state, const Event& event) override {
    stage_.witness(*state.now<Level>(), event);
    menu_.witness(event);
    if (state.now<Level>()->duel()->beat == Beat::choosing && event.kind != EventKind::turn_began) return;
    menu_.reset();
    dossier_.reset();
  }

  void advance(const Instant& instant, float seconds) override {
    stage_.advance(*instant.now.now<Level>(), instant.share, seconds);
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    ui::Ui& ui = setting_.ui();
    const Level& level = *instant.now.now<Level>();
    if (dossier_) {
      ui::dim(ui);
      dossier_ = lay_out_dossier(setting_, *level.duel(), level.sides, *dossier_);
      return std::nullopt;
    }
    draw_hud(instant.now.progress, level);
    if (!live) return std::nullopt;
    if (level.duel()->beat != Beat::choosing) {
      wait(level);
      return std::nullopt;
    }
    offer_leave_button(setting_);
    const auto [order, dossier] = menu_.lay_out(level);
    dossier_ = dossier;
    return order ? std::optional(Command{.verb = Verb::order, .order = *order}) : std::nullopt;
  }

  void draw(const Instant& instant, gfx::Scene& scene) override {
    stage_.draw(*instant.now.now<Level>(), scene);
  }

  std::string_view music(const State& state) const override {
    const Content& content = setting_.content;
    const Level& level = *state.now<Level>();
    if (level.outing.stage == stages_on(content, Shelf::story).back()) return "finale";
    const auto is_boss = [&](const Fighter& foe) { return content.enemy[*foe.enemy].boss; };
    return std::ranges::any_of(level.sides.foes, is_boss) ? "boss" : "duel";
  }

 private:
  void draw_hud(const Progress& progress, const Level& level) {
    ui::Ui& ui = setting_.ui();
    const Duel& duel = *level.duel();
    const bool fought = duel.beat != Beat::entrance && duel.result == DuelResult::none;
    const float shown = ui.eased("plates", fought ? 1.0F : 0.0F, 0.08F) * (1 - stage_.close_up());
    if (shown > 0.05F) {
      const gfx::Faded faded(ui.canvas, shown);
      draw_scoreboard(setting_, progress, level, menu_.is_teaching());
      for (const Who who : everyone(level.sides)) draw_fighter(level, who);
    }
    stage_.draw_overlay(level);
  }

  void draw_fighter(const Level& level, Who who) const {
    const Duel& duel = *level.duel();
    const Sides& sides = level.sides;
    if (who.side == Side::foes && stage_.is_shown_down(sides, who)) return;
    const Rect body = stage_.body(level, who);
    const OrderMenu::Preview* preview = menu_.preview_of(who);
    const bool previewed = preview != nullptr;
    Health health{stage_.shown_hp(who), previewed && preview->chosen ? preview->forecast.damage : 0};
    if (who.side == Side::heroes && duel.beat == Beat::choosing)
      health.threat =
          danger_to(setting_.content, duel, sides, who, who == duel.actor && menu_.guard_is_raised());
    draw_plate(setting_, sides, who, body, health);
    if (previewed) draw_forecast(setting_, sides, preview->forecast, body, preview->chosen);
    if (who.side == Side::heroes) {
      draw_danger(setting_, health, body);
    } else if (duel.turn != who) {
      draw_intent(setting_, sides, who, duel.intents[who.slot], body);
    }
  }

  void wait(const Level& level) {
    ui::Ui& ui = setting_.ui();
    stage_.aim_at({});
    ui.page("duel");
    if (level.duel()->result != DuelResult::none) return;
    if (setting_.stage.seating.by_touch(0)) ui::touch_area(ui, ui.screen(), "hurry");
    if (stage_.close_up() == 0) offer_leave_button(setting_);
    ui::prompt_bubble(ui, {ui.screen().centre().x, ui.screen().h - 32},
                      {setting_.stage.seating.shown(0, {"hurry"}), ui.tr("duel.hurry")});
  }

  Setting setting_;
  DuelStage stage_;
  OrderMenu menu_;
  std::optional<Who> dossier_;
};

}  // namespace

std::unique_ptr<Screen> duel_screen(const Setting& setting, const ZoneLooks& zones, const DuelLook& look,
                                    const Shows& shows, const State& state) {
  return std::make_unique<DuelScreen>(setting, zones, look, shows, *state.now<Level>());
}

}  // namespace dash
