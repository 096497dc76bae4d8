#include "games/quest/view/hud/company.hpp"

namespace quest::hud {
namespace {

constexpr float hold_to_ask = 0.35F;    // seconds
constexpr float forgotten_beyond = 40;  // metres, which is wider than any puzzle

bool is_on_a_plate(const Pane& pane) {
  const Stage stage = pane.here();
  const Vec2 at = pane.hero().body.at;
  return std::ranges::any_of(stage.layout.district(at).things, [&](int thing) {
    return stage.layout.things[thing].part == Part::plate &&
           core::within(stage.site.fixtures[thing].at, at, stage.kind(thing).size.x);
  });
}

Command switch_command(bool stays) {
  return {stays ? Verb::switch_and_stay : Verb::switch_and_follow};
}

}  // namespace

bool should_stay(const Pane& pane) {
  const Hero& hero = pane.hero();
  return pane.state.parted() || hero.task.doing == Doing::working || is_on_a_plate(pane) ||
         puzzle_around(pane, pane.who()) != nullptr ||
         !core::within(hero.body.at, pane.partner().body.at, pane.content.tuning.left_behind);
}

void Company::witness(const Event& event) {
  if (event.kind == EventKind::shouted) left_behind_ = true;
  if (event.kind == EventKind::called || event.kind == EventKind::switched || event.kind == EventKind::halted)
    left_behind_ = false;
}

Status Company::status(const Pane& pane) const {
  const Hero& partner = pane.partner();
  const Doing doing = partner.task.doing;
  const bool is_alone = pane.state.players == 1;
  if (doing == Doing::fallen) return {pane.tr("status.fallen"), true};
  if (is_alone && partner.alarm > 0) return {pane.tr("status.attacked"), true};
  if (pane.state.parted()) return {pane.tr("status.parted")};
  if (doing == Doing::working) return {pane.tr("status.working")};
  if (!is_alone) {
    if (partner.waiting) return {pane.tr("status.waiting"), true};
    return {is_in_a_panel(partner) ? pane.tr(key_for("status.", doing)) : pane.name_of(pane.other())};
  }
  if (partner.follows) return {pane.tr("status.following")};
  const bool is_forgotten = !pane.content.map[partner.map].is_indoors() &&
                            !core::within(partner.body.at, pane.hero().body.at, forgotten_beyond);
  const bool is_left = left_behind_ || is_forgotten;
  return {pane.tr(is_left ? "status.shouting" : "status.standing"), is_left};
}

std::optional<Command> Company::listen(const Pane& pane, bool switch_pressed, bool call_pressed) {
  if (pane.state.players != 1) return {};
  if (call_pressed) return Command{is_standing(pane.state, pane.other()) ? Verb::call : Verb::halt};
  if (switch_pressed) held_ = 0;
  if (!held_) return {};
  *held_ += pane.ui.seconds();
  const Command command = switch_command(should_stay(pane));
  const bool is_down = pane.controls().held("switch");
  if (is_down && held_ < hold_to_ask) return {};
  held_.reset();
  if (!is_down || pane.refusal(command)) return command;
  asking_ = true;
  pane.ui.forget_focus();
  pane.ui.sound("ui_open");
  return {};
}

float Company::share_held() const {
  return held_ > 0.1F ? held_.value_or(0) / hold_to_ask : 0;
}

void Company::rest() {
  held_.reset();
  asking_ = false;
}

// The world waits for the answer. The focus starts on the order that a tap would not have given.
std::optional<Command> Company::ask(const Pane& pane) {
  ui::Ui& ui = pane.ui;
  pane.stage.requests.speed = 0;
  pane.stage.seating.give_menu(pane.seat);
  ui::dim(ui);
  ui.page("switch", should_stay(pane) ? 1 : 0);
  Rect room = ui::window(ui, pane.about(pane.other(), "switch.title"), 480, 288);
  if (ui::Footer(ui, room).back()) asking_ = false;
  for (const bool stays : {true, false}) {
    const Rect row = room.cut_top(72, ui::gap);
    const std::string key = stays ? "switch.stay" : "switch.follow";
    const std::string name = pane.about(pane.who(), key);
    const bool chosen = ui::slab(ui, row, name).pressed;
    ui::caption(ui, row, {&ui.model(stays ? "icon_shield" : "icon_boot"), name, pane.tr(key + "_about")});
    if (!chosen) continue;
    asking_ = false;
    return switch_command(stays);
  }
  return {};
}

void Company::draw_prompts(const Pane& pane, Rect room) const {
  ui::Ui& ui = pane.ui;
  const auto pill = [&](const ui::Prompt& prompt) {
    const Rect rect = room.cut_bottom(36, 4).cut_left(ui::prompt_width(ui, prompt) + 20);
    ui.canvas.fill(rect, pane.theme().panel.faded(0.85F), 10);
    Rect inside = rect.inset(ui::gap, 0);
    ui::prompt(ui, inside, prompt);
    return rect;
  };
  const Rect switching =
      pill({pane.keys("switch"),
            pane.about(pane.who(), should_stay(pane) ? "switch.tap_stay" : "switch.tap_follow")});
  if (share_held() > 0)
    ui::bar(ui, switching.inset(ui::gap, 0).cut_bottom(3), share_held(), pane.theme().gold);
  if (pane.state.parted()) return;
  pill({pane.keys("call"),
        pane.about(pane.other(), is_standing(pane.state, pane.other()) ? "switch.call" : "switch.halt")});
}

}  // namespace quest::hud
