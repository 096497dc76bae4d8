// Small pictures that every screen shares.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// An icon on a disc, or for a type a rounded square, of its colour.
void badge(const Setting& setting, const Rect& rect, Sign sign);
void badge(const Setting& setting, const Rect& rect, Type type);
// All of a form's characters, side by side.
void portrait(const Setting& setting, const Rect& rect, const std::vector<core::ModelId>& models,
              Color tint = gfx::white);
// An icon and a number, cut off the left of `room`.
void counter(const Setting& setting, Rect& room, std::string_view icon, int count, const ui::Type& type = {});

struct Star {
  std::string_view name;  // a text's key
  bool earned = false;
};
// The one to three that the stage offers.
std::vector<Star> stars_of(const Stage& stage, const Medals& won);

// One for each kind of thing that it does, and at least one.
std::vector<std::string_view> icons_of(const Content& content, const Ability& ability);
// The icon that says most about what it does.
std::string_view icon_of(const Content& content, const Ability& ability);

}  // namespace dash
