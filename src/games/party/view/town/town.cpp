#include "games/party/view/town/town.hpp"

#include "games/party/view/town/gearworks.hpp"
#include "games/party/view/town/scenery.hpp"
#include "games/party/view/town/waymarks.hpp"

namespace party {
namespace {

float darkness_of(const State& state) {
  return state.clock.hour == Hour::night ? 1 : 0;
}

}  // namespace

struct Town::Parts {
  Parts(const gfx::Models& models, const TownLook& look, const Board& board, const Clock& clock)
      : kit(models),
        site(board, look.theme_of(board)),
        scenery(site, kit, look, clock),
        gearworks(site, kit, look, clock.hour),
        waymarks(site, kit) {}

  townscape::Kit kit;
  townscape::Site site;
  townscape::Scenery scenery;
  townscape::Gearworks gearworks;
  townscape::Waymarks waymarks;
};

Town::Town(const Setting& setting, const TownLook& look, gfx::Particles& particles, const State& state)
    : setting_(setting),
      look_(look),
      particles_(particles),
      board_(state.board),
      darkness_(darkness_of(state)),
      parts_(std::make_unique<Parts>(setting.assets.models, look, board_, state.clock)) {}

Town::~Town() = default;

void Town::update(const Instant& instant, float seconds) {
  const State& state = instant.now;
  darkness_ = core::approach(darkness_, darkness_of(state), seconds / look_.dusk_seconds);
  Parts& town = *parts_;
  town.scenery.update(state.clock, darkness_, particles_, seconds);
  town.gearworks.update(state, seconds);
  town.waymarks.update(state, seconds);
  const Vec3 air = lifted(board_[state.mover().place].at, 1.5F);
  particles_.stream(darkness_ < 0.5F ? "petal" : "firefly", air, 7, seconds);
  play_ambience(state);
}

void Town::play_ambience(const State& state) const {
  audio::Player& audio = setting_.stage.audio;
  const Parts& town = *parts_;
  const Vec2 mover = board_[state.mover().place].at;
  const float inland = town.site.outline.waterline(mover.x) - mover.y;
  audio.loop("sea_wash", {.gain = core::mix(1.0F, 0.25F, core::smoothstep(4, 35, inland))});
  if (darkness_ > 0) audio.loop("crickets", {.gain = darkness_});
  if (const float haste = town.gearworks.haste(); haste > 0) audio.loop("gear_grind", {.gain = haste});
}

gfx::Lighting Town::lighting() const {
  const auto named = [&](int hour) { return setting_.assets.look.lighting(look_.light[hour]); };
  gfx::Lighting light = darkness_ < 0.5F ? blend(named(0), named(1), core::smoothstep(0, 0.42F, darkness_))
                                         : blend(named(1), named(2), core::smoothstep(0.58F, 1, darkness_));
  light.fog_depth = look_.fog_depth;
  return light;
}

void Town::draw(gfx::Scene& scene) const {
  const Parts& town = *parts_;
  town.waymarks.draw(scene, darkness_);
  town.gearworks.draw(scene);
  town.scenery.draw(scene, darkness_);
}

Vec3 Town::ground(Vec2 point) const {
  using townscape::space_radius;
  float raised = 0;
  const auto step_up = [&](Vec2 centre) {
    if (!core::within(point, centre, space_radius + 0.2F)) return;
    raised = std::max(
        raised, core::smoothstep(space_radius + 0.2F, space_radius - 0.1F, core::distance(point, centre)));
  };
  for (const Node& node : board_.places) {
    if (is_space(node.kind) || node.kind == Kind::start || node.kind == Kind::plate) step_up(node.at);
    if (node.star_site) step_up(node.keeper);
  }
  return lifted(point, raised * townscape::space_height);
}

}  // namespace party
