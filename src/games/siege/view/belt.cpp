// The row of things that the buttons use, and the effects that are running.
#include "games/siege/view/hud.hpp"
#include "games/siege/view/panels.hpp"

namespace siege {
namespace {

constexpr float slot_side = 56;
constexpr float slot_spacing = 14;

struct BeltSlot {
  std::string_view action;
  const gfx::Model& icon;
  std::optional<int> count;
  float waiting = 0;  // the share of a cooldown that is left
  bool lit = false;
  std::optional<float> condition;
};

float share_left(Tick left, Tick total) {
  return core::saturate(core::to_float(left) / core::to_float(std::max(total, 1)));
}

void draw_slot(const Setting& setting, const ui::Rect& rect, const BeltSlot& slot) {
  ui::Ui& ui = setting.stage.ui;
  const ui::Theme& theme = ui.theme();
  ui::panel(ui, rect);
  const bool usable = slot.waiting == 0 && slot.count.value_or(1) > 0;
  ui.canvas.portrait(rect.inset(8), {&slot.icon}, gfx::white.faded(usable ? 1 : 0.35F));
  if (slot.lit) ui.canvas.outline(rect, slot.condition == 0 ? theme.refusal : theme.gold, 12, 2);
  const ui::Rect gauge = rect.inset(8, 5).cut_bottom(4);
  if (slot.waiting > 0) {
    ui::bar(ui, gauge, 1 - slot.waiting, theme.shield);
  } else if (slot.condition) {
    ui::bar(ui, gauge, *slot.condition, *slot.condition < 0.25F ? theme.refusal : theme.good);
  }
  if (slot.count)
    ui::label(ui, rect.inset(5, 9).cut_bottom(18), count_text(setting, *slot.count),
              {.align = ui::Align::right, .shadow = true});
  for (const ui::Control control : setting.controls({slot.action})) {
    ui::Rect cap =
        ui::Rect::around({rect.centre().x, rect.y - 8}, ui::keycap_width(ui, control), ui::keycap_height);
    ui::keycap(ui, cap, control);
  }
}

std::vector<BeltSlot> belt_of(const Setting& setting, const Hero& hero) {
  const Content& content = setting.content;
  const auto model_of = [&](const Gear& piece) -> const gfx::Model& {
    return setting.model(gear_model(content, piece));
  };
  const auto shots = shots_left(content, hero);
  const float reloading =
      shots == 0 ? share_left(hero.reload_wait, core::to_ticks(weapon_in_hand(content, hero).reload)) : 0;
  std::vector<BeltSlot> slots;
  slots.push_back({"attack", model_of(hero.in_hand()), shots, reloading, true, hero.in_hand().condition});
  if (const Gear* spare = hero.in(Slot::spare))
    slots.push_back({"swap", model_of(*spare), {}, 0, false, spare->condition});
  for (std::size_t place = 0; place < ability_buttons.size(); ++place) {
    const auto& [ability, wait, total] = hero.abilities[place];
    if (ability)
      slots.push_back({core::name_of(ability_buttons[place]),
                       setting.model(content.ability[*ability].icon),
                       {},
                       share_left(wait, total)});
  }
  slots.push_back(
      {"dodge", setting.model("icon_boot"), {}, share_left(hero.roll_wait, core::ticks_per_second)});
  const Potion& potion = content.potion[hero.potion];
  slots.push_back(
      {"potion", setting.model(content.item[potion.item].model), count_of(hero, potion.item),
       potion.heals > 0 ? share_left(hero.potion_wait, core::to_ticks(content.heroes.potion_cooldown)) : 0});
  const std::vector<Design> kits = kits_of(content, hero);
  int kit_count = 0;
  for (const Design& kit : kits) kit_count += std::min(count_of(hero, kit.blueprint->kit), 999);
  if (!kits.empty()) slots.push_back({"build", setting.model(kits.front().blueprint->model), kit_count});
  const bool points = hero.skill_points > 0;
  slots.push_back({"bag", setting.model(points ? "icon_star" : "icon_bag"),
                   points ? std::optional(hero.skill_points) : std::nullopt, 0, points});
  return slots;
}

}  // namespace

std::optional<Ref<Potion>> potion_of(const Content& content, Ref<Item> item) {
  const auto found = std::ranges::find(content.potion, item, &Potion::item);
  if (found == content.potion.end()) return std::nullopt;
  return content.potion.ref(static_cast<int>(found - content.potion.begin()));
}

bool goes_on_belt(const Content& content, Ref<Item> item) {
  return potion_of(content, item) || design_of(content, item);
}

void draw_belt(const Setting& setting, const State& state) {
  const std::vector<BeltSlot> slots = belt_of(setting, setting.hero(state));
  ui::Rect row = setting.stage.ui.screen().inset(ui::margin).cut_bottom(slot_side);
  row = row.centred(core::to_float(slots.size()) * (slot_side + slot_spacing) - slot_spacing, slot_side);
  for (const BeltSlot& slot : slots) draw_slot(setting, row.cut_left(slot_side, slot_spacing), slot);
}

void draw_effects(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  ui::Rect column = ui.screen().inset(ui::margin).cut_left(168);
  for (const ActiveEffect& active : setting.hero(state).effects | std::views::take(4)) {
    const Effect& effect = setting.content.effect[active.effect];
    const ui::Rect frame = column.cut_bottom(40, 4);
    ui::panel(ui, frame);
    ui::Rect room = frame.inset(8, 5);
    ui::icon(ui, room.cut_left(26, 6), effect.icon.id);
    ui::bar(ui, room.cut_bottom(5, 3), share_left(active.left, active.total), ui.theme().good);
    ui::label(ui, room, ui.tr(effect.name), {.size = 16});
  }
}

}  // namespace siege
