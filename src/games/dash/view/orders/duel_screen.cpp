#include "games/dash/view/orders/duel_screen.hpp"

#include "games/dash/rules/team/conditions.hpp"
#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/orders/dossier.hpp"
#include "games/dash/view/orders/hand.hpp"
#include "games/dash/view/orders/lessons.hpp"
#include "games/dash/view/orders/plates.hpp"
#include "games/dash/view/orders/scoreboard.hpp"
#include "ui/prompts.hpp"

namespace dash {
namespace {

constexpr float hand_height = 92;

class DuelScreen final : public Screen {
 public:
  DuelScreen(const Setting& setting, const ZoneLooks& zones, const DuelLook& look, const Shows& shows,
             const Level& level)
      : setting_(setting), stage_(setting, zones, look, shows, level), lessons_(setting) {}

  void witness(const State& state, const Event& event) override {
    stage_.witness(*state.now<Level>(), event);
    lessons_.witness(event);
    if (state.now<Level>()->duel()->beat == Beat::choosing && event.kind != EventKind::turn_began) return;
    held_.reset();
    dossier_.reset();
    forecasts_.clear();
    new_turn_ = true;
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
    const std::optional<Order> order = choose(level);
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
  struct Preview {
    Forecast forecast;
    bool chosen = false;
  };

  void draw_hud(const Progress& progress, const Level& level) {
    ui::Ui& ui = setting_.ui();
    const Duel& duel = *level.duel();
    const bool fought = duel.beat != Beat::entrance && duel.result == DuelResult::none;
    const float shown = ui.eased("plates", fought ? 1.0F : 0.0F, 0.08F) * (1 - stage_.close_up());
    const float opacity = std::exchange(ui.canvas.opacity, shown);
    if (shown > 0.05F) {
      draw_scoreboard(setting_, progress, level);
      for (const Who who : everyone(level.sides)) draw_fighter(level, who);
    }
    ui.canvas.opacity = opacity;
    stage_.draw_overlay(level);
  }

  void draw_fighter(const Level& level, Who who) const {
    const Duel& duel = *level.duel();
    const Sides& sides = level.sides;
    if (who.side == Side::foes && stage_.is_shown_down(sides, who)) return;
    const Rect body = stage_.body(level, who);
    const auto preview =
        std::ranges::find(forecasts_, who, [](const Preview& each) { return each.forecast.who; });
    const bool previewed = preview != forecasts_.end();
    Health health{stage_.shown_hp(who), previewed && preview->chosen ? preview->forecast.damage : 0};
    if (who.side == Side::heroes && duel.beat == Beat::choosing)
      health.threat = danger_to(setting_.content, duel, sides, who);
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
    ui::prompt_bubble(ui, {ui.screen().centre().x, ui.screen().h - 32},
                      {setting_.stage.seating.shown(0, {"hurry"}), ui.tr("duel.hurry")});
  }

  // With no target given, it is shown on each that might be chosen.
  void preview(const Level& level, const Option& option, std::optional<Who> target) {
    forecasts_.clear();
    std::vector<Who> marked;
    const auto add = [&](std::optional<Who> aim, bool chosen) {
      const Intent intent{option.order.ability, aim};
      for (const Forecast& each : forecast(setting_.content, level.sides, level.duel()->actor, intent)) {
        if (!chosen && each.who != aim) continue;
        std::erase_if(forecasts_, [&](const Preview& other) { return other.forecast.who == each.who; });
        forecasts_.push_back({each, chosen});
        if (chosen) marked.push_back(each.who);
      }
    };
    if (option.order.ability) {
      for (const Who candidate : option.targets) add(candidate, option.targets.size() == 1);
      if (target || option.targets.empty()) add(target, true);
    }
    stage_.aim_at(std::move(marked));
  }

  std::optional<Order> choose(const Level& level) {
    ui::Ui& ui = setting_.ui();
    const std::vector<Option> all = options(setting_.content, *level.duel(), level.sides);
    if (std::exchange(new_turn_, false)) ui.forget_focus();
    ui.page(held_ ? "duel_target" : "duel_orders");
    Rect room = ui.screen().inset(ui::margin, 8);
    const Rect strip = room.cut_bottom(52, 10).centred(1232, 52);
    const Rect row = room.cut_bottom(hand_height).centred(1232, hand_height);
    ui::panel(ui, strip);
    return held_ ? choose_target(level, all, row, strip.inset(16, 4))
                 : choose_option(level, all, row, strip.inset(16, 4));
  }

  std::optional<Order> choose_option(const Level& level, const std::vector<Option>& all, const Rect& row,
                                     Rect strip) {
    ui::Ui& ui = setting_.ui();
    const Who actor = level.duel()->actor;
    const int count = static_cast<int>(all.size());
    const Option* focused = &all.front();
    std::optional<int> taken;
    for (int index = 0; index < count; ++index) {
      const Option& option = all[index];
      const Rect rect = place_in_hand(row, index, count);
      const ui::Response response =
          ui.interact(rect, name_of(setting_, level.sides, actor, option), {.enabled = !option.refusal});
      draw_option(setting_, level.sides, actor, option, rect, response.focused);
      if (response.focused) focused = &option;
      if (response.pressed) taken = index;
    }
    preview(level, *focused, std::nullopt);
    lessons_.show(level, all, row);
    if (offer(strip, ui::MenuKey::extra, "duel.details")) dossier_ = first_standing_foe(level.sides);
    open_clicked_dossier(level);
    name_actor(level, strip);
    describe(strip, about(setting_, level.sides, actor, *focused),
             focused->refusal ? why_not(setting_, level.sides, actor, *focused) : odds(),
             focused->refusal.has_value());
    return taken ? take(all[*taken], *taken) : std::nullopt;
  }

  std::optional<Order> take(const Option& option, int index) {
    if (option.targets.size() > 1) {
      held_ = index;
      return std::nullopt;
    }
    return aimed(option, option.targets.empty() ? 0 : option.targets.front().slot);
  }

  Order aimed(const Option& option, int slot) {
    lessons_.witness(option);
    return {option.order.kind, option.order.ability, slot};
  }

  std::optional<Order> choose_target(const Level& level, const std::vector<Option>& all, const Rect& row,
                                     Rect strip) {
    ui::Ui& ui = setting_.ui();
    const Option& option = all[*held_];
    const Who actor = level.duel()->actor;
    draw_option(setting_, level.sides, actor, option,
                place_in_hand(row, *held_, static_cast<int>(all.size())), true);
    Who focused = option.targets.front();
    std::optional<Order> order;
    float top = ui.screen().h;
    float bottom = 0;
    for (const Who target : option.targets) {
      top = std::min(top, stage_.body(level, target).y);
      bottom = std::max(bottom, stage_.body(level, target).bottom() + 48);
    }
    for (const Who target : option.targets) {
      const Rect body = stage_.body(level, target);
      // All are as tall as the tallest, so that left and right never skip one.
      const float width = std::max(body.w, 128.0F);
      const Rect column{body.centre().x - width / 2, top, width, bottom - top};
      const ui::Response response =
          ui.interact(column, ui.tr(name_of(setting_.content, level.sides[target])));
      if (response.focused) focused = target;
      if (response.focused) draw_brackets(body);
      if (response.pressed) order = aimed(option, target.slot);
    }
    preview(level, option, focused);
    if (offer(strip, ui::MenuKey::back, "ui.back")) held_.reset();
    name_actor(level, strip);
    describe(strip, ui.tr("duel.aim", {{"name", ui.tr(name_of(setting_.content, level.sides[focused]))}}),
             odds(), false);
    return order;
  }

  void draw_brackets(const Rect& body) const {
    ui::Ui& ui = setting_.ui();
    const Rect frame = body.inset(-6 - 3 * std::sin(ui.clock() * 6));
    for (const Vec2 way : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
      const Vec2 corner = frame.centre() + way * frame.size() / 2.0F;
      ui.canvas.line(corner + Vec2(way.x * 2.5F, 0), corner - Vec2(way.x * 22, 0), 5, ui.theme().gold);
      ui.canvas.line(corner, corner - Vec2(0, way.y * 22), 5, ui.theme().gold);
    }
  }

  // A prompt at the right of the strip, which a pointer can click.
  bool offer(Rect& strip, ui::MenuKey key, std::string_view text) const {
    ui::Ui& ui = setting_.ui();
    const ui::Prompt prompt{{ui.keys.shown(key)}, ui.tr(text)};
    Rect place = strip.cut_right(ui::prompt_width(ui, prompt) + 4, 16).centred(400, 32);
    const bool asked = ui.clicked(ui::prompt(ui, place, prompt)) || ui.keys.take(key);
    if (asked) ui.sound("ui_toggle");
    return asked;
  }

  void name_actor(const Level& level, Rect& strip) const {
    const Fighter& actor = level.sides[level.duel()->actor];
    portrait(setting_, strip.cut_left(48, 4), form_of(setting_.content, actor).models);
    ui::label(setting_.ui(), strip.cut_left(152, 8), setting_.tr(name_of(setting_.content, actor)),
              {.size = 20, .color = setting_.theme().gold});
  }

  void describe(Rect strip, const std::string& first, const std::string& second, bool refused) const {
    const ui::Theme& theme = setting_.theme();
    if (!second.empty()) {
      ui::label(setting_.ui(), strip.cut_bottom(20, 2), second,
                {.size = 16, .color = refused ? theme.refusal : theme.quiet});
    }
    ui::label(setting_.ui(), strip, first, {.size = 18});
  }

  // The damage to the one chosen target, with its chances.
  std::string odds() const {
    const auto hurt = [](const Preview& each) { return each.chosen && each.forecast.hits > 0; };
    if (std::ranges::count_if(forecasts_, hurt) != 1) return {};
    const Forecast& blow = std::ranges::find_if(forecasts_, hurt)->forecast;
    const std::string_view sign = blow.edge > 0 ? "duel.strong" : blow.edge < 0 ? "duel.weak" : "duel.even";
    return setting_.tr(blow.locks_on ? "duel.odds_locked" : "duel.odds", {{"damage", blow.damage},
                                                                          {"sign", setting_.tr(sign)},
                                                                          {"critical", blow.critical_damage},
                                                                          {"cri", blow.critical_chance},
                                                                          {"eva", blow.dodge_chance}});
  }

  static Who first_standing_foe(const Sides& sides) {
    const auto found = std::ranges::find_if(sides.foes, &Fighter::stands);
    return {Side::foes, found == sides.foes.end() ? 0 : static_cast<int>(found - sides.foes.begin())};
  }

  void open_clicked_dossier(const Level& level) {
    for (const Who who : everyone(level.sides)) {
      if (level.sides[who].stands() && setting_.ui().clicked(stage_.body(level, who))) dossier_ = who;
    }
    if (dossier_) lessons_.opened_dossier();
  }

  Setting setting_;
  DuelStage stage_;
  DuelLessons lessons_;
  std::vector<Preview> forecasts_;  // of the last frame's choice
  std::optional<int> held_;         // the option that waits for a target
  std::optional<Who> dossier_;
  bool new_turn_ = true;
};

}  // namespace

std::unique_ptr<Screen> duel_screen(const Setting& setting, const ZoneLooks& zones, const DuelLook& look,
                                    const Shows& shows, const State& state) {
  return std::make_unique<DuelScreen>(setting, zones, look, shows, *state.now<Level>());
}

}  // namespace dash
