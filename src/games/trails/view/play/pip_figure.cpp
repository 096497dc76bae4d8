#include "games/trails/view/play/pip_figure.hpp"

#include "games/trails/view/play/strokes.hpp"

namespace trails {
namespace {

constexpr float bursting_seconds = 0.1F;
constexpr float forming_seconds = 0.2F;

// The renderer draws every model opaque, so this paints the faces that look at the camera, the farthest
// first. `tones` are for the model's dark colours and its light ones.
void paint_see_through(gfx::Paint& paint, const gfx::Model& model, const gfx::Mat4& where,
                       const gfx::Pose& pose, const std::array<gfx::Color, 2>& tones) {
  using Face = std::array<gfx::Paint::Point, 3>;
  gfx::JointMatrices joints;
  gfx::solve(model, pose, joints);
  const gfx::Mesh& mesh = *model.mesh;
  std::vector<Face> faces;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    Face face{};
    for (std::size_t corner = 0; corner < face.size(); ++corner) {
      const gfx::Vertex& vertex = mesh.vertices[mesh.indices[first + corner]];
      const float lightness = core::smoothstep(60, 220, core::to_float(vertex.color[1]));
      face[corner] = {gfx::apply(where, gfx::apply(joints[vertex.bone], vertex.position)),
                      gfx::premultiplied(blend(tones[0], tones[1], lightness))};
    }
    if (glm::cross(face[1].position - face[0].position, face[2].position - face[0].position).z > 0)
      faces.push_back(face);
  }
  std::ranges::sort(faces, {}, [](const Face& face) {
    return face[0].position.z + face[1].position.z + face[2].position.z;
  });
  for (const auto& [a, b, c] : faces) paint.quad(a, b, c, c);
}

}  // namespace

bool is_skidding(const Pip& pip, const Tuning& tuning) {
  return pip.grounded && pip.speed.x * pip.facing < -tuning.run / 8;
}

void PipFigure::witness(const Event& event) {
  switch (event.kind) {
    case EventKind::wisp_jumped:
    case EventKind::sprang: flipped_ = 0; [[fallthrough]];
    case EventKind::jumped:
    case EventKind::wall_jumped:
    case EventKind::bounced: stretch_ = look_.stretch; return;
    case EventKind::landed:
      landed_ = 0;
      flipped_ = 60;
      stretch_ =
          -look_.squash * core::saturate(core::to_float(event.amount) / core::to_float(tuning_.fastest_fall));
      return;
    case EventKind::bumped: stretch_ = -look_.squash / 2; return;
    case EventKind::respawned:
    case EventKind::restarted:
    case EventKind::travelled:
      formed_ = stirred_ = 0;
      flipped_ = 60;
      return;
    default: return;
  }
}

bool PipFigure::is_within(std::string_view clip, float since) const {
  const gfx::Clip* found = model_.clip(clip);
  return found != nullptr && since < found->seconds;
}

void PipFigure::animate(const Pip& pip, float seconds) {
  constexpr float dozes_after = 20;
  const float pace = core::to_float(std::abs(pip.speed.x)) / core::to_float(tuning_.run);
  stirred_ = pip.grounded && pace == 0 ? stirred_ + seconds : 0;
  if (pip.sliding) return animator_.play(model_, "wall_slide", seconds);
  if (!pip.grounded) {
    return animator_.play(model_,
                          is_within("flip", flipped_) ? "flip"
                          : pip.speed.y > 0           ? "jump"
                                                      : "fall",
                          seconds);
  }
  if (is_skidding(pip, tuning_)) return animator_.play(model_, "skid", seconds);
  if (pace == 0) {
    return animator_.play(model_,
                          is_within("land", landed_) ? "land"
                          : stirred_ > dozes_after   ? "sleep"
                                                     : "idle",
                          seconds);
  }
  if (pace < 0.3F) return animator_.play(model_, "walk", seconds);
  const gfx::Clip* run = model_.clip("run");
  const float rounds = std::abs(to_metres(pip.speed).x) * core::ticks_per_second / look_.stride;
  animator_.play(model_, "run", seconds, run != nullptr ? rounds * run->seconds : 1);
}

// The rules stop where the exit is touched. Pip drops to its foot, lights it and cheers.
void PipFigure::celebrate(const Glimpse& now, float seconds) {
  constexpr float gravity = 70;
  constexpr float arms_length = 0.95F;
  const Vec2 stopped = now.pip();
  const Vec2 lamp = foot_of(exit_near(now.layout, stopped));
  const float side = stopped.x <= lamp.x ? 1 : -1;
  const Vec2 beside{lamp.x - side * arms_length, lamp.y};
  const bool has_floor = floor_under(now.layout, beside + Vec2(0, 0.5F)) == lamp.y;
  if (ended_ <= seconds) feet_ = stopped;
  falling_ = feet_.y != lamp.y ? falling_ + gravity * seconds : 0;
  feet_ = {core::approach(feet_.x, has_floor ? beside.x : lamp.x - side * 0.3F, 4 * seconds),
           core::approach(feet_.y, lamp.y, (8 + falling_) * seconds)};
  const bool lights = is_within("light", ended_);
  side_ = core::approach(side_, side * (lights ? 1 : 0.3F), seconds * 8);
  lean_ = 0;
  animator_.play(model_, lights ? "light" : "cheer", seconds);
}

