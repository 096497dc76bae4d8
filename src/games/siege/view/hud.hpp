// The parts of the HUD. Each draws itself from the state, and keeps nothing.
#pragma once

#include "games/siege/view/cast.hpp"
#include "ui/prompts.hpp"

namespace siege {

// Whether the HUD is slim and keeps to the top, which leaves the bottom corners to the thumbs.
bool compact_hud(const ui::Ui& ui);
// Where the panels along the top end.
float hud_top(const ui::Ui& ui);
// The strip that they share.
ui::Rect top_row(const ui::Ui& ui);
// All that is below it.
ui::Rect thumb_field(const ui::Ui& ui);
ui::Rect vitals_frame(const ui::Ui& ui);
ui::Rect minimap_frame(const ui::Ui& ui);

void draw_vitals(const Setting& setting, const State& state);
// Round, wave and the base's bars.
void draw_progress(const Setting& setting, const State& state);
// Under those, the boss's health and any alarm. Returns where they end.
float draw_warnings(const Setting& setting, const State& state);
void draw_belt(const Setting& setting, const State& state);
void draw_effects(const Setting& setting, const State& state);
// In a break: what is coming, from where, and what calling it early would pay.
void draw_forecast(const Setting& setting, const State& state);

void draw_minimap(const Setting& setting, const State& state, const std::shared_ptr<const gfx::Image>& map);
void draw_health_bars(const Setting& setting, const Cast& cast, const gfx::Viewpoint& viewpoint);
// Over each other hero's head, or an arrow towards one who is out of sight.
void draw_names(const Setting& setting, const State& state, const Cast& cast,
                const gfx::Viewpoint& viewpoint);
// Arrows at the edge of the screen, towards enemies, rifts and home.
void draw_threats(const Setting& setting, const State& state, const gfx::Viewpoint& viewpoint,
                  float warnings_end);
// Where on the screen to point at `place`. If that is out of sight, shows the way to it instead.
std::optional<Vec2> point_out(const Setting& setting, const gfx::Viewpoint& viewpoint, Vec3 place);

// The potion that an item is, if it is one.
std::optional<Ref<Potion>> potion_of(const Content& content, Ref<Item> item);
// Whether a button uses it, as it does a potion or a kit.
bool goes_on_belt(const Content& content, Ref<Item> item);

// An icon and a count, cut off the right of `room`.
void draw_amount(const Setting& setting, ui::Rect& room, const Stack& stack, Color color);

}  // namespace siege
