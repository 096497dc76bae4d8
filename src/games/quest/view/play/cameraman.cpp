#include "games/quest/view/play/cameraman.hpp"

#include "games/quest/rules/travel.hpp"
#include "games/quest/view/play/director.hpp"

namespace quest {
namespace {

constexpr float longest_glide = 40;
constexpr float longest_stride = 12;  // in one frame, beyond which a hero must have been put there

bool is_clear_between(const Stage& stage, Vec3 from, Vec3 to) {
  return glm::distance(from, to) < longest_glide && glm::distance(reach_towards(stage, from, to), to) < 0.1F;
}

// How dark it has grown for a hero whom nobody is left to help up.
float swoon(const State& state, Who who) {
  const auto down_for = [&](Who each) {
    const Task& task = state.hero(each).task;
    return task.doing == Doing::fallen ? task.age : 0;
  };
  const Tick ticks = state.parted() ? down_for(who) : std::min(down_for(who), down_for(partner_of(who)));
  return core::smoothstep(0.55F, 1, core::to_float(ticks) / waking_ticks);
}

}  // namespace

void Cameraman::witness(const State& state, const Event& event) {
  const Who who = state.hero_of(seat_);
  const bool is_own =
      event.hero == who && (event.kind == EventKind::entered || event.kind == EventKind::plunged);
  displaced_ |= is_own || (event.kind == EventKind::reset && event.map == state.hero(who).map);
}

Cameraman::Take Cameraman::take_for(const Glimpse& glimpse) const {
  Take take{glimpse.now.hero_of(seat_), beat_on_show(glimpse.content, glimpse.now)};
  const Task& task = glimpse.now.hero(take.who).task;
  const bool talks = task.doing == Doing::talking || task.doing == Doing::at_counter;
  if (talks && take.beat == nullptr && !chase_.is_first_person()) take.talking_to = task.thing;
  return take;
}

// Across a border everything moves over with the hero, so that nothing shows.
void Cameraman::keep_up(const Glimpse& glimpse, Who who) {
  const Ref<Map> map = glimpse.now.hero(who).map;
  const std::optional<Vec3> shift = map_ == map ? Vec3(0)
                                    : map_      ? shift_between(glimpse.content, *map_, map)
                                                : std::nullopt;
  if (shift) {
    chase_.shift(*shift);
    for (Vec3* point : {&feet_, &left_.target, &framing_.target}) *point += *shift;
  }
  const bool has_leapt = who == take_.who && glm::distance(feet_, glimpse.feet(who)) > longest_stride;
  if (std::exchange(displaced_, false) || !shift || has_leapt) {
    chase_.take_up(glimpse, who);
    framing_ = chase_.framing();
    take_ = {who};
    glide_ = 1;
    darkness_ = map_ ? 1 : 0;
  }
  map_ = map;
  feet_ = glimpse.feet(who);
}

void Cameraman::begin(const Glimpse& glimpse, const Take& take) {
  const Take last = std::exchange(take_, take);
  const Who last_viewer = std::exchange(viewer_, take.who);
  if (take.who != last.who) chase_.take_up(glimpse, take.who);
  if (take.beat != nullptr) {
    // While the heroes are parted, both players watch the one whom the beat is about.
    const std::string_view subject = take.beat->on.empty() ? spoken(take.beat->say).speaker : take.beat->on;
    const auto is_there = [&](Who who) {
      return actor_named(glimpse.stage(who), glimpse.now, subject) != Actor{};
    };
    if (!is_there(viewer_) && is_there(partner_of(viewer_))) viewer_ = partner_of(viewer_);
    staged_ = frame_beat(glimpse, viewer_, *take.beat);
  } else if (take.talking_to != nothing) {
    staged_ = frame_talk(glimpse, take.who, framing_.yaw);
  }
  age_ = glide_ = 0;
  left_ = framing_;
  const Framing next = wanted();
  const float span = glm::distance(left_.target, next.target);
  arc_ = take.who != last.who ? std::min(1 + span * 0.25F, 5.0F) : 0;
  const bool is_same_map = glimpse.now.hero(viewer_).map == glimpse.now.hero(last_viewer).map;
  const bool is_in_reach = is_same_map && is_clear_between(glimpse.stage(viewer_), left_.target, next.target);
  if (take.beat != nullptr) {
    glide_ = 1;
  } else if (!is_in_reach) {
    // It drops in from above instead.
    left_ = {next.target, next.distance * 1.6F, next.yaw + 0.6F, next.pitch + 0.5F};
    arc_ = 0;
    // A fight on this map would go on unseen.
    if (!is_same_map) darkness_ = 0.8F;
  }
}

Framing Cameraman::wanted() const {
  if (take_.beat == nullptr && take_.talking_to == nothing) return chase_.framing();
  // It slows to a stop, however long a line is left up.
  constexpr float drifting_seconds = 8;
  const float drifted = 1 - std::exp(-age_ / drifting_seconds);
  Framing framing = staged_;
  if (take_.beat == nullptr) return framing;
  framing.yaw += core::radians(look_.drift) * drifting_seconds * (drifted - 0.3F);
  framing.distance *= 1 - 0.12F * drifted;
  return framing;
}

void Cameraman::advance(const Glimpse& glimpse, const Steering& steering, float seconds) {
  const Take take = take_for(glimpse);
  keep_up(glimpse, take.who);
  if (take.beat == nullptr && take_.beat == nullptr) viewer_ = take.who;
  if (take != take_) begin(glimpse, take);
  chase_.advance(glimpse, take.who, steering, seconds);
  age_ += seconds;
  glide_ = std::min(glide_ + seconds / look_.glide, 1.0F);
  darkness_ = std::max(darkness_ - seconds / look_.fade, swoon(glimpse.now, take.who));

  const float share = core::smoothstep(0, 1, glide_);
  const float pulled_back = arc_ * 4 * share * (1 - share);
  framing_ = blend(left_, wanted(), share);
  framing_.distance += pulled_back;
  framing_.pitch += pulled_back * 0.06F;
  framing_.distance = room_for(glimpse.stage(viewer_), framing_);
}

gfx::Camera Cameraman::camera(Vec2 screen) const {
  const float for_width = 2 * std::atan(std::tan(core::radians(look_.least_width) / 2) * screen.y / screen.x);
  const float lens =
      core::radians(look_.lens + (is_first_person() ? 10 * core::smoothstep(2, 0, framing_.distance) : 0));
  return {.target = framing_.target,
          .distance = std::max(framing_.distance, 0.01F),
          .yaw = framing_.yaw,
          .pitch = framing_.pitch,
          .lens = std::clamp(for_width, lens, core::radians(100)),
          .nearest = 0.15F};
}

}  // namespace quest
