// `look.view` in content, and what every part of the view has at hand.
#pragma once

#include "games/siege/rules/queries.hpp"
#include "games/siege/rules/siege.hpp"
#include "ui/cues.hpp"
#include "ui/diorama.hpp"
#include "ui/game_view.hpp"

namespace siege {

using core::Vec3;
using gfx::Color;
using EffectId = core::Link<gfx::EffectTable>;
using Instant = ui::Instant<State>;

struct GroundLook {
  Color grass;
  Color light_grass;
  Color blighted;
  Color road;
  Color verge;
  Color sand;
  Color shallows;
  Color deeps;
  Color foam;
  float hill_height = 1;
  std::vector<ui::Scatter> cover;  // `count` is for each chunk of 18 m square
  std::vector<core::ModelId> border;
  std::vector<core::ModelId> shore;
  core::ModelId afloat;
};
DW_FIELDS(GroundLook, grass, light_grass, blighted, road, verge, sand, shallows, deeps, foam, hill_height,
          cover, border, shore, afloat)

struct CameraLook {
  float distance = 36;
  float pitch = 45;
  float half_life = 0.15F;
  float look_ahead = 2;
  float shake = 0.6F;  // metres, at the strongest
};
DW_FIELDS(CameraLook, distance, pitch, half_life, look_ahead, shake)

struct ViewLook {
  CameraLook camera;
  GroundLook ground;
  std::vector<ui::Prop> village;
  gfx::Lamp lantern;  // each hero's
  Color danger;
  std::array<Color, core::enum_names<Element>.size()> elements;  // steel, fire, frost and arcane
  std::array<Color, seat_limit> seats;
  // By event kind, or by kind and what it concerns, as in "gather_rock". Texts may hold {name} and {amount}.
  ui::CueTable cue;
  std::map<std::string, EffectId, std::less<>> trail;  // by the shot's model
  std::map<std::string, Color, std::less<>> mapped;    // the resources that the minimap marks
  ui::DioramaRecipe lobby;
};
DW_FIELDS(ViewLook, camera, ground, village, lantern, danger, elements, seats, cue, trail, mapped, lobby)

void check(const GroundLook& ground, core::Check& that);
void check(const CameraLook& camera, core::Check& that);

struct Setting {
  const Content& content;
  const ui::Assets& assets;
  const ViewLook& look;
  ui::Stage stage;
  Seat seat = 0;

  const Hero& hero(const State& state) const { return state.heroes[seat]; }
  // The player's own hero, or the host's for a guest who has lain fallen for a moment.
  const Hero& watched(const State& state) const;
  // Where that hero is. Until it is in the world, the fire at which it will appear.
  Vec2 listener(const State& state) const;
  // Whether the player's hero is low on health.
  bool in_peril(const State& state) const;
  const gfx::Model& model(const core::ModelId& id) const { return assets.models[id]; }
  const gfx::Model& model(std::string_view id) const { return assets.models[id]; }
  Color color_of(Element element) const { return look.elements[static_cast<std::size_t>(element)]; }
  Color color_of(Seat player) const { return look.seats[player]; }
  const ui::Theme& theme() const { return assets.look.theme; }
  std::string tr(std::string_view key, const ui::Fillers& fillers = {}) const {
    return assets.texts(key, fillers);
  }
  ui::Controls& hands() const { return stage.seating.controls(seat); }
  bool by_touch() const { return stage.seating.by_touch(seat); }
  // The controls to show for these actions.
  std::vector<ui::Control> controls(std::initializer_list<std::string_view> actions) const {
    return stage.seating.shown(seat, actions);
  }
};

// "Keen Iron Spear +2".
std::string gear_title(const Setting& setting, const Gear& piece);
// Shortened from ten thousand on, as in "12k".
std::string count_text(const Setting& setting, int count);

}  // namespace siege
