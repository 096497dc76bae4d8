#include "games/siege/view/steering.hpp"

namespace siege {
namespace {

constexpr float stick_aim_reach = 8;
constexpr float assist_range = 12;
constexpr float stick_fires_above = 0.5F;
constexpr float mouse_aims_for = 3;  // seconds after it was last touched
constexpr float turret_use_range = 2;

}  // namespace

// The enemy nearest to `wanted` within `cone` radians of it, or `wanted` itself.
Vec2 Steering::assisted(const State& state, Vec2 wanted, float cone) const {
  const Vec2 from = setting_.hero(state).body.position;
  const Vec2 way = core::unit(wanted);
  float nearest = assist_range;
  for (const Enemy& enemy : state.enemies) {
    const Vec2 offset = enemy.body.position - from;
    const float range = core::length(offset);
    if (range >= nearest || !can_be_hit(enemy) || glm::dot(offset, way) < range * std::cos(cone)) continue;
    nearest = range;
    wanted = offset;
  }
  return nearest < assist_range ? core::unit(wanted) * stick_aim_reach : wanted;
}

Vec2 Steering::aim(const State& state, const gfx::Viewpoint& viewpoint, bool attacking) const {
  const Vec2 from = setting_.hero(state).body.position;
  if (const Vec2 stick = setting_.stage.controls.stick("aim"); stick != Vec2(0)) {
    return assisted(state, core::unit(stick) * stick_aim_reach, core::radians(24));
  }
  if (setting_.stage.ui.devices.has_mouse() && (mouse_idle_ < mouse_aims_for || placing()) && !in_menu()) {
    const Vec3 point =
        viewpoint.to_plane(setting_.stage.ui.pointer(), land_.lift(from, placing() ? 0 : 0.8F).y);
    return Vec2(point.x, point.z) - from;
  }
  return attacking ? assisted(state, {}, core::pi) : Vec2(0);
}

Input Steering::input(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Controls& controls = setting_.stage.controls;
  const ui::Devices& devices = setting_.stage.ui.devices;
  const bool clicking = devices.in_use() == ui::Device::mouse && !devices.presses().empty();
  if (clicking || devices.down({ui::Control::first_mouse})) mouse_idle_ = 0;
  Input input;
  input.set_move(controls.stick("move"));
  for (const Button button : core::enum_values<Button>) {
    if (controls.held(core::name_of(button))) input.hold(button);
    if (controls.take_press(core::name_of(button))) input.press(button);
  }
  const auto pressed = [&](Button button) { return (input.pressed & bit(button)) != 0; };
  attack_spent_ =
      placing() || (attack_spent_ && (input.holds(Button::attack) || input.holds(Button::gather)));
  if (core::length(controls.stick("aim")) > stick_fires_above) input.hold(Button::attack);
  const bool attacking = ((input.held | input.pressed) & (bit(Button::attack) | bit(Button::special))) != 0;
  const Vec2 aimed = aim(state, viewpoint, attacking && !placing());
  input.set_aim(aimed);

  if (placing()) {
    place(state, aimed, pressed(Button::attack) || pressed(Button::gather));
  } else if (pressed(Button::gather)) {
    use(state);
  }
  if (attack_spent_ || in_menu()) {
    const auto others = static_cast<std::uint8_t>(~(bit(Button::attack) | bit(Button::gather)));
    input.held &= others;
    input.pressed &= others;
  }
  if (controls.take_press("build")) begin_placing(state);
  if (controls.take_press("ready") && order(state, Ready{})) setting_.stage.audio.play("ready");
  if (controls.take_press("bag")) {
    panel_ = Bag{setting_.hero(state).skill_points > 0 ? BagTab::skills : BagTab::gear};
    just_opened_ = true;
  }
  if (!orders_.empty()) {
    input.command = orders_.front();
    orders_.pop_front();
  }
  return input;
}

void Steering::use(const State& state) {
  const Hero& hero = setting_.hero(state);
  if (const Station* station = station_in_reach(setting_.content, state, hero)) {
    panel_ = station->trade;
    if (station->keeper)
      setting_.stage.audio.play("talk",
                                {.pitch = 0.8F + 0.09F * core::to_float(station->keeper->who.index % 6)});
  } else if (const Turret* turret = turret_near(state, hero, turret_use_range);
             turret != nullptr && node_in_reach(setting_.content, state, hero) == nullptr) {
    panel_ = turret->id;
  }
  just_opened_ = in_menu();
}

void Steering::begin_placing(const State& state) {
  if (placing() || setting_.content.turret.empty()) return site_.reset();
  const Hero& hero = setting_.hero(state);
  for (const auto kind : setting_.content.turret.refs()) {
    if (count_of(hero, setting_.content.turret[kind].kit) == 0) continue;
    site_ = PlaceTurret{kind};
    place(state, {}, false);
    return setting_.stage.audio.play("ui_open");
  }
  complain(setting_.tr("turret.no_kit"));
}

void Steering::place(const State& state, Vec2 aimed, bool confirmed) {
  constexpr float step_ahead = 2.4F;
  const Body& body = setting_.hero(state).body;
  const bool pointing = setting_.stage.ui.devices.has_mouse() && aimed != Vec2(0);
  const Vec2 site =
      body.position + (pointing ? core::limit_length(aimed, setting_.content.village.turret_reach - 1)
                                : body.facing * step_ahead);
  site_->x = core::round_to_int(site.x);
  site_->y = core::round_to_int(site.y);
  if (confirmed && order(state, *site_)) site_.reset();
}

bool Steering::order(const State& state, const Command& command) {
  const auto refusal = Siege::refusal(setting_.content, state, setting_.seat, command);
  if (refusal) {
    complain(setting_.assets.texts(*refusal));
  } else {
    orders_.push_back(command);
  }
  return !refusal;
}

void Steering::complain(std::string text) {
  complaint_ = std::move(text);
  complaint_left_ = 2.5F;
  setting_.stage.audio.play("ui_refuse");
}

void Steering::stand_down() {
  panel_ = {};
  site_.reset();
}

PanelResult Steering::lay_out_panel(const State& state) {
  const Hero& hero = setting_.hero(state);
  if (auto* bag = std::get_if<Bag>(&panel_)) {
    PanelResult result = bag_panel(setting_, state, *bag);
    result.close = result.close || (!just_opened_ && setting_.stage.controls.pressed("bag"));
    return result;
  }
  PanelResult result{.close = true};
  if (const auto* trade = std::get_if<Ref<Trade>>(&panel_)) {
    const Station* station = station_in_reach(setting_.content, state, hero);
    if (station != nullptr && station->trade == *trade) result = station_panel(setting_, state, *station);
  } else if (const Turret* turret = find_by_id(state.village.turrets, std::get<Id>(panel_))) {
    result = turret_panel(setting_, state, *turret);
  }
  return result;
}

bool Steering::run_panel(const State& state, float seconds) {
  ui::Ui& ui = setting_.stage.ui;
  mouse_idle_ = ui.devices.pointer_moved() ? 0 : mouse_idle_ + seconds;
  complaint_left_ -= seconds;
  if (placing() && ui.back()) site_.reset();
  if (!in_menu()) return false;
  site_.reset();
  if (just_opened_) {
    ui.sound("ui_open");
    ui.forget_focus();
    ui.swallow_input();
  }
  const PanelResult result = lay_out_panel(state);
  just_opened_ = false;
  if (result.command) order(state, *result.command);
  if (result.close) panel_ = {};
  return true;
}

void Steering::draw_prompt(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  const Hero& hero = setting_.hero(state);
  Vec2 below = viewpoint.to_screen(land_.lift(hero.body.position)) + Vec2(0, 52);
  below.y = std::min(below.y, ui.screen().h - 192);  // clear of the lessons
  const auto show = [&](std::string_view action, const std::string& text) {
    ui::prompt_bubble(ui, below, {setting_.controls({action}), text});
  };
  const auto refusal = placing() ? Siege::refusal(content, state, setting_.seat, *site_) : std::nullopt;
  if (refusal || complaint_left_ > 0) return show({}, refusal ? ui.tr(*refusal) : complaint_);
  if (placing()) return show("attack", ui.tr("prompt.place"));
  if (const Station* station = station_in_reach(content, state, hero)) {
    const std::string trade = ui.tr(content.trade[station->trade].name);
    return show("gather", station->keeper ? ui.tr("station.keeper",
                                                  {{"name", ui.tr(content.folk[station->keeper->who].name)},
                                                   {"trade", trade}})
                                          : ui.tr("station.abandoned", {{"trade", trade}}));
  }
  // In a fight, passing a tree is no reason to cover the ground at the hero's feet.
  if (std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
        return core::within(enemy.body.position, hero.body.position, 7);
      }))
    return;
  if (const Node* node = node_in_reach(content, state, hero)) {
    return show("gather", ui.tr("prompt.gather", {{"name", ui.tr(content.resource[node->kind].name)}}));
  }
  if (const Turret* turret = turret_near(state, hero, turret_use_range))
    show("gather", ui.tr(content.turret[turret->kind].name));
}

void Steering::draw(const State& state, gfx::Scene& scene) const {
  if (!placing()) return;
  const TurretKind& kind = setting_.content.turret[site_->kind];
  const Color color = Siege::refusal(setting_.content, state, setting_.seat, *site_)
                          ? setting_.theme().refusal
                          : setting_.theme().good;
  const Vec3 at = land_.lift(Vec2(site_->x, site_->y));
  scene.add(setting_.model(kind.model), gfx::placed(at), {.flash = color.faded(0.55F)});
  const gfx::Rgba rim = gfx::premultiplied(color.faded(0.8F));
  scene.marks.band(gfx::level_plane(at), kind.strike.reach - 1.2F, kind.strike.reach, {},
                   gfx::premultiplied(color.faded(0.25F)), 64);
  scene.marks.band(gfx::level_plane(at), kind.strike.reach - 0.1F, kind.strike.reach, rim, rim, 64);
}

}  // namespace siege
