#include "games/quest/view/land/lands.hpp"

#include "games/quest/view/land/daylight.hpp"
#include "games/quest/view/land/indoors.hpp"
#include "games/quest/view/land/outdoors.hpp"
#include "games/quest/view/land/sky.hpp"
#include "games/quest/view/land/weather.hpp"

namespace quest {
namespace {

struct Detail {
  float richness;  // multiplies the distances at which detail is dropped
  float sight;     // and the depth of the fog
};

Detail detail_of(gfx::Preset preset) {
  if (preset == gfx::Preset::low) return {1, 0.72F};
  return preset == gfx::Preset::medium ? Detail{1.5F, 0.9F} : Detail{2.2F, 1};
}

Vec2 origin_of(const Map& map) {
  return map.is_indoors() ? Vec2(0) : land::Country::corner_of(*map.tile);
}

float share_at(land::Hours hours, float hour) {
  const float darkness = land::darkness_at(hour);
  return hours == land::Hours::always ? 1 : hours == land::Hours::night ? darkness : 1 - darkness;
}

}  // namespace

struct Lands::Parts {
  // What moves in one pane's air.
  struct Fumes {
    gfx::Particles smoke;
    core::Random random;
    float seconds = 0;  // of its last frame
    Ref<Map> map;       // likewise
  };

  Parts(const Content& all, const ui::Assets& shown, const LandLook& looks)
      : content(all), assets(shown), look(looks) {}

  const Content& content;
  const ui::Assets& assets;
  const LandLook& look;
  land::Figures figures{assets.models, look};
  land::Country country{content, look};
  land::Indoors indoors{content, look, figures};
  std::optional<land::Outdoors>
      outdoors;  // from the first picture on, so a match that shows none builds nothing
  gfx::Preset preset = gfx::Preset::low;  // of the last picture
  std::array<Fumes, 2> fumes{{{gfx::Particles(assets.look.effect)}, {gfx::Particles(assets.look.effect)}}};
};

Outlook outlook_of(const State& state, Who viewer) {
  Clock shown = state.clock;
  shown.time = std::min(shown.time, (shown.turn + 1) * Clock::half_day - 1);
  return {state.hero(viewer).map, state.hero(viewer).body.at, shown.hour(), viewer};
}

Lands::Lands(const Content& content, const ui::Assets& assets, const LandLook& look)
    : parts_(std::make_unique<Parts>(content, assets, look)) {}

Lands::~Lands() = default;

void Lands::prepare(const State& state) {
  if (!parts_->outdoors) return;
  bool has_built = false;
  for (const Who who : {state.lead, partner_of(state.lead)}) {
    const Outlook outlook = outlook_of(state, who);
    const Map& map = parts_->content.map[outlook.map];
    if (map.is_indoors()) {
      has_built |= parts_->indoors.prepare(outlook.map, outlook.at, !has_built);
    } else {
      has_built |=
          parts_->outdoors->prepare(outlook.at + origin_of(map), detail_of(parts_->preset).richness,
                                    land::sight_range(lighting(outlook, parts_->preset)), !has_built);
    }
  }
  parts_->outdoors->shelf.age();
  parts_->indoors.shelf.age();
}

gfx::Lighting Lands::lighting(const Outlook& outlook, gfx::Preset preset) const {
  const Map& map = parts_->content.map[outlook.map];
  const ui::Look& look = parts_->assets.look;
  if (map.is_indoors()) {
    const land::Hall& hall = parts_->look.of(outlook.map).hall;
    return gfx::blend(look.lighting(hall.light), look.lighting(hall.dark_light),
                      parts_->indoors.plan(outlook.map).gloom(outlook.at));
  }
  gfx::Lighting light = land::daylight(
      look, outlook.hour, parts_->country.blend(outlook.at + origin_of(map), land::air_mingling));
  light.fog_depth *= detail_of(preset).sight;
  return light;
}

void Lands::draw(const Outlook& outlook, gfx::Scene& scene) {
  if (!parts_->outdoors) parts_->outdoors.emplace(parts_->content, parts_->country, parts_->figures);
  parts_->preset = scene.preset;
  const Map& map = parts_->content.map[outlook.map];
  const gfx::Viewpoint& view = scene.viewpoint();
  // From so far off it looks at a whole room or map, all of which wants its detail.
  const bool surveys = view.camera.distance > (map.is_indoors() ? 30 : map_side);
  const Vec2 origin = origin_of(map);
  Parts::Fumes& fumes = parts_->fumes[static_cast<std::size_t>(outlook.viewer)];
  if (std::exchange(fumes.map, outlook.map) != outlook.map)
    fumes.smoke = gfx::Particles(parts_->assets.look.effect);
  const land::Easel easel{
      scene,
      fumes.smoke,
      fumes.random,
      std::clamp(scene.seconds() - std::exchange(fumes.seconds, scene.seconds()), 0.0F, 0.2F),
      surveys ? 4 : detail_of(scene.preset).richness,
      lifted(origin, 0),
      lifted(origin, 0) + (surveys ? view.camera.target : view.eye)};
  if (map.is_indoors()) {
    parts_->indoors.draw(outlook.map, easel);
    for (const land::Weather& weather : parts_->look.of(outlook.map).weather)
      land::draw_weather(scene, weather, 1, [](Vec2 /*at*/) { return 0.0F; });
  } else {
    const land::Blend blend = parts_->country.blend(outlook.at + origin, land::air_mingling);
    land::draw_sky(scene, blend, outlook.hour);
    parts_->outdoors->draw(easel);
    for (const auto& [landscape, weight] : blend.shares()) {
      for (const land::Weather& weather : landscape->weather) {
        land::draw_weather(scene, weather, weight * share_at(weather.by, outlook.hour),
                           [&](Vec2 at) { return parts_->country.height(at + origin); });
      }
    }
  }
  fumes.smoke.advance(easel.elapsed);
  fumes.smoke.draw(scene);
}

std::string_view Lands::music(const State& state, Who viewer) const {
  const land::Sounds& sounds = parts_->look.of(state.hero(viewer).map).sounds;
  return state.clock.is_night() && !sounds.night_music.id.empty() ? sounds.night_music.id : sounds.music.id;
}

std::string_view Lands::ambience(const State& state, Who viewer) const {
  const land::Sounds& sounds = parts_->look.of(state.hero(viewer).map).sounds;
  return state.clock.is_night() && !sounds.night_ambience.id.empty() ? sounds.night_ambience.id
                                                                     : sounds.ambience.id;
}

std::string_view Lands::footstep(Ref<Map> map, Vec2 at) const {
  const land::Sounds& sounds = parts_->look.of(map).sounds;
  const Layout& layout = parts_->content.layout(map);
  if (layout.indoors) return sounds.step.id;
  const auto is_on = [&](Cover cover) { return layout.covers[static_cast<std::size_t>(cover)].at(at) < 0; };
  const auto decks = std::span(layout.solids).first(parts_->content.map[map].bridges.size());
  if (std::ranges::any_of(decks, [&](const Solid& deck) { return deck.gap_to(at).distance < 0; }))
    return sounds.bridge_step.id;
  return is_on(Cover::paving) ? sounds.paving_step.id
         : is_on(Cover::road) ? sounds.road_step.id
                              : sounds.step.id;
}

Lands::Ledger Lands::ledger() const {
  if (!parts_->outdoors) return {};
  return {parts_->outdoors->shelf.size() + parts_->indoors.shelf.size(),
          parts_->outdoors->shelf.built() + parts_->indoors.shelf.built()};
}

}  // namespace quest
