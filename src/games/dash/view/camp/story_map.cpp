#include "games/dash/view/camp/story_map.hpp"

#include "games/dash/view/camp/tokens.hpp"

namespace dash {
namespace {

constexpr float leader_scale = 1.05F;
constexpr float boss_height = 2.8F;
constexpr float walking_pace = 1.6F;  // stages a second, and more with each that is left to go
constexpr Color locked_shade{0.4F, 0.38F, 0.5F, 0.8F};

}  // namespace

StoryMap::StoryMap(const Campsite& site, const Outing& last)
    : site_(site),
      stages_(stages_on(site.content, Shelf::story)),
      kingdom_(site, site.zones, site.look, stages_) {
  const auto played = std::ranges::find(stages_, last.stage);
  const int from = played == stages_.end() ? frontier() : static_cast<int>(played - stages_.begin());
  chosen_ = from + 1 == frontier() && next_in_story(site.content, site.progress()) ? from + 1 : from;
  walked_ = viewed_ = core::to_float(from);
  advance(0);
}

int StoryMap::frontier() const {
  const auto next = std::ranges::find(stages_, next_in_story(site_.content, site_.progress()));
  return static_cast<int>(std::min(next - stages_.begin(), std::ssize(stages_) - 1));
}

void StoryMap::choose(int index) {
  index = std::clamp(index, 0, static_cast<int>(stages_.size()) - 1);
  if (std::exchange(chosen_, index) != index) site_.ui().sound("ui_move");
}

void StoryMap::advance(float seconds) {
  clock_ += seconds;
  gfx::ease(viewed_, core::to_float(chosen_), seconds, 0.15F);
  const float goal = core::to_float(std::min(chosen_, frontier()));
  const float before = walked_;
  walked_ = core::approach(walked_, goal,
                           seconds * (walking_pace + 2 * std::max(0.0F, std::abs(goal - walked_) - 1)));
  if (core::floor_to_int(before * 2) != core::floor_to_int(walked_ * 2)) site_.ui().sound("map_step");
  const Vec3 heading = road_point(core::approach(walked_, goal, 0.05F)) - road_point(walked_);
  const float facing = walked_ == goal ? 0.3F : gfx::yaw_towards({heading.x, heading.z});
  gfx::ease_yaw(yaw_, facing, seconds, 0.05F);
  leader_.play(site_, site_.leader().forms.front().models, walked_ == goal ? "idle" : "run", seconds);
}

gfx::Viewpoint StoryMap::viewpoint() const {
  // The camera keeps to the island, and does not sway with the road.
  const float end = core::to_float(stages_.size() - 1);
  const float x = road_point(end).x * std::min(std::max(viewed_, 1.7F), end - 0.6F) / std::max(end, 1.0F);
  const ui::Ui& ui = site_.ui();
  // On a phone it comes nearer, so that each stage has room for a finger.
  const float distance = ui.phone() ? std::min(35.0F, 25 * ui.screen().h / ui::phone_room.y) : 35;
  return {{.target = {x, 0, ui.phone() ? -0.8F : -2.2F}, .distance = distance, .pitch = core::radians(34)},
          ui.screen().size()};
}

std::optional<int> StoryMap::lay_out_tags(const Rect& room) const {
  ui::Ui& ui = site_.ui();
  const gfx::Viewpoint view = viewpoint();
  std::optional<int> clicked;
  for (int index = 0; index < std::ssize(stages_); ++index) {
    const Vec2 foot = view.to_screen(road_point(core::to_float(index)));
    const bool locked = !!locked_by(site_.content, site_.progress(), stages_[index]);
    Rect tag = Rect::around(foot + Vec2(0, 26), locked ? 56 : 88, 26);
    if (!room.contains({tag.x, tag.y}) || !room.contains({tag.right(), tag.bottom()})) continue;
    const Rect target = ui.phone() ? Rect::around(foot + Vec2(0, 12), ui::finger_room, ui::finger_room)
                                   : Rect{foot.x - 44, foot.y - 56, 88, 96};
    if (ui.phone() && target.y < room.y) continue;
    if (ui.clicked(target)) clicked = index;
    const bool lit = index == chosen_ || ui.hovered(target);
    ui.canvas.fill(tag, ui.theme().panel.faded(locked ? 0.8F : 1), 13);
    ui.canvas.outline(tag.inset(-1), lit ? ui.theme().gold : ui.theme().border, 14, lit ? 3 : 2);
    if (index == chosen_ && locked)
      ui::arrow(ui, foot - Vec2(0, 72 + 4 * std::sin(clock_ * 5)), {0, 1}, 22, ui.theme().gold);
    tag = tag.inset(5, 3);
    ui::label(ui, tag.cut_left(index < 99 ? 24 : 32), std::to_string(index + 1),
              {.size = 16, .color = locked ? ui.theme().quiet : ui.theme().text, .align = ui::Align::centre});
    draw_standing(site_, tag, stages_[index]);
  }
  return clicked;
}

void StoryMap::draw_stop(gfx::Scene& scene, int index) const {
  const Ref<Stage> stage = stages_[index];
  const Vec3 at = road_point(core::to_float(index));
  if (!scene.viewpoint().sees(at, 4)) return;
  const bool won = cleared(site_.progress(), stage) != nullptr;
  const bool locked = !won && index > frontier();
  gfx::Style style{.rim = 0.3F};
  if (locked) style.flash = locked_shade;
  if (const Enemy* boss = boss_of(site_.content, site_.content.stage[stage])) {
    const gfx::Model& model = site_.model(boss->forms.front().models.front());
    const float scale = (won ? 0.7F : 1) * boss_height / std::max(model.height(), 1.0F);
    scene.add(model, gfx::placed(at + Vec3(1.4F, 0, -0.9F), -0.3F, scale),
              {.brightness = locked ? 0.6F : 1, .rim = 0.4F, .blob = 0.9F},
              gfx::pose_at(model, "idle", clock_));
  }
  if (won) style.flash = site_.theme().gold.faded(0.65F);
  // A pin makes way for the leader.
  const float size = 1.15F * core::smoothstep(0.15F, 0.5F, std::abs(walked_ - core::to_float(index)));
  const gfx::Model& pin = site_.model(site_.look.pin);
  if (size > 0)
    scene.add(pin, gfx::placed(at, 0, size), style, gfx::pose_at(pin, "idle", won || locked ? 0 : clock_));
}

void StoryMap::draw(gfx::Scene& scene) const {
  kingdom_.draw(scene, viewpoint(), viewed_, clock_);
  for (int index = 0; index < std::ssize(stages_); ++index) draw_stop(scene, index);
  const gfx::Rgba gold = gfx::premultiplied(site_.theme().gold);
  const float reach = 0.95F + 0.07F * std::sin(clock_ * 5);
  scene.marks.band(gfx::level_plane(road_point(core::to_float(chosen_)) + Vec3(0, 0.08F, 0)), reach - 0.2F,
                   reach, gold, gold, 24);
  leader_.draw(scene, gfx::placed(road_point(walked_) + Vec3(0, 0.05F, 0), yaw_, leader_scale),
               {.layer = gfx::Layer::hero, .rim = 0.4F, .blob = 0.5F}, 0.6F);
}

}  // namespace dash
