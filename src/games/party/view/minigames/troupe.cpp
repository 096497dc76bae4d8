#include "games/party/view/minigames/troupe.hpp"

namespace party {

Stance stance_of(const Runner& before, const Runner& now, float share) {
  // No runner covers this much in a tick: it has been put somewhere new.
  const float along = core::within(before.at, now.at, 1) ? share : 1;
  Stance stance{.at = core::mix(lifted(before.at, before.height), lifted(now.at, now.height), along),
                .facing = now.facing};
  const float speed = core::length(now.velocity);
  if (now.dazed > 0) {
    stance.clip = now.grounded() ? "dizzy" : "fall";
  } else if (!now.grounded()) {
    stance.clip = "jump";
  } else if (speed > 0.5F) {
    stance.clip = "run";
    stance.speed = std::clamp(speed / 5, 0.6F, 1.5F);
  }
  return stance;
}

void Troupe::attend(const State& state, float seconds) {
  const Contest& contest = *state.contest;
  for (const Seat seat : all_seats) {
    Member& member = members_[seat];
    member.model = &setting_.model(setting_.character(state, seat).model);
    member.person = state.players[seat].person;
    member.reaction = contest.phase < Phase::whistle ? "" : wins(contest.round, seat) ? "dance" : "sulk";
    member.unshown += seconds;
  }
}

gfx::Mat4 Troupe::show(gfx::Scene& scene, Seat seat, Stance stance) {
  Member& member = members_[seat];
  if (stance.reacts && !member.reaction.empty()) {
    stance.clip = member.reaction;
    stance.facing = {0, 1};
    stance.speed = 1;
    stance.phase.reset();
  }
  const float seconds = std::exchange(member.unshown, 0);
  if (stance.phase) {
    member.animator.scrub(*member.model, stance.clip, seconds, *stance.phase);
  } else {
    member.animator.play(*member.model, stance.clip, seconds, stance.speed);
  }
  const float wanted = gfx::yaw_towards(stance.facing);
  const float yaw = member.yaw.value_or(wanted);
  member.yaw = yaw + core::wrap_angle(wanted - yaw) * gfx::damping(seconds, 0.03F);

  const gfx::Mat4 where = gfx::placed(stance.at, *member.yaw, stance.scale);
  scene.add(*member.model, where,
            {.flash = stance.flash, .brightness = 1 + 0.3F * scene.lighting().lamps, .rim = 0.6F},
            member.animator.pose());
  mark(scene, seat, stance);
  member.stance = stance;
  return where * gfx::socket_of(*member.model, member.animator.pose(), "grip");
}

void Troupe::point_out(const Round& round, const gfx::Viewpoint& viewpoint) const {
  constexpr float size = 24;
  ui::Ui& ui = setting_.stage.ui;
  const bool alone = std::ranges::count_if(members_, &Member::person) == 1;
  for (const Seat seat : all_seats) {
    const std::optional<Stance>& stance = members_[seat].stance;
    if (!person(seat) || !round.plays(seat) || !stance) continue;
    const Vec2 feet = viewpoint.to_screen(stance->at);
    const Vec2 badge = viewpoint.to_screen(stance->at + Vec3(0, stance->badge_height * stance->scale, 0));
    // From above, unless the count would cover it there. Then from the outer side, if that has room.
    const bool above = badge.y > viewpoint.screen.y * 0.5F;
    const float across = feet.x / viewpoint.screen.x - 0.5F;
    const Vec2 way = above ? Vec2(0, 1) : Vec2((across < 0) == (std::abs(across) < 0.3F) ? 1 : -1, 0);
    const Vec2 tip = (above ? badge : feet) - way * ((above ? 30.0F : 44.0F) + 3 * std::sin(ui.clock() * 7));
    const std::string words = setting_.tr(alone ? "arena.you" : "hud.person", {{"number", seat + 1}});
    const Vec2 extent{ui::text_width(ui, words, size) + size, 1.5F * size};
    const Rect tag = Rect::around(tip - way * (extent / 2.0F + 4.0F), extent.x, extent.y);
    ui.canvas.fill(tag.inset(-3), ui.theme().panel, size);
    ui::arrow(ui, tip, way, 28, ui.theme().panel);
    ui::arrow(ui, tip - way * 2.0F, way, 20, color(seat));
    ui.canvas.fill(tag, color(seat), 0.75F * size);
    ui::label(ui, tag, words, {.size = size, .color = ui.theme().well, .align = ui::Align::centre});
  }
}

void Troupe::mark(gfx::Scene& scene, Seat seat, const Stance& stance) const {
  if (stance.ring) {
    const Vec3 under{stance.at.x, stance.floor + 0.04F, stance.at.z};
    const gfx::Rgba paint = gfx::premultiplied(color(seat));
    const gfx::Rgba shade = gfx::premultiplied(gfx::black.faded(0.3F));
    // Sparks and not marks, which any floor that is a model would hide.
    scene.sparks.band(gfx::level_plane(under), 0, 0.48F * stance.scale, shade, shade, 16);
    scene.sparks.band(gfx::level_plane(under), 0.48F * stance.scale, 0.6F * stance.scale, paint, paint, 16);
  }
  if (!stance.badge) return;
  const float size = scene.viewpoint().camera.distance / (person(seat) ? 22.0F : 34.0F);
  const float bob = person(seat) ? 0.08F * std::sin(scene.seconds() * 5) : 0;
  const gfx::Camera& camera = scene.viewpoint().camera;
  scene.add(setting_.model(setting_.seats[seat].badge),
            gfx::transform(stance.at + Vec3(0, stance.badge_height * stance.scale + bob, 0),
                           {-camera.pitch, camera.yaw, 0}, Vec3(size)),
            {.flash = color(seat).faded(0.6F * scene.lighting().lamps)});
}

}  // namespace party
