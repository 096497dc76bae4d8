#include "games/trails/view/play/coach.hpp"

namespace trails {
namespace {

constexpr float lesson_height = 48;
constexpr int cells_of_notice = 4;
constexpr float hesitation = 3;  // seconds

// How high the first wall ahead of Pip is, in cells. A gap or a hazard counts as 1, and a clear way as 0.
int hurdle_ahead(const Layout& layout, const Pip& pip) {
  constexpr int tallest = 6;
  Cell cell = cell_of(pip.at);
  for (int step = 0; step < cells_of_notice; ++step) {
    cell.x += pip.facing;
    if (cell.x < 0 || cell.x >= layout.size.x) return 0;
    int height = 0;
    while (height < tallest && is_firm(layout.tile(cell + Cell(0, height)).part)) ++height;
    if (height > 0) return height;
    const Part below = layout.tile(cell - Cell(0, 1)).part;
    if (layout.tile(cell).part == Part::spikes || below == Part::air || below == Part::spikes ||
        below == Part::bog)
      return 1;
  }
  return 0;
}

bool has_springy_enemy_near(const Layout& layout, const Life& life) {
  constexpr float notice = 6;
  for (ThingId id = 0; id < std::ssize(layout.things); ++id) {
    const Part part = layout.things[id].part;
    if (part != Part::beetle && part != Part::moth && part != Part::hopper) continue;
    const Pose pose = pose_of(layout, life, id);
    if (pose.act != Act::absent && core::within(to_metres(pose.at), to_metres(life.pip.at), notice))
      return true;
  }
  return false;
}

}  // namespace

bool stands_on_ledge(const Layout& layout, const Pip& pip) {
  return pip.grounded && layout.tile(cell_of(pip.at - Point(0, 1))).part == Part::ledge;
}

Coach::Coach(const Setting& setting) : setting_(setting), tutor_(setting.stage, lesson_height) {}

void Coach::learn(std::string_view id) {
  done_.insert(id);
  tutor_.learn(id);
}

void Coach::witness(const Event& event) {
  switch (event.kind) {
    case EventKind::jumped: return learn("jump");
    case EventKind::wall_jumped: return learn("wall_jump");
    case EventKind::bounced: return learn("bounce");
    case EventKind::wisp_jumped: return learn("wisp");
    case EventKind::restarted: return learn("restart");
    default: return;
  }
}

void Coach::notice_deeds(const Layout& layout, const Attempt& attempt) {
  constexpr Span high_jump = 2600;
  const Pip& pip = attempt.life.pip;
  if (std::abs(pip.at.x - layout.things[layout.start].home.x) > 2 * cell_size) learn("run");
  if (pip.grounded) stood_at_ = pip.at.y;
  if (tutor_.has_shown("jump_higher") && pip.at.y - stood_at_ > high_jump) learn("jump_higher");
  const bool over_ledge = layout.tile(cell_of(Point(pip.at.x, stood_at_ - 1))).part == Part::ledge;
  if (on_ledge_ && over_ledge && pip.at.y < stood_at_) learn("drop");
  on_ledge_ = stands_on_ledge(layout, pip);
  const bool stands = attempt.clock > 0 && pip.grounded && pip.speed.x == 0;
  stood_for_ = stands ? stood_for_ + setting_.ui().seconds() : 0;
  if (stands && setting_.stage.seating.controls(0).held("move_up")) learn("peek");
}

// The most pressing that is still to be learnt, or none.
std::string_view Coach::lesson_for(const Layout& layout, const Attempt& attempt) const {
  const Pip& pip = attempt.life.pip;
  const int hurdle = pip.grounded ? hurdle_ahead(layout, pip) : 0;
  const auto wanted = [&](std::string_view id) { return !tutor_.knows(id) && !done_.contains(id); };
  if (wanted("run")) return "run";
  if (wanted("jump") && hurdle > 0) return "jump";
  if (wanted("wisp") && pip.spare_jump) return "wisp";
  if (wanted("wall_jump") && (pip.sliding || hurdle > 3)) return "wall_jump";
  if (wanted("jump_higher") && (hurdle == 2 || hurdle == 3)) return "jump_higher";
  if (wanted("bounce") && has_springy_enemy_near(layout, attempt.life)) return "bounce";
  if (wanted("drop") && stands_on_ledge(layout, pip) && pip.speed.x == 0) return "drop";
  if (wanted("peek") && stood_for_ > hesitation && !layout.boss && !setting_.stage.seating.by_touch(0))
    return "peek";
  const bool just_back = attempt.deaths >= 2 && attempt.life.beat < 2 * core::ticks_per_second;
  return wanted("restart") && just_back && !layout.boss ? "restart" : "";
}

std::string_view Coach::teach(const Layout& layout, const Attempt& attempt) {
  constexpr float time_to_read = 1.5F;
  lingering_ -= setting_.ui().seconds();
  if (const std::string_view due = lesson_for(layout, attempt); !due.empty()) {
    showing_ = due;
    lingering_ = time_to_read;
  }
  if (lingering_ <= 0 || done_.contains(showing_)) return {};
  const ui::Seating& seating = setting_.stage.seating;
  if (showing_ == "run")
    return tutor_.show(showing_, seating.shown(0, {"move_left", "move_right"})) ? "move_right" : "";
  if (showing_ == "peek")
    return tutor_.show(showing_, seating.shown(0, {"move_up", "move_down"})) ? "move_up" : "";
  const std::string_view action = showing_ == "drop"      ? "move_down"
                                  : showing_ == "restart" ? "restart"
                                                          : "jump";
  return tutor_.show(showing_, seating.shown(0, {action})) ? action : "";
}

}  // namespace trails
