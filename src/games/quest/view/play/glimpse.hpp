// What the figures and the cameras have at hand: the content, and the world between two ticks.
#pragma once

#include "games/quest/rules/quest.hpp"
#include "games/quest/view/play/play_look.hpp"
#include "ui/game_view.hpp"

namespace quest {

using Instant = ui::Instant<State>;

struct Kit {
  const Content& content;
  const ui::Assets& assets;
  const PlayLook& look;

  const gfx::Model& model(const core::ModelId& id) const { return assets.models[id]; }
};

// What to add to a place on one map to have it on another. Nothing unless both are in the overworld.
std::optional<Vec3> shift_between(const Content& content, Ref<Map> from, Ref<Map> to);

// Whatever has jumped further than it could move in a tick is shown where it has arrived.
class Glimpse {
 public:
  Glimpse(const Content& all, const Instant& instant)
      : content(all), now(instant.now), before_(instant.before), share_(instant.share) {}

  Stage stage(Who who) const { return {content, now.site(who)}; }

  Vec3 feet(Who who) const { return back_from(now.hero(who).body, step_of(who)); }
  Vec3 feet(const Site& site, const Monster& monster) const {
    return back_from(monster.body, step_of(site, monster));
  }
  Vec3 feet(const Site& site, int thing) const {
    return back_from(site.fixtures[thing], step_of(site, thing));
  }
  Vec3 place(const Site& site, const Shot& shot) const;

  // How far each moved in the last tick, which is nothing while the world waits.
  Vec3 step_of(Who who) const;
  Vec3 step_of(const Site& site, const Monster& monster) const;
  Vec3 step_of(const Site& site, int thing) const;
  Vec2 velocity(Who who) const { return flat(step_of(who)) / core::tick_seconds; }

  // From 0 to 1, of something that has lasted `age` of its `length`.
  float progress(Tick age, Tick length) const;

  const Content& content;
  const State& now;

 private:
  Vec3 back_from(const auto& arrived, Vec3 step) const {
    return lifted(arrived.at, arrived.y) - step * (1 - share_);
  }
  const Site* earlier(const Site& site) const;

  const State& before_;
  float share_;
};

}  // namespace quest
