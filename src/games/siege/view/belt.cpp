// The row of things that the buttons use, and the effects that are running.
#include "games/siege/view/belt.hpp"

#include "games/siege/view/panels.hpp"

namespace siege {
namespace {

constexpr float slot_side = 56;
constexpr float slot_spacing = 14;

float share_left(Tick left, Tick total) {
  return core::saturate(core::to_float(left) / core::to_float(std::max(total, 1)));
}

void draw_slot(const Setting& setting, const ui::Rect& rect, const BeltSlot& slot) {
  ui::Ui& ui = setting.stage.ui;
  const ui::Theme& theme = ui.theme();
  ui::panel(ui, rect);
  const bool usable = slot.waiting == 0 && slot.count.value_or(1) > 0;
  ui::icon(ui, rect.inset(8), slot.icon, gfx::white.faded(usable ? 1 : 0.35F));
  if (slot.lit) ui.canvas.outline(rect, slot.condition == 0 ? theme.refusal : theme.gold, 12, 2);
  draw_slot_gauge(ui, rect.inset(8, 5).cut_bottom(4), slot);
  if (slot.count)
    ui::label(ui, rect.inset(5, 9).cut_bottom(18), count_text(setting, *slot.count),
              {.align = ui::Align::right, .shadow = true});
  for (const ui::Control control : setting.controls({slot.action})) {
    ui::Rect cap =
        ui::Rect::around({rect.centre().x, rect.y - 8}, ui::keycap_width(ui, control), ui::keycap_height);
    ui::keycap(ui, cap, control);
  }
}

}  // namespace

void draw_slot_gauge(ui::Ui& ui, const ui::Rect& rect, const BeltSlot& slot) {
  const ui::Theme& theme = ui.theme();
  if (slot.waiting > 0) {
    ui::bar(ui, rect, 1 - slot.waiting, theme.shield);
  } else if (slot.condition) {
    ui::bar(ui, rect, *slot.condition, *slot.condition < 0.25F ? theme.refusal : theme.good);
  }
}

std::vector<BeltSlot> belt_of(const Setting& setting, const Hero& hero) {
  const Content& content = setting.content;
  const auto model_of = [&](const Gear& piece) -> std::string_view { return gear_model(content, piece).id; };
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
                       content.ability[*ability].icon.id,
                       {},
                       share_left(wait, total)});
  }
  slots.push_back({"dodge", "icon_boot", {}, share_left(hero.roll_wait, core::ticks_per_second)});
  const Potion& potion = content.potion[hero.potion];
  slots.push_back(
      {"potion", content.item[potion.item].model.id, count_of(hero, potion.item),
       potion.heals > 0 ? share_left(hero.potion_wait, core::to_ticks(content.heroes.potion_cooldown)) : 0});
  const std::vector<Design> kits = kits_of(content, hero);
  int kit_count = 0;
  for (const Design& kit : kits) kit_count += std::min(count_of(hero, kit.blueprint->kit), 999);
  if (!kits.empty()) slots.push_back({"build", kits.front().blueprint->model.id, kit_count});
  const bool points = hero.skill_points > 0;
  slots.push_back({"bag", points ? "icon_star" : "icon_bag",
                   points ? std::optional(hero.skill_points) : std::nullopt, 0, points});
  return slots;
}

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
  const ui::Ui& ui = setting.stage.ui;
  ui::Rect row = ui.screen().inset(compact_hud(ui) ? ui::gap : ui::margin).cut_bottom(slot_side);
  row = row.centred(core::to_float(slots.size()) * (slot_side + slot_spacing) - slot_spacing, slot_side);
  for (const BeltSlot& slot : slots) draw_slot(setting, row.cut_left(slot_side, slot_spacing), slot);
}

void draw_effects(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  ui::Rect column = ui.screen().inset(ui::margin).cut_left(168);
  ui::Rect row{vitals_frame(ui).right() + 6, 6, 0, 36};
  for (const ActiveEffect& active : setting.hero(state).effects | std::views::take(4)) {
    const Effect& effect = setting.content.effect[active.effect];
    if (compact_hud(ui)) {
      ui::Rect tile = row.cut_left(26, 2);
      ui.canvas.fill(tile, ui.theme().panel, 6);
      ui::bar(ui, tile.inset(3, 4).cut_bottom(4), share_left(active.left, active.total), ui.theme().good);
      ui::icon(ui, tile.cut_top(28).inset(2), effect.icon.id);
      continue;
    }
    const ui::Rect frame = column.cut_bottom(40, 4);
    ui::panel(ui, frame);
    ui::Rect room = frame.inset(8, 5);
    ui::icon(ui, room.cut_left(26, 6), effect.icon.id);
    ui::bar(ui, room.cut_bottom(5, 3), share_left(active.left, active.total), ui.theme().good);
    ui::label(ui, room, ui.tr(effect.name), {.size = 16});
  }
}

}  // namespace siege
