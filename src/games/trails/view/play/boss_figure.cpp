#include "games/trails/view/play/boss_figure.hpp"

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/play/strokes.hpp"

namespace trails {
namespace {

constexpr float flinch_seconds = 0.9F;

// Whether the mark has been set for something that is still to come.
bool mark_matters(const Phase& phase, int present) {
  const auto count = static_cast<int>(phase.moves.size());
  for (int ahead = 0; ahead < count; ++ahead) {
    const BossMove& move = phase.moves[(present + ahead) % count];
    if (ahead > 0 && move.aims) return false;
    if (move.to_mark || (ahead > 0 && std::ranges::any_of(move.throws, &Throw::at_mark))) return true;
  }
  return false;
}

// Where a beaten boss lies: on the floor, behind Pip's path and clear of the exit.
Vec3 resting_place(const Glimpse& now) {
  constexpr float clearance = 2.6F;
  Vec2 at = now.boss();
  const float lamp = foot_of(exit_near(now.layout, at)).x;
  if (std::abs(at.x - lamp) < clearance) at.x = lamp + (at.x < lamp ? -clearance : clearance);
  return {at.x, floor_under(now.layout, at + Vec2(0, 0.5F)).value_or(at.y), -1.1F};
}

struct Impact {
  Vec2 at;
  float seconds;  // from now
};

// Where a missile comes down, if it does so soon.
std::optional<Impact> impact_of(const Layout& layout, const Throw& thrown, Missile missile) {
  constexpr Tick foresight = 150;
  if (thrown.gravity <= 0 && thrown.speed.y >= 0) return std::nullopt;
  Point last = place_of(thrown, missile);
  for (Tick ticks = 1; ticks < foresight; ++ticks) {
    ++missile.age;
    const Point at = place_of(thrown, missile);
    const Cell cell = cell_of(at);
    const bool enters = at.y < last.y && !is_firm(layout.tile({cell.x, cell_of(last.y)}).part);
    if (enters && is_firm(layout.tile(cell).part))
      return Impact{{to_metres(at).x, core::to_float(cell.y + 1)}, core::to_seconds(ticks)};
    last = at;
  }
  return std::nullopt;
}

}  // namespace

bool is_dazed(const Glimpse& now) {
  const BossMove* move = boss_move(now.layout, now.life);
  return move != nullptr && move->deed == Deed::dazed;
}

BossFigure::BossFigure(const ui::Assets& assets, const PlayLook& look, const Boss& boss)
    : assets_(assets), look_(look), boss_(boss), own_(entry_or_other(look.bosses, boss.look)) {}

void BossFigure::witness(const Event& event) {
  if (event.kind == EventKind::boss_hit || event.kind == EventKind::boss_beaten) hurt_for_ = jolted_for_ = 0;
  if (event.kind == EventKind::glanced_off) jolted_for_ = 0.1F;
  if (event.kind == EventKind::restarted) hurt_for_ = 60;
}

const gfx::Model& BossFigure::form(const Glimpse& now) const {
  const gfx::Model& model = assets_.models[own_.model];
  return boss_stands(now.layout, now.life) ? model : freed_form(assets_.models, model);
}

void BossFigure::advance(const Glimpse& now, float seconds) {
  const gfx::Model& model = form(now);
  const BossMove* move = boss_move(now.layout, now.life);
  hurt_for_ += seconds;
  jolted_for_ += seconds;
  side_ = core::approach(side_, core::to_float(now.life.fight.facing), seconds * 10);
  if (move == nullptr) {
    const std::string_view after = boss_stands(now.layout, now.life) ? "wait" : "fallen";
    return animator_.play(model, hurt_for_ < flinch_seconds ? "flinch" : after, seconds);
  }
  const std::string_view name = core::name_of(move->deed);
  const gfx::Clip* clip = model.clip(name);
  if (clip == nullptr || clip->loop) return animator_.play(model, name, seconds);
  // A wind-up or a leap fills its move. Anything else is over as soon as it can be.
  const bool fills = move->deed == Deed::wind_up || move->deed == Deed::leap;
  const float length = fills ? move->seconds : std::min(move->seconds, clip->seconds);
  animator_.scrub(model, name, seconds, core::saturate(now.seconds(now.life.fight.age) / length));
}

void BossFigure::draw_marker(gfx::Scene& scene, Vec2 at, float width, float urgency) const {
  const Pen pen{scene.signs};
  const Color color = look_.danger.faded(0.75F + 0.25F * urgency);
  const Vec2 half{width / 2, 0};
  pen.shaft(at, at + Vec2(0, 1.2F + 1.4F * urgency), width, color.faded(0.55F), color.faded(0));
  pen.line(at - half, at + half, 0.2F, color);
  pen.line(at - half, at + half, 0.06F, gfx::white);
  const Vec2 tip = at + Vec2(0, 0.3F + 0.2F * throb(scene.seconds(), 3));
  pen.arrowhead(tip - Vec2(0, 0.09F), {0, -1}, 0.56F, gfx::white);
  pen.arrowhead(tip, {0, -1}, 0.4F, color);
}

void BossFigure::draw_missile(gfx::Scene& scene, const Glimpse& now, const Missile& missile) const {
  const Throw& thrown = throw_of(boss_, now.life.fight, missile);
  const MissileLook& own = entry_or_other(look_.missiles, thrown.look);
  Missile earlier = missile;
  earlier.age = std::max(missile.age - 1, 0);
  const Vec2 at = now.between(place_of(thrown, earlier), place_of(thrown, missile));
  const float age = std::max(now.seconds(missile.age), 0.0F);
  const float flown = std::max(age - thrown.warning, 0.0F);
  const Vec2 speed{thrown.speed.x * core::to_float(missile.facing), thrown.speed.y - thrown.gravity * flown};
  const bool hangs = age < thrown.warning;
  const float size = thrown.size * (hangs ? 0.5F + 0.5F * age / thrown.warning : 1);
  const float roll = own.points ? std::atan2(speed.y, std::abs(speed.x)) : -age * own.spin * core::tau;
  const gfx::Model& model = assets_.models[own.model];
  scene.add(model, gfx::transform({at, 0.1F}, {0, speed.x < 0 ? core::pi : 0, roll}, Vec3(size)),
            {.flash = gfx::white.faded(hangs ? 0.45F : 0), .rim = 1}, gfx::pose_at(model, "idle", age));
  const Pen pen{scene.sparks, -0.2F};
  pen.glow(at, size * 1.1F, own.glow);
  if (hangs) {
    pen.ring(at, thrown.size * (1.3F - 0.7F * age / thrown.warning), 0.07F, look_.danger);
    pen.arrowhead(at + core::unit(speed) * (thrown.size + 0.5F), core::unit(speed), 0.35F, look_.danger);
  } else {
    pen.line(at - speed * std::min(flown, 0.12F), at, size * 0.55F, own.glow.faded(0), own.glow);
  }
  if (const auto impact = impact_of(now.layout, thrown, missile))
    draw_marker(scene, impact->at, thrown.size + 0.3F, core::smoothstep(1.2F, 0, impact->seconds));
}

// Arrows run the way that the charge after this wind-up will take.
void BossFigure::draw_run_up(gfx::Scene& scene, const Glimpse& now) const {
  constexpr float spacing = 1.5F;
  const Fight& fight = now.life.fight;
  const std::vector<BossMove>& moves = boss_.phases[fight.phase].moves;
  const BossMove& next = moves[(static_cast<std::size_t>(fight.move) + 1) % moves.size()];
  if (next.deed != Deed::charge || next.aims) return;
  Point goal = next.to ? now.layout.feet_at(*next.to) : fight.at;
  if (next.to_mark) goal.x = fight.mark;
  const Vec2 span = to_metres(goal - fight.at);
  const int arrows = core::floor_to_int(core::length(span) / spacing);
  for (int arrow = 1; arrow <= arrows; ++arrow) {
    const float share = core::to_float(arrow) / core::to_float(arrows);
    const Vec2 lift{0, boss_.size.y / 3 + 4 * next.arc * share * (1 - share)};
    const float pulse = throb(scene.seconds() - core::to_float(arrow) * 0.05F, 2);
    Pen{scene.signs}.arrowhead(now.boss() + span * share + lift, core::unit(span), 0.45F,
                               look_.danger.faded(0.35F + 0.55F * pulse));
  }
}

// Stars circle its head, under an arrow and a bar of the time that is left.
void BossFigure::draw_invitation(gfx::Scene& scene, const Glimpse& now, const BossMove& move) const {
  constexpr int stars = 4;
  const Vec2 crown = now.boss() + Vec2(0, boss_.size.y);
  const Pen pen{scene.signs};
  const Color gold = look_.weak_spot;
  Pen{scene.sparks, -0.6F}.glow(crown, boss_.size.x * 0.8F, gold.faded(0.6F));
  for (int star = 0; star < stars; ++star) {
    const Vec2 round = core::direction(scene.seconds() * 4 + core::tau * core::to_float(star) / stars);
    pen.disc(crown + round * Vec2(boss_.size.x * 0.35F, 0.14F), 0.14F - 0.04F * round.y, gold, 4);
  }
  const Vec2 tip = crown + Vec2(0, 0.35F + 0.3F * throb(scene.seconds(), 2.5F));
  pen.arrowhead(tip - Vec2(0, 0.1F), {0, -1}, 0.8F, gfx::black.faded(0.5F));
  pen.arrowhead(tip, {0, -1}, 0.62F, gold);
  const Vec2 bar = crown + Vec2(0, 1.55F);
  const Vec2 half{0.9F * core::saturate(1 - now.seconds(now.life.fight.age) / move.seconds), 0};
  pen.line(bar - Vec2(0.95F, 0), bar + Vec2(0.95F, 0), 0.2F, gfx::black.faded(0.5F));
  pen.line(bar - half, bar + half, 0.11F, gold);
}

void BossFigure::draw(gfx::Scene& scene, const Glimpse& now, float flashes) const {
  const Fight& fight = now.life.fight;
  const BossMove* move = boss_move(now.layout, now.life);
  const bool stands = boss_stands(now.layout, now.life);
  // Without its blight it is only half the size.
  const float freed = stands ? 0 : core::smoothstep(0.3F, flinch_seconds, hurt_for_);
  const float scale = boss_.size.y / own_.height * (1 - freed / 2);
  const float jolt = 0.25F * std::cos(jolted_for_ * 20) * core::smoothstep(0.5F, 0, jolted_for_);
  const bool winds_up = move != nullptr && move->deed == Deed::wind_up;
  const Color flash = winds_up ? look_.danger.faded(core::mix(0.15F, 0.3F * throb(now.beat(), 5), flashes))
                               : gfx::white.faded(core::smoothstep(0.4F, 0, hurt_for_) * 0.9F * flashes);
  Vec3 at{now.boss(), -boss_.size.x / 5};
  if (!stands) at = core::mix(at, resting_place(now), freed);
  const gfx::Model& model = form(now);
  const gfx::Mat4 where = gfx::transform(at, {0, side_ * core::radians(own_.turn), 0},
                                         Vec3(1 + jolt / 2, 1 - jolt, 1 + jolt / 2) * scale);
  scene.add(model, where, {.flash = flash, .rim = 1}, animator_.pose());
  if (stands) scene.add_lamps(model, where);
  if (move == nullptr) return;

  for (const Missile& missile : fight.missiles) draw_missile(scene, now, missile);
  if (winds_up) draw_run_up(scene, now);
  if (move->deed == Deed::dazed) return draw_invitation(scene, now, *move);
  if (!mark_matters(boss_.phases[fight.phase], fight.move) && move->deed != Deed::leap) return;
  const bool goes = move->to_mark || move->deed == Deed::leap;
  const Vec2 goal = to_metres(goes ? fight.to : Point(fight.mark, now.layout.feet_at(boss_.home).y));
  if (const auto floor = floor_under(now.layout, goal + Vec2(0, 0.5F)))
    draw_marker(scene, {goal.x, *floor}, boss_.size.x,
                goes ? core::saturate(now.seconds(fight.age) / move->seconds) : 0);
}

}  // namespace trails
