// The look's `[view.hud]`.
#pragma once

#include "games/quest/rules/content/gear.hpp"
#include "ui/diorama.hpp"

namespace quest {
namespace hud {

using gfx::Color;

// How the head of a panel is trimmed.
DW_ENUM(Trim, stitches, awning, planks, airmail)

struct Livery {
  Trim trim = Trim::stitches;
  Color band;
  Color accent;
  core::ModelId icon;
};
DW_FIELDS(Livery, trim, band, accent, icon)

// What sets one shop, tavern or post office apart from the rest.
struct House {
  Color band;  // in place of its livery's
  std::string motto;
  std::vector<core::ModelId> stock;  // on the counter
};
DW_FIELDS(House, band, motto, stock)

// A picture's places and sizes are in screen heights: x from the middle, and y from the top.
struct Range {
  float foot = 0.6F;
  Vec2 peak{0.4F, 0.15F};  // the width and height of the largest
  Color lit;
  Color shade;
  Color mist;     // at its foot
  float gap = 0;  // kept clear on each side of the sun
};
DW_FIELDS(Range, foot, peak, lit, shade, mist, gap)

struct Blot {
  Vec2 at{};  // of its top
  Vec2 size{};
  Color color;
};
DW_FIELDS(Blot, at, size, color)

struct Silhouette {
  core::ModelId model;
  std::vector<Vec2> at;  // of the foot of each copy
  float size = 0.2F;
  float turn = 0;  // degrees
  Color tint;
};
DW_FIELDS(Silhouette, model, at, size, turn, tint)

struct Ground {
  std::vector<Silhouette> figures;
  std::vector<Blot> hills;  // which hide their feet
};
DW_FIELDS(Ground, figures, hills)

struct Picture {
  std::vector<Color> sky;  // from the top down to the horizon
  float horizon = 0.6F;
  Color sun;
  Color glow;
  Vec2 sun_path{};  // its y, first and last
  float sun_radius = 0.1F;
  int stars = 0;
  int birds = 0;
  Color land;        // below the horizon
  bool sea = false;  // on which the sun glitters
  std::vector<Blot> clouds;
  std::vector<Range> ranges;
  std::vector<Ground> grounds;  // the farthest first
};
DW_FIELDS(Picture, sky, horizon, sun, glow, sun_path, sun_radius, stars, birds, land, sea, clouds, ranges,
          grounds)

struct Calendar {
  std::vector<std::string> weekdays;
  std::vector<std::string> months;
  int month_days = 28;
  int first_day = 1;  // of the first month, on which the story begins
};
DW_FIELDS(Calendar, weekdays, months, month_days, first_day)

inline void check(const Range& range, core::Check& that) {
  that.within(range.foot, 0, 2);
  that.all_within(range.peak, 0.02, 2);
  that.within(range.gap, 0, 4);
}

inline void check(const Blot& blot, core::Check& that) {
  that.all_within(blot.at, -4, 4);
  that.all_within(blot.size, 0.001, 8);
}

inline void check(const Silhouette& figure, core::Check& that) {
  that.holds(figure.at, std::ranges::all_of(figure.at, [](Vec2 foot) { return core::length(foot) <= 4; }),
             "a place is too far out");
  that.within(figure.size, 0.01, 2);
  that.within(figure.turn, -360, 360);
}

inline void check(const Picture& picture, core::Check& that) {
  that.not_empty(picture.sky);
  that.within(picture.horizon, 0.1, 1);
  that.all_within(picture.sun_path, -1, 2);
  that.within(picture.sun_radius, 0.01, 1);
  that.within(picture.stars, 0, 1000);
  that.within(picture.birds, 0, 100);
}

inline void check(const Calendar& calendar, core::Check& that) {
  that.not_empty(calendar.weekdays);
  that.not_empty(calendar.months);
  that.within(calendar.month_days, 1, 100);
  that.within(calendar.first_day, 1, 100);
}

}  // namespace hud

struct HudLook {
  gfx::Color freya;
  gfx::Color benjamin;
  float hint_after = 75;   // seconds in an unsolved room
  float banter_after = 7;  // seconds at ease on a map
  int slayer_count = 100;  // monsters, for the trophy
  hud::Livery satchel;
  hud::Livery shop;
  hud::Livery tavern;
  hud::Livery post;
  std::map<std::string, hud::House, std::less<>> houses;  // by keeper
  hud::Calendar calendar;
  hud::Picture dawn;
  hud::Picture dusk;
  ui::DioramaRecipe front;  // behind the new-game screen

  gfx::Color color_of(Who who) const { return who == Who::freya ? freya : benjamin; }
};
DW_FIELDS(HudLook, freya, benjamin, hint_after, banter_after, slayer_count, satchel, shop, tavern, post,
          houses, calendar, dawn, dusk, front)

inline void check(const HudLook& look, core::Check& that) {
  that.within(look.hint_after, 0, 3600);
  that.within(look.banter_after, 0, 3600);
  that.within(look.slayer_count, 1, 100'000);
}

}  // namespace quest