void PipFigure::advance(const Glimpse& now, float seconds) {
  const Pip& pip = now.life.pip;
  for (float* since : {&flipped_, &landed_, &formed_}) *since += seconds;
  ended_ = now.life.fate == Fate::alive ? 0 : ended_ + seconds;
  const bool plunges = now.life.fate == Fate::alive && pip.speed.y <= -tuning_.fastest_fall;
  gfx::ease(stretch_, plunges ? look_.stretch / 2 : 0, seconds, 0.06F);
  if (now.life.fate == Fate::finished) return celebrate(now, seconds);
  feet_ = now.pip();
  if (now.life.fate == Fate::dead) return animator_.play(model_, "die", seconds);
  side_ = core::approach(side_, core::to_float(pip.sliding ? pip.wall : pip.facing), seconds * 22);
  const float pace = std::clamp(core::to_float(pip.speed.x) / core::to_float(tuning_.run), -1.5F, 1.5F);
  gfx::ease(lean_, pip.grounded ? 0 : -0.12F * pace, seconds, 0.05F);
  animate(pip, seconds);
}

gfx::Mat4 PipFigure::stance(float depth, float size) const {
  const float girth = 1 / std::sqrt(1 + stretch_);
  const Vec2 feet = core::mix(middle(), feet_, std::min(size, 1.0F));
  return gfx::transform({feet, depth}, {0, 0, lean_}, Vec3(girth, 1 + stretch_, girth) * size) *
         gfx::placed({}, side_ * core::radians(look_.turn));
}

// Its size: it swells and is gone at a death, and springs back at the checkpoint.
float PipFigure::presence(const Glimpse& now) const {
  if (now.life.fate == Fate::dead) return ended_ < bursting_seconds ? 1 + 2 * ended_ : 0;
  return popped(0.15F + formed_ / forming_seconds);
}

// A ring of the lantern's sparks flies apart at a death, and together again after it.
void PipFigure::draw_sparks(gfx::Scene& scene, const Glimpse& now) const {
  constexpr int sparks = 8;
  const bool dead = now.life.fate == Fate::dead;
  const float apart = dead ? ended_ / core::to_seconds(tuning_.respawn) : 1 - formed_ / forming_seconds;
  if (apart <= 0 || apart >= 1) return;
  const Pen pen{scene.signs};
  const float radius = dead ? 2.1F * std::sqrt(apart) : 1.4F * apart;
  const Vec2 centre{middle().x, std::max(middle().y, 0.2F)};
  for (int spark = 0; spark < sparks; ++spark) {
    const Vec2 at =
        centre + core::direction(apart * 1.2F + core::tau * core::to_float(spark) / sparks) * radius;
    const float size = 0.24F * core::smoothstep(1.05F, 0.5F, apart);
    pen.disc(at, size, look_.lantern);
    pen.disc(at, size * 0.55F, gfx::white, 6);
  }
}

void PipFigure::draw(gfx::Scene& scene, const Glimpse& now, bool dark) const {
  const float size = presence(now);
  const Tile& around = now.layout.tile(cell_of(to_point(middle())));
  const bool covered = around.part == Part::veil || is_solid(now.layout, now.life, around);
  const float pale = now.life.fate == Fate::dead ? 0.8F : core::smoothstep(forming_seconds, 0, formed_);
  if (size > 0) {
    scene.add(
        model_, stance(0, size),
        {.layer = covered ? gfx::Layer::hero : gfx::Layer::solid, .flash = gfx::white.faded(pale), .rim = 1},
        animator_.pose());
  }
  const float flicker = 1 + 0.04F * std::sin(scene.seconds() * 11) + 0.03F * std::sin(scene.seconds() * 17);
  const int hour = dark ? 1 : 0;
  scene.add_light({{middle() + Vec2(side_ * 0.3F, 0.4F), 1.6F},
                   look_.reach[hour],
                   look_.lantern.linear() * (look_.strength[hour] * flicker)});
  if (size > 0)
    Pen{scene.sparks, -0.45F}.glow(middle(), (dark ? 2.4F : 1.2F) * flicker, look_.lantern.faded(0.3F));
  draw_sparks(scene, now);
}

void PipFigure::draw_as_ghost(gfx::Scene& scene, const Glimpse& now) const {
  constexpr float behind = -0.55F;
  const float size = presence(now) * core::smoothstep(0.6F, 0.3F, ended_);
  if (size <= 0) return;
  paint_see_through(scene.sparks, model_, stance(behind, size), animator_.pose(), look_.ghost);
}

}  // namespace trails
