#include "games/quest/view/play/figures.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/travel.hpp"
#include "games/quest/view/play/hero_drawing.hpp"
#include "games/quest/view/play/missiles.hpp"
#include "games/quest/view/play/threats.hpp"

namespace quest {

namespace {

// By more than the grass round their feet. Leaves are not solid, so a high camera may always be among them.
bool may_be_hidden(const Glimpse& glimpse, const Stage& stage, Vec3 eye, Vec3 feet) {
  constexpr float under_the_boughs = 3.6F;
  constexpr int samples = 12;
  const Vec3 chest = chest_over(feet);
  const auto is_in_the_way = [&](const Monster& monster) {
    const Breed& breed = glimpse.content.monster[monster.breed];
    const Vec2 nearest = core::nearest_on_segment(monster.body.at, flat(eye), flat(feet));
    return breed.height > hero_height && nearest != flat(feet) &&
           core::within(monster.body.at, nearest, breed.radius * 1.5F);
  };
  for (int sample = 0; sample < samples - 1; ++sample) {
    if (solid_at(stage, core::mix(eye, chest, core::to_float(sample) / samples), true, 0.1F)) return true;
  }
  return eye.y > feet.y + under_the_boughs || std::ranges::any_of(stage.site.monsters, is_in_the_way);
}

bool stands_before(Vec3 eye, Vec3 feet, Vec3 other) {
  const Vec2 nearest = core::nearest_on_segment(flat(other), flat(eye), flat(feet));
  return core::within(flat(other), nearest, 0.4F) && !core::within(nearest, flat(feet), 0.2F) &&
         core::within(nearest, flat(feet), 2.2F);
}

}  // namespace

Figures::Figures(const Kit& kit)
    : kit_(kit), heroes_{HeroFigure(kit, Who::freya), HeroFigure(kit, Who::benjamin)}, monsters_(kit) {}

void Figures::witness(const State& state, const Event& event) {
  for (HeroFigure& figure : heroes_) figure.witness(state, event);
  monsters_.witness(event);
  if (event.kind == EventKind::reset) live_.erase(event.map);
  if (const auto found = live_.find(event.map); found != live_.end()) found->second.wiring.witness(event);
}

void Figures::tend_maps(const State& state) {
  const Content& content = kit_.content;
  const auto is_live = [&](Ref<Map> map) { return std::ranges::count(state.sites, map, &Site::map) > 0; };
  std::erase_if(live_, [&](const auto& entry) { return !is_live(entry.first); });
  if (frozen_under_.names != state.flags.names) frozen_.clear();
  frozen_under_ = state.flags;
  for (const Site& site : state.sites) {
    const Stage stage(content, site);
    if (!live_.contains(site.map)) live_.emplace(site.map, Live{{kit_, stage}, {kit_.look, stage}});
  }
  for (const Hero& hero : state.heroes) {
    for (const Exit& exit : content.map[hero.map].exits) {
      if (frozen_.contains(exit.to) || !core::within(hero.body.at, exit.at, kit_.look.sight.y * 1.5F))
        continue;
      const Site site = fresh_site(content, state.flags, exit.to);
      frozen_.emplace(exit.to, Frozen{site, {kit_, {content, site}}});
    }
  }
}

void Figures::advance(const Glimpse& glimpse, const std::array<Cameraman, 2>& cameras, Flourishes& flourishes,
                      float seconds) {
  const State& state = glimpse.now;
  tend_maps(state);
  for (HeroFigure& figure : heroes_) {
    const bool is_second = state.players == 2 && figure.who() != state.lead;
    figure.advance(glimpse, cameras[is_second ? 1 : 0].yaw(), seconds);
  }
  monsters_.advance(glimpse, flourishes, seconds);
  for (const Site& site : state.sites) {
    Live& live = live_.at(site.map);
    live.things.advance(glimpse, {kit_.content, site}, flourishes, seconds);
    live.wiring.advance(seconds);
  }
}

void Figures::draw(const Glimpse& glimpse, const Cameraman& camera, const ui::Comfort& comfort,
                   gfx::Scene& scene) const {
  const State& state = glimpse.now;
  const Who viewer = camera.viewer();
  const Stage stage = glimpse.stage(viewer);
  const Ref<Map> map = stage.site.map;
  const Vec3 eye = scene.viewpoint().eye;
  const bool is_chased =
      state.cinematics.empty() && !camera.is_first_person() && !is_in_a_panel(state.hero(viewer));
  // Through scenery both show or neither, since one that did alone would show through the other too.
  const bool show_through = is_chased && may_be_hidden(glimpse, stage, eye, glimpse.feet(viewer));
  const bool is_eclipsed = is_chased && state.players == 2 && !state.parted() &&
                           stands_before(eye, glimpse.feet(viewer), glimpse.feet(partner_of(viewer)));
  for (const HeroFigure& figure : heroes_) {
    const bool is_viewer = figure.who() == viewer;
    if (state.hero(figure.who()).map != map) continue;
    draw_hero(kit_, glimpse, figure,
              {.from_within = is_viewer && camera.is_behind_the_eyes(),
               .shows_through = is_eclipsed ? is_viewer : show_through,
               .gives_way = !is_viewer,
               .flashes = comfort.flashes},
              scene);
  }
  monsters_.draw(glimpse, stage, comfort.flashes, scene);
  if (state.cinematics.empty()) draw_pointers(kit_.look, glimpse, viewer, scene);
  draw_missiles(kit_, glimpse, stage, scene);
  if (const auto live = live_.find(map); live != live_.end()) {
    live->second.things.draw(stage, {}, scene);
    live->second.wiring.draw(stage, state.flags, state.hero(viewer).body.at, scene);
  }
  for (const Exit& exit : kit_.content.map[map].exits) {
    const auto beyond = frozen_.find(exit.to);
    const std::optional<Vec3> shift = shift_between(kit_.content, exit.to, map);
    if (beyond != frozen_.end() && shift)
      beyond->second.things.draw({kit_.content, beyond->second.site}, *shift, scene);
  }
}

}  // namespace quest
