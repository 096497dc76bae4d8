#include "games/dash/view/orders/order_menu.hpp"

#include "games/dash/rules/team/conditions.hpp"

namespace dash {
namespace {

void draw_brackets(ui::Ui& ui, const Rect& body) {
  Rect frame = body.inset(-6 - 3 * std::sin(ui.clock() * 6));
  // Clear of its name.
  if (ui.phone()) frame.cut_bottom(20);
  for (const Vec2 way : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
    const Vec2 corner = frame.centre() + way * frame.size() / 2.0F;
    ui.canvas.line(corner + Vec2(way.x * 2.5F, 0), corner - Vec2(way.x * 22, 0), 5, ui.theme().gold);
    ui.canvas.line(corner, corner - Vec2(0, way.y * 22), 5, ui.theme().gold);
  }
}

Who first_standing_foe(const Sides& sides) {
  const auto found = std::ranges::find_if(sides.foes, &Fighter::stands);
  return {Side::foes, found == sides.foes.end() ? 0 : static_cast<int>(found - sides.foes.begin())};
}

}  // namespace

void OrderMenu::reset() {
  options_.clear();
  yields_.clear();
  forecasts_.clear();
  held_.reset();
  first_aim_.reset();
  guard_raised_ = teaching_ = false;
}

const OrderMenu::Preview* OrderMenu::preview_of(Who who) const {
  const auto found =
      std::ranges::find(forecasts_, who, [](const Preview& each) { return each.forecast.who; });
  return found == forecasts_.end() ? nullptr : &*found;
}

OrderMenu::Choice OrderMenu::lay_out(const Level& level) {
  ui::Ui& ui = setting_.ui();
  if (options_.empty()) {
    options_ = options(setting_.content, *level.duel(), level.sides);
    for (const Option& option : options_)
      yields_.push_back(yield_of(setting_.content, *level.duel(), level.sides, option));
    ui.forget_focus();
  }
  ui.page(held_ ? "duel_target" : "duel_orders");
  if (const auto focus = std::exchange(first_aim_, std::nullopt)) ui.set_focus(*focus);
  const float hand_height = ui.phone() ? 76 : 92;
  Rect room = ui.phone() ? ui.screen().inset(ui::gap, 2) : ui.screen().inset(ui::margin, 8);
  OrderStrip strip(setting_, room.cut_bottom(52, ui.phone() ? 2 : 10).centred(1232, 52));
  const Rect row = room.cut_bottom(hand_height).centred(1232, hand_height);
  teaching_ = false;
  return held_ ? Choice{choose_target(level, row, strip)} : choose_option(level, row, strip);
}

// With no target given, it is shown on each that might be chosen.
void OrderMenu::preview(const Level& level, const Option& option, std::optional<Who> target) {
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

OrderMenu::Choice OrderMenu::choose_option(const Level& level, const Rect& row, OrderStrip& strip) {
  ui::Ui& ui = setting_.ui();
  const Sides& sides = level.sides;
  const Who actor = level.duel()->actor;
  const int count = static_cast<int>(options_.size());
  int at = 0;
  std::optional<int> taken;
  for (int index = 0; index < count; ++index) {
    const Option& option = options_[index];
    const Rect rect = place_in_hand(row, index, count);
    const ui::Response response = ui.interact(rect, name_of(setting_, sides, actor, option),
                                              {.enabled = !option.refusal, .previews = true});
    draw_option(setting_, sides, actor, option, yields_[index], rect, response.focused);
    if (response.focused) at = index;
    if (response.pressed) taken = index;
  }
  const Option& focused = options_[at];
  preview(level, focused, std::nullopt);
  guard_raised_ = focused.order.ability == setting_.content.duel.guard;
  teaching_ = lessons_.show(level, options_, row);
  if (strip.confirm(focused.targets.size() > 1 ? "duel.go_aim" : "duel.go", !focused.refusal)) taken = at;
  if (aim_by_tap(level, focused)) taken = at;

  Choice choice;
  if (strip.offer(ui::MenuKey::extra, "duel.details")) choice.dossier = first_standing_foe(sides);
  for (const Who who : everyone(sides)) {
    if (sides[who].stands() && ui.clicked(stage_.body(level, who))) choice.dossier = who;
  }
  if (choice.dossier) lessons_.opened_dossier();
  strip.name_actor(sides[actor]);
  strip.describe(about(setting_, sides, actor, focused),
                 focused.refusal ? why_not(setting_, sides, actor, focused) : odds(),
                 focused.refusal.has_value());
  if (taken) choice.order = take(*taken);
  return choice;
}

// A finger that taps someone whom the raised card could be played on means that, and not their dossier.
bool OrderMenu::aim_by_tap(const Level& level, const Option& option) {
  ui::Ui& ui = setting_.ui();
  if (!ui.by_touch() || option.refusal) return false;
  for (int index = 0; index < std::ssize(option.targets); ++index) {
    if (!ui.clicked(stage_.body(level, option.targets[index]))) continue;
    if (option.targets.size() > 1) first_aim_ = index;
    ui.sound("ui_accept");
    return true;
  }
  return false;
}

// The cursor starts on the foe who was last aimed at, since a team mostly fells one at a time.
std::optional<Order> OrderMenu::take(int index) {
  const Option& option = options_[index];
  const std::vector<Who>& targets = option.targets;
  if (targets.empty()) return aimed(option, std::nullopt);
  if (targets.size() == 1) return aimed(option, targets.front());
  held_ = index;
  for (int place = 0; place < std::ssize(targets) && !first_aim_; ++place) {
    if (targets[place] == last_foe_) first_aim_ = place;
  }
  return std::nullopt;
}

Order OrderMenu::aimed(const Option& option, std::optional<Who> target) {
  lessons_.witness(option);
  if (target && target->side == Side::foes) last_foe_ = target;
  return {option.order.kind, option.order.ability, target ? target->slot : 0};
}

std::optional<Order> OrderMenu::choose_target(const Level& level, const Rect& row, OrderStrip& strip) {
  ui::Ui& ui = setting_.ui();
  const Option& option = options_[*held_];
  const Who actor = level.duel()->actor;
  draw_option(setting_, level.sides, actor, option, yields_[*held_],
              place_in_hand(row, *held_, static_cast<int>(options_.size())), true);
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
    const float width = std::max(body.w, ui.phone() ? 112.0F : 128.0F);
    const Rect column{body.centre().x - width / 2, top, width, bottom - top};
    const ui::Response response =
        ui.interact(column, ui.tr(name_of(setting_.content, level.sides[target])), {.previews = true});
    if (response.focused) focused = target;
    if (response.focused) draw_brackets(ui, body);
    if (response.pressed) order = aimed(option, target);
  }
  preview(level, option, focused);
  if (strip.confirm("duel.go", true)) order = aimed(option, focused);
  if (strip.offer(ui::MenuKey::back, "ui.back")) held_.reset();
  strip.name_actor(level.sides[actor]);
  strip.describe(ui.tr("duel.aim", {{"name", ui.tr(name_of(setting_.content, level.sides[focused]))}}),
                 odds(), false);
  return order;
}

// The damage to the one chosen target, with its chances.
std::string OrderMenu::odds() const {
  const auto hurt = [](const Preview& each) { return each.chosen && each.forecast.hits > 0; };
  if (std::ranges::count_if(forecasts_, hurt) != 1) return {};
  const Forecast& blow = std::ranges::find_if(forecasts_, hurt)->forecast;
  const std::string_view sign = blow.edge > 0 ? "duel.strong" : blow.edge < 0 ? "duel.weak" : "duel.even";
  const std::string_view key = blow.locks_on           ? "duel.odds_locked"
                               : blow.dodge_chance > 0 ? "duel.odds"
                                                       : "duel.odds_sure";
  return setting_.tr(key, {{"damage", blow.damage},
                           {"sign", setting_.tr(sign)},
                           {"critical", blow.critical_damage},
                           {"cri", blow.critical_chance},
                           {"eva", blow.dodge_chance}});
}

}  // namespace dash
