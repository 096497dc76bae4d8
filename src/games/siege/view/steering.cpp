#include "games/siege/view/steering.hpp"

namespace siege {
namespace {

constexpr float stick_fires_above = 0.5F;
constexpr float step_ahead = 2.2F;
constexpr float fixture_use_range = 1.9F;

void draw_range(gfx::Scene& scene, Vec3 centre, float range, Color color) {
  if (range <= 0) return;
  const gfx::Rgba rim = gfx::premultiplied(color.faded(0.85F));
  scene.marks.band(gfx::level_plane(centre), std::max(range - 1.5F, 0.01F), range, {},
                   gfx::premultiplied(color.faded(0.3F)), 64);
  scene.marks.band(gfx::level_plane(centre), range - 0.1F, range, rim, rim, 64);
}

}  // namespace

Input Steering::input(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Controls& controls = setting_.hands();
  Input input;
  input.set_move(controls.stick("move"));
  for (const Button button : core::enum_values<Button>) {
    if (controls.held(core::name_of(button))) input.hold(button);
    if (controls.take_press(core::name_of(button))) input.press(button);
  }
  const auto uses = static_cast<std::uint8_t>(bit(Button::attack) | bit(Button::gather));
  const auto aimed =
      bit(Button::attack) | bit(Button::special) | bit(Button::ability_1) | bit(Button::ability_2);
  attack_spent_ = placing() || (attack_spent_ && (input.held & uses) != 0);
  if (core::length(controls.stick("aim")) > stick_fires_above) input.hold(Button::attack);
  if (setting_.by_touch() && setting_.stage.ui.touch.stick("aim")) input.hold(Button::attack);
  if (!in_menu())
    input.set_aim(aiming_.aim(state, viewpoint, ((input.held | input.pressed) & aimed) != 0 && !placing()));

  if (placing()) {
    move_site(state, viewpoint);
    if ((input.pressed & uses) != 0 && order(state, placement())) carried_.reset();
  } else if ((input.pressed & bit(Button::gather)) != 0) {
    use(state);
  }
  if (setting_.by_touch()) attack_by_thumb(state, input);
  if (attack_spent_ || in_menu()) {
    input.held &= static_cast<std::uint8_t>(~uses);
    input.pressed &= static_cast<std::uint8_t>(~uses);
  }
  take_shortcuts(state);
  if (!orders_.empty()) {
    input.command = orders_.front();
    orders_.pop_front();
  }
  return input;
}

// Only a blow harvests, so with any other weapon the attack stick gathers by hand.
void Steering::attack_by_thumb(const State& state, Input& input) const {
  const auto others = static_cast<std::uint8_t>(~bit(Button::attack));
  if (((input.held | input.pressed) & bit(Button::attack)) == 0 || aiming_.harvest(state) == nullptr) return;
  if (style_of(weapon_in_hand(setting_.content, setting_.hero(state)).family) == Style::melee) return;
  input.held &= others;
  input.pressed &= others;
  input.hold(Button::gather);
}

void Steering::take_shortcuts(const State& state) {
  ui::Controls& controls = setting_.hands();
  const Hero& hero = setting_.hero(state);
  if (controls.take_press("build")) build(state);
  if (controls.take_press("ready") && order(state, Ready{})) setting_.stage.audio.play("ready");
  if (controls.take_press("bag")) open(BagPanel{hero.skill_points > 0 ? BagTab::skills : BagTab::gear});
  if (!controls.take_press("next_potion")) return;
  if (const auto next = next_potion(setting_.content, hero); next && order(state, SelectPotion{*next}))
    setting_.stage.audio.play("swap");
}

void Steering::open(const Panel& panel) {
  panel_ = panel;
  carried_.reset();
  just_opened_ = true;
  complaint_left_ = 0;
}

// Something to gather comes first, or a trap beside a tree would make the tree unusable.
std::optional<Fixture> Steering::fixture_in_reach(const State& state) const {
  const Hero& hero = setting_.hero(state);
  if (node_in_reach(setting_.content, state, hero) != nullptr) return std::nullopt;
  return fixture_near(setting_.content, state, hero.body.position + hero.body.facing * 0.5F,
                      fixture_use_range);
}

void Steering::use(const State& state) {
  if (const Station* station = station_to_use(state)) {
    open(StationPanel{station->trade});
    if (station->keeper)
      setting_.stage.audio.play("talk",
                                {.pitch = 0.8F + 0.09F * core::to_float(station->keeper->who.index % 6)});
  } else if (const auto fixture = fixture_in_reach(state)) {
    open(FixturePanel{fixture->id});
  }
}

std::optional<Usable> Steering::usable(const State& state) const {
  const Content& content = setting_.content;
  if (const Station* station = station_to_use(state))
    return Usable{content.trade[station->trade].model.id, "thumb.trade"};
  if (const Node* node = node_in_reach(content, state, setting_.hero(state)))
    return Usable{content.resource[node->kind].model.id, "thumb.gather"};
  if (const auto fixture = fixture_in_reach(state))
    return Usable{fixture->design.blueprint->model.id, "thumb.tend"};
  return std::nullopt;
}

// Null if a fixture is nearer.
const Station* Steering::station_to_use(const State& state) const {
  const Vec2 here = setting_.hero(state).body.position;
  const Station* station = station_in_reach(setting_.content, state, setting_.hero(state));
  const auto fixture = fixture_in_reach(state);
  if (station == nullptr || !fixture) return station;
  const float to_station =
      core::distance(here, sim::nearest_in(station_box(setting_.content.trade[station->trade]), here));
  return to_station < core::distance(here, fixture->body.position) - fixture->design.blueprint->radius
             ? station
             : nullptr;
}

void Steering::build(const State& state) {
  if (placing()) return carried_.reset();
  const std::vector<Design> kits = kits_of(setting_.content, setting_.hero(state));
  if (kits.empty()) return complain(setting_.tr("fixture.no_kit"));
  if (kits.size() > 1) return open(KitsPanel{});
  carry(state, Carried{kits.front()});
  setting_.stage.audio.play("ui_open");
}

void Steering::carry(const State& state, const std::optional<Carried>& carried) {
  const Body& body = setting_.hero(state).body;
  carried_ = carried;
  site_ = Spot::near(body.position);
  held_out_ = body.facing * step_ahead;
}

void Steering::follow_finger(const State& state, const gfx::Viewpoint& viewpoint) {
  if (!placing()) return;
  ui::Ui& ui = setting_.stage.ui;
  ui::Rect field = thumb_field(ui);
  field.cut_left(placing_stick_width);
  const bool tapped = ui.clicked(field);
  if (!tapped && ui.touch.drag() == Vec2(0)) return;
  const Vec2 from = setting_.hero(state).body.position;
  const Vec3 site = land_.lift(from + held_out_);
  const Vec3 point =
      viewpoint.to_plane(tapped ? ui.pointer() : viewpoint.to_screen(site) + ui.touch.drag(), site.y);
  held_out_ = within_reach(core::flat(point) - from);
}

// Short of the rules' reach by what snapping to a spot can add.
Vec2 Steering::within_reach(Vec2 offset) const {
  return core::limit_length(offset, setting_.content.base.reach - 0.6F);
}

void Steering::move_site(const State& state, const gfx::Viewpoint& viewpoint) {
  const Body& body = setting_.hero(state).body;
  const Vec2 offset = setting_.by_touch() ? held_out_
                      : setting_.stage.ui.devices.has_mouse()
                          ? within_reach(aiming_.pointed_at(state, viewpoint, 0))
                          : body.facing * step_ahead;
  site_ = Spot::near(body.position + offset);
}

Command Steering::placement() const {
  if (carried_->fixture != 0) return Relocate{carried_->fixture, site_};
  return Place{carried_->design.blueprint->kit, site_};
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
  panel_.reset();
  carried_.reset();
}

bool Steering::run_panel(const State& state, float seconds) {
  ui::Ui& ui = setting_.stage.ui;
  aiming_.update(seconds);
  complaint_left_ -= seconds;
  if (placing() && ui.back()) carried_.reset();
  if (!panel_) return false;
  const bool fresh = std::exchange(just_opened_, false);
  if (fresh) {
    ui.sound("ui_open");
    ui.forget_focus();
    ui.swallow_input();
  }
  const PanelResult result =
      std::visit([&](auto& panel) { return lay_out(setting_, state, panel); }, *panel_);
  if (result.command) order(state, *result.command);
  const Vec2 aside =
      ui.phone() ? ui.screen().size() - Vec2(0, 32) : Vec2(ui.screen().centre().x, hud_top(ui));
  if (complaint_left_ > 0) ui::prompt_bubble(ui, aside, {{}, complaint_});
  const bool toggled = !fresh && std::holds_alternative<BagPanel>(*panel_) && setting_.hands().pressed("bag");
  if (result.close || result.carry || toggled) panel_.reset();
  carry(state, result.carry);
  return true;
}

void Steering::draw_prompt(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  const Hero& hero = setting_.hero(state);
  Vec2 below = viewpoint.to_screen(land_.lift(hero.body.position)) + Vec2(0, 52);
  below.y = std::min(below.y, ui.screen().h - (ui.phone() ? 154.0F : 188.0F));
  // A finger may put the site anywhere around the hero, so the words keep out of its way.
  if (placing() && setting_.by_touch()) below = {ui.screen().centre().x, ui.screen().h - 100};
  const auto show = [&](std::string_view action, const std::string& text) {
    ui::prompt_bubble(ui, below, {setting_.controls({action}), text});
  };
  const auto refusal = placing() ? Siege::refusal(content, state, setting_.seat, placement()) : std::nullopt;
  if (refusal || complaint_left_ > 0) return show({}, refusal ? ui.tr(*refusal) : complaint_);
  if (placing()) return show("attack", ui.tr("prompt.place"));
  if (hero.dismantling != 0) {
    return show({}, ui.tr("prompt.dismantling",
                          {{"percent", core::round_to_int(dismantle_progress(content, hero) * 100)}}));
  }
  if (const Station* station = station_to_use(state)) {
    const std::string trade = ui.tr(content.trade[station->trade].name);
    return show("gather", station->keeper ? ui.tr("station.keeper",
                                                  {{"name", ui.tr(content.folk[station->keeper->who].name)},
                                                   {"trade", trade}})
                                          : ui.tr("station.abandoned", {{"trade", trade}}));
  }
  const auto near = [&](Vec2 place, float range) { return core::within(place, hero.body.position, range); };
  // In a fight, passing a tree is no reason to cover the ground at the hero's feet.
  if (std::ranges::any_of(state.enemies, [&](const Enemy& enemy) { return near(enemy.body.position, 7); }))
    return;
  const bool find_waits = std::ranges::any_of(
      state.pickups, [&](const Pickup& pickup) { return pickup.gear && near(pickup.position, 2); });
  if (find_waits && bag_is_full(content, hero)) return show("bag", ui.tr("prompt.bag_full"));
  if (const Node* node = node_in_reach(content, state, hero)) {
    return show("gather", ui.tr("prompt.gather", {{"name", ui.tr(content.resource[node->kind].name)}}));
  }
  if (const auto fixture = fixture_in_reach(state)) show("gather", ui.tr(fixture->design.blueprint->name));
}

void Steering::draw(const State& state, gfx::Scene& scene) const {
  const auto* tending = panel_ ? std::get_if<FixturePanel>(&*panel_) : nullptr;
  if (const auto fixture =
          tending != nullptr ? find_fixture(setting_.content, state, tending->fixture) : std::nullopt) {
    draw_range(scene, land_.lift(fixture->body.position), fixture->design.range, setting_.theme().shield);
  }
  if (!placing()) return;
  const Color color = Siege::refusal(setting_.content, state, setting_.seat, placement())
                          ? setting_.look.danger
                          : setting_.theme().shield;
  const Vec3 at = land_.lift(site_.position());
  scene.add(setting_.model(carried_->design.blueprint->model), gfx::placed(at),
            {.flash = color.faded(0.45F), .rim = 1});
  draw_range(scene, at, carried_->design.blueprint->radius + 0.1F, color);
  draw_range(scene, at, carried_->design.range, color);
}

}  // namespace siege
