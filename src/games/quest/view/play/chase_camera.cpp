#include "games/quest/view/play/chase_camera.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/view/play/threats.hpp"

namespace quest {
namespace {

constexpr float view_change_seconds = 0.22F;
constexpr float steepest_gaze = core::radians(75);  // in first person
constexpr float highest_crane = core::radians(26);
constexpr float highest_lift = 0.65F;
constexpr float whisker = core::radians(14);
constexpr Vec2 arena_room{2, 0.8F};  // how far back and up it moves, to take in the whole of a boss
constexpr float snug = 2.4F;         // a shorter boom shows little but the hero

float yaw_behind(Vec2 facing) {
  return gfx::yaw_towards(-facing);
}

}  // namespace

float ChaseCamera::resting_pitch(const Stage& stage) const {
  return first_person_ ? 0 : core::radians(stage.layout.indoors ? look_.pitch.y : look_.pitch.x);
}

void ChaseCamera::take_up(const Glimpse& glimpse, Who who) {
  const Stage stage = glimpse.stage(who);
  const float behind = yaw_behind(glimpse.now.hero(who).body.facing);
  anchor_ = glimpse.feet(who);
  pitch_ = resting_pitch(stage);
  yaw_ = behind;
  for (const float aside : {0.0F, 0.5F, -0.5F, 1.0F, -1.0F, 1.5F, -1.5F}) {
    const Framing tried{anchor_ + Vec3(0, look_.height, 0), look_.distance, behind + aside, pitch_};
    if (!first_person_ && room_for(stage, tried) < look_.distance / 2) continue;
    yaw_ = tried.yaw;
    break;
  }
  squaring_.reset();
  left_by_hand_ = false;
  arena_ = 0;
  constexpr float long_enough_to_settle = 10;
  extend(stage, anchor_, look_.distance, long_enough_to_settle);
}

void ChaseCamera::shift(Vec3 by) {
  anchor_ += by;
  framing_.target += by;
}

void ChaseCamera::steer(const Hero& hero, const Steering& steering, float seconds) {
  if (steering.changes_view) {
    first_person_ = !first_person_;
    pitch_ = first_person_ ? 0 : core::radians(look_.pitch.x);
  }
  inside_ = core::approach(inside_, first_person_ ? 1 : 0, seconds / view_change_seconds);
  const Vec2 turn = steering.turn * (first_person_ && !steering.by_mouse ? 0.7F : 1);
  const Vec2 tilt = first_person_ ? Vec2(-steepest_gaze, steepest_gaze) : look_.tilt * core::radians(1);
  yaw_ = core::wrap_angle(yaw_ - turn.x);
  pitch_ = std::clamp(pitch_ + turn.y, tilt.x, tilt.y);
  hands_off_ = std::max(hands_off_ - seconds, 0.0F);
  if (turn != Vec2(0)) {
    hands_off_ = steering.by_mouse ? 3 : 0.7F;
    squaring_.reset();
  }
  if (!std::exchange(locking_, steering.locks) && locking_) squaring_ = yaw_behind(hero.body.facing);
  if (hero.lock != 0) squaring_.reset();
  left_by_hand_ |= turn != Vec2(0) || locking_;
}

// From whichever side of the line it is on already, so that the hero never hides the foe.
void ChaseCamera::face_foe(const Stage& stage, Vec3 line, float seconds) {
  const float range = core::length(flat(line));
  const float behind = yaw_behind(flat(line));
  const float aside =
      first_person_ ? 0 : core::radians(look_.shoulder) * core::mix(1.4F, 0.5F, core::saturate(range / 10));
  // A foe underfoot would spin it.
  const float share = gfx::damping(seconds, 0.11F) * core::smoothstep(0.3F, 1.5F, range);
  turn_to(behind + std::copysign(aside, core::wrap_angle(yaw_ - behind)), share);
  const float rise = std::atan2(line.y, std::max(range, 3.0F));
  pitch_ =
      core::mix(pitch_, resting_pitch(stage) + (first_person_ ? -rise : 0.06F - std::min(rise, 0.2F)), share);
}

// As if on a leash: running across the picture turns it, and running at it does not.
void ChaseCamera::trail(const Stage& stage, Vec2 facing, Vec2 velocity, bool by_a_bot, float seconds) {
  const float haste = core::saturate(core::length(velocity) / stage.content.tuning.run);
  if (by_a_bot) {
    const Framing behind{framing_.target, look_.distance, yaw_behind(facing), pitch_};
    if (room_for(stage, behind) > snug)
      turn_to(behind.yaw, gfx::damping(seconds * std::max(haste, 0.5F), 0.6F));
  } else {
    yaw_ -=
        glm::dot(velocity, core::perpendicular(framing_.ahead())) / look_.distance * look_.swing * seconds;
  }
  gfx::ease(pitch_, resting_pitch(stage), seconds * haste, 1.2F);
  left_by_hand_ &= haste < 0.3F;
  if (!left_by_hand_) sidle(stage, seconds);
}

// It turns no further than it must, and not into a wall.
void ChaseCamera::keep_in_view(const Stage& stage, Vec2 line, float seconds) {
  constexpr float leeway = core::radians(24);
  constexpr float radians_a_second = 1.6F;
  const float off = core::wrap_angle(yaw_behind(line) - yaw_);
  const float needed = off - std::clamp(off, -leeway, leeway);
  if (room_for(stage, {framing_.target, look_.distance, yaw_ + needed, pitch_}) < snug) return;
  const float most = radians_a_second * seconds;
  yaw_ += std::clamp(needed * gfx::damping(seconds, 0.2F), -most, most);
}

// Pinned against a wall, it slides along it towards the nearest open side.
void ChaseCamera::sidle(const Stage& stage, float seconds) {
  constexpr float radians_a_second = 2.2F;
  const auto room_at = [&](float aside) {
    return room_for(stage, {framing_.target, look_.distance, yaw_ + aside, pitch_});
  };
  const float pinned = core::smoothstep(snug, 1, room_at(0));
  if (pinned == 0) return;
  for (const float aside : {0.4F, -0.4F, 0.8F, -0.8F, 1.3F, -1.3F, 1.8F, -1.8F, 2.4F, -2.4F}) {
    if (room_at(aside) < snug + 1) continue;
    yaw_ += std::copysign(radians_a_second * pinned * seconds, aside);
    return;
  }
}

// It keeps its height through a jump, and follows only a real rise or fall.
void ChaseCamera::follow(const Hero& hero, Vec3 feet, Vec2 lead, float seconds) {
  const float share = gfx::damping(seconds, look_.half_life);
  const float level = hero.body.grounded ? feet.y : std::clamp(anchor_.y, feet.y - 0.8F, feet.y);
  anchor_ = core::mix(anchor_, lifted(flat(feet) + lead, level), share);
  anchor_.y = std::clamp(anchor_.y, feet.y - 1, feet.y + 1.2F);
}

// The boom shortens at once if it must, eases in ahead of a wall that is coming round, and lets out slowly.
void ChaseCamera::extend(const Stage& stage, Vec3 feet, float length, float seconds) {
  const Vec3 eyes = feet + Vec3(0, look_.eyes, 0);
  Framing boom{reach_towards(stage, eyes, anchor_ + Vec3(0, look_.height + arena_room.y * arena_, 0)), length,
               yaw_, pitch_};
  const Vec2 behind = flat(feet) - boom.ahead() * length;
  const float slope = std::atan2(stage.layout.land_at(behind) - stage.layout.land_at(flat(feet)), length);
  boom.pitch += std::clamp(slope * 0.7F, -0.12F, 0.5F);
  // A player who looks up wants the camera low, however short that makes the boom.
  // Nor does it rise where that gains nothing, and would only show the floor.
  const float gained = room_for(stage, {boom.target, length, yaw_, boom.pitch + highest_crane});
  const float cramped =
      pitch_ < 0 ? 0 : core::smoothstep(3.2F, 1, room_for(stage, boom)) * core::smoothstep(1, 1.8F, gained);
  gfx::ease(crane_, boom.pitch - pitch_ + cramped * highest_crane, seconds, 0.25F);
  boom.pitch = std::min(pitch_ + crane_, core::radians(look_.tilt.y));

  // From close behind it looks over the hero's head, which would otherwise fill the picture.
  const float pressed = pitch_ < 0 ? 0 : core::smoothstep(3.2F, 1.4F, room_for(stage, boom));
  gfx::ease(lift_, pressed * highest_lift, seconds, 0.15F);
  boom.target = reach_towards(stage, boom.target, boom.target + Vec3(0, lift_, 0));

  const float room = room_for(stage, boom);
  float wanted = room;
  for (const float aside : {-whisker, whisker}) {
    const float beside = room_for(stage, {boom.target, length, yaw_ + aside, boom.pitch});
    wanted = std::min(wanted, (room + beside) / 2);
  }
  length_ =
      std::min(core::mix(length_, wanted, gfx::damping(seconds, wanted < length_ ? 0.15F : 0.3F)), room);
  boom.distance = length_;
  framing_ = blend(boom, {eyes, 0, yaw_, pitch_}, core::smoothstep(0, 1, inside_));
}

void ChaseCamera::advance(const Glimpse& glimpse, Who who, const Steering& steering, float seconds) {
  const Stage stage = glimpse.stage(who);
  const Hero& hero = glimpse.now.hero(who);
  const Vec3 feet = glimpse.feet(who);
  const Vec2 velocity = core::limit_length(glimpse.velocity(who), stage.content.tuning.run * 2);
  Vec2 lead = velocity * look_.lead;
  float length = look_.distance;
  std::optional<Vec2> ahead;
  const Monster* boss = boss_against(stage, hero);
  steer(hero, steering, seconds);
  if (const Monster* foe = find_monster(stage.site, hero.lock)) {
    const float height = stage.content.monster[foe->breed].height;
    const Vec3 line = glimpse.feet(stage.site, *foe) - feet +
                      Vec3(0, height * (first_person_ ? 0.6F : 0.8F) - look_.eyes, 0);
    face_foe(stage, line, seconds);
    const Vec2 between = core::limit_length(flat(line) * 0.35F, 1.6F);
    lead += between;
    length += core::length(between) * 0.6F + std::max(height - 2, 0.0F);
    // Sideways on the stick is then a true circle round it.
    ahead = core::unit(flat(line), framing_.ahead());
  } else if (squaring_) {
    ahead = Framing{.yaw = *squaring_}.ahead();
    turn_to(*squaring_, gfx::damping(seconds, 0.055F));
    gfx::ease(pitch_, resting_pitch(stage), seconds, 0.055F);
    if (std::abs(core::wrap_angle(yaw_ - *squaring_)) < 0.01F) squaring_.reset();
  } else if (hands_off_ == 0 && !first_person_ && !locking_) {
    trail(stage, hero.body.facing, velocity, steering.by_a_bot && boss == nullptr, seconds);
    // Turning it under a running hero would bend their path.
    const float stillness = steering.by_a_bot ? 1 : core::smoothstep(3, 0.5F, core::length(velocity));
    if (boss != nullptr && !left_by_hand_)
      keep_in_view(stage, boss->body.at - flat(feet), seconds * stillness);
    else if (hero.task.doing == Doing::fallen && !glimpse.now.parted())
      keep_in_view(stage, flat(glimpse.feet(partner_of(who)) - feet), seconds);
  }
  gfx::ease(arena_, boss != nullptr ? 1.0F : 0.0F, seconds, 0.4F);
  length = std::max(length, look_.distance + arena_room.x * arena_);
  follow(hero, feet, lead, seconds);
  extend(stage, feet, length, seconds);
  bearings_ = {ahead.value_or(framing_.ahead()), hero.lock == 0 && (first_person_ || locking_)};
}

}  // namespace quest
