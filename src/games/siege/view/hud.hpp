// The parts of the HUD. Each draws itself from the state, and keeps nothing.
#pragma once

#include "games/siege/view/cast.hpp"
#include "ui/prompts.hpp"

namespace siege {

constexpr float hud_top = 112;  // where the panels along the top end

void draw_vitals(const Setting& setting, const State& state);
// Round, wave and the base's bars.
void draw_progress(const Setting& setting, const State& state);
// Under those, the boss's health and any alarm. Returns where they end.
float draw_warnings(const Setting& setting, const State& state);
void draw_purse(const Setting& setting, const State& state);
void draw_belt(const Setting& setting, const State& state);
void draw_effects(const Setting& setting, const State& state);
// In a break: what is coming, and from where.
void draw_forecast(const Setting& setting, const State& state);

void draw_minimap(const Setting& setting, const State& state, const std::shared_ptr<const gfx::Image>& map);
void draw_health_bars(const Setting& setting, const Cast& cast, const gfx::Viewpoint& viewpoint);
// Arrows at the edge of the screen, towards enemies, rifts and home.
void draw_threats(const Setting& setting, const State& state, const gfx::Viewpoint& viewpoint);
// Where on the screen to point at `place`. If that is out of sight, shows the way to it instead.
std::optional<Vec2> point_out(const Setting& setting, const gfx::Viewpoint& viewpoint, Vec3 place);

// The potion that an item is, if it is one.
std::optional<Ref<Potion>> potion_of(const Content& content, Ref<Item> item);
// Whether a button uses it, as it does a potion or a kit.
bool goes_on_belt(const Content& content, Ref<Item> item);

// An icon and a count, cut off the right of `room`.
void draw_amount(const Setting& setting, ui::Rect& room, const Stack& stack, Color color);

}  // namespace siege
