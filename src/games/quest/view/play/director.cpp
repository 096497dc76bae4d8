#include "games/quest/view/play/director.hpp"

#include "games/quest/rules/talking.hpp"
#include "gfx/transform.hpp"

namespace quest {
namespace {

// Well under a face, because the text takes the foot of the picture.
constexpr float chest_height = 0.78F;

// Whether a hero or a person would stand between the camera and its subject.
bool is_upstaged(const Glimpse& glimpse, const Stage& stage, const Framing& framing) {
  const Vec2 subject = flat(framing.target);
  const auto hides = [&](Vec2 at) {
    return !core::within(at, subject, 0.7F) &&
           core::within(at, core::nearest_on_segment(at, subject, flat(framing.eye())), 0.65F);
  };
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Fixture& fixture = stage.site.fixtures[thing];
    if (fixture.here && stage.kind(thing).height > 1.2F && hides(fixture.at)) return true;
  }
  const auto is_a_trunk_in_the_way = [&](const Solid& solid) {
    return solid.radius > 0 && hides(solid.centre);
  };
  return std::ranges::any_of(stage.layout.solids, is_a_trunk_in_the_way) ||
         std::ranges::any_of(glimpse.now.heroes, [&](const Hero& hero) {
           return hero.map == stage.site.map && hides(hero.body.at);
         });
}

// The first of these turns that has a clear view, or else the one with the most room.
Framing clearest(const Glimpse& glimpse, const Stage& stage, const Framing& wanted,
                 std::initializer_list<float> turns) {
  Framing best = wanted;
  float most = -1;
  for (const float turn : turns) {
    Framing tried = wanted;
    tried.yaw += core::radians(turn);
    const float merit = std::min(room_for(stage, tried) / tried.distance, 0.8F) *
                        (is_upstaged(glimpse, stage, tried) ? 0.6F : 1);
    if (merit <= most) continue;
    best = tried;
    most = merit;
  }
  return best;
}

}  // namespace

const Beat* beat_on_show(const Content& content, const State& state) {
  if (state.cinematics.empty()) return nullptr;
  const Cinematic& playing = state.cinematics.front();
  return &content.cinematic[playing.scene].beats[playing.beat];
}

Actor actor_named(const Stage& stage, const State& state, std::string_view name) {
  if (name.empty()) return {};
  if (name == "freya" || name == "benjamin") {
    const Who who = name == "freya" ? Who::freya : Who::benjamin;
    return state.hero(who).map == stage.site.map ? Actor{who} : Actor{};
  }
  for (int index = 0; index < stage.things(); ++index) {
    const Thing& thing = stage.layout.things[index].thing;
    const bool is_that_person = thing.person && stage.content.person.id(*thing.person) == name;
    if (thing.name == name || (is_that_person && stage.site.fixtures[index].here)) return {.thing = index};
  }
  return {};
}

Actor speaker_for(const Content& content, const State& state, Who who) {
  const Stage stage(content, state.site(who));
  if (const Beat* beat = beat_on_show(content, state))
    return actor_named(stage, state, spoken(beat->say).speaker);
  const Task& task = state.hero(who).task;
  if (task.doing != Doing::talking) return {};
  const std::string_view name = spoken(lines_of(content, state, who)[task.count]).speaker;
  return name.empty() ? Actor{.thing = task.thing} : actor_named(stage, state, name);
}

Framing frame_beat(const Glimpse& glimpse, Who viewer, const Beat& beat) {
  const State& state = glimpse.now;
  const Stage stage = glimpse.stage(viewer);
  const Actor subject =
      beat.on.empty() ? speaker_for(glimpse.content, state, viewer) : actor_named(stage, state, beat.on);
  const Body& body = state.hero(subject.hero.value_or(viewer)).body;
  const Body& partner = state.hero(partner_of(viewer)).body;
  Framing framing{lifted(body.at, body.y + chest_height), beat.distance, gfx::yaw_towards(body.facing),
                  core::radians(beat.pitch)};
  if (subject.thing != nothing) {
    const Fixture& fixture = stage.site.fixtures[subject.thing];
    const Placed& placed = stage.layout.things[subject.thing];
    const bool greets = placed.part == Part::person && core::within(body.at, fixture.at, audience_range);
    const Kind& kind = stage.kind(subject.thing);
    const float height =
        placed.thing.monster ? stage.content.monster[*placed.thing.monster].height : kind.height;
    framing.target = lifted(fixture.at, fixture.y + std::clamp(height * 0.4F, chest_height, 2.0F));
    if (placed.part != Part::person) framing.girth = std::max(2.0F, beat.distance - 6);
    framing.yaw = gfx::yaw_towards(greets ? body.at - fixture.at : placed.facing);
  } else if (!subject.hero && !state.parted() && core::within(body.at, partner.at, beat.distance)) {
    framing.target = core::mix(framing.target, lifted(partner.at, partner.y + chest_height), 0.5F);
  }
  // A wide shot leaves room for what towers over its subject.
  framing.target.y += std::max(beat.distance - 6, 0.0F) * 0.1F;
  if (!beat.yaw) return clearest(glimpse, stage, framing, {20, -20, 45, -45, 75, -75, 110, -110, 180});
  framing.yaw = core::radians(*beat.yaw);
  return framing;
}

Framing frame_talk(const Glimpse& glimpse, Who who, float yaw) {
  const Stage stage = glimpse.stage(who);
  const Vec3 hero = glimpse.feet(who);
  const Vec3 other = glimpse.feet(stage.site, glimpse.now.hero(who).task.thing);
  const Framing behind{core::mix(hero, other, 0.55F) + Vec3(0, chest_height, 0),
                       3.2F + glm::distance(hero, other) * 0.5F, gfx::yaw_towards(flat(hero - other)),
                       core::radians(11)};
  if (const Person* person = person_with(glimpse.content, glimpse.now, who);
      person != nullptr && person->service != Service::none) {
    // A keeper's porch is open only at the front.
    Framing front = behind;
    front.yaw = gfx::yaw_towards(stage.layout.things[glimpse.now.hero(who).task.thing].facing);
    const float aside = core::wrap_angle(behind.yaw - front.yaw) / core::radians(1);
    const float away = aside < 0 ? 1 : -1;
    return clearest(glimpse, stage, front,
                    {std::max(55 - std::abs(aside), 0.0F) * away, -50 * away, 30 * away});
  }
  const float side = core::wrap_angle(yaw - behind.yaw) < 0 ? -1 : 1;
  return clearest(glimpse, stage, behind,
                  {55 * side, -55 * side, 38 * side, -38 * side, 80 * side, -80 * side});
}

}  // namespace quest
