#include "games/quest/view/land/indoors.hpp"

#include "games/quest/view/land/daylight.hpp"
#include "games/quest/view/land/decorating.hpp"
#include "games/quest/view/land/mason.hpp"
#include "games/quest/view/land/sight.hpp"

namespace quest::land {
namespace {

constexpr int bay_cells = 5;
constexpr float joint_range = 25;
constexpr float glow_spacing = 9;

std::vector<gfx::PointLight> glows_of(const Plan& plan, const Liquid& liquid, std::span<const Cell> cells) {
  std::vector<gfx::PointLight> glows;
  for (const Cell cell : cells) {
    if (liquid.glow < 0.5F || plan.layout.tile(cell).terrain != Terrain::pool) continue;
    const Vec2 at = Layout::centre_of(cell);
    const auto is_near = [&](const gfx::PointLight& glow) {
      return core::within(flat(glow.at), at, glow_spacing);
    };
    if (std::ranges::none_of(glows, is_near))
      glows.push_back({lifted(at, 1.2F), glow_spacing + 2, liquid.shallow.linear() * 1.6F * liquid.glow});
  }
  return glows;
}

// A torch does not reach the middle of a wide room, so light comes down there.
std::optional<Vec3> shaft_of(const Plan& plan, int room) {
  constexpr float wide = 20;
  const Chamber& chamber = plan.layout.rooms[room];
  const Vec2 middle = (chamber.low + chamber.high) / 2.0F;
  const Vec2 size = chamber.high - chamber.low;
  const Cell cell = Layout::cell_at(middle);
  if (plan.map.rooms[room].dark || std::min(size.x, size.y) < wide || !plan.is_open(cell)) return {};
  return lifted(middle, std::max(plan.bottom(cell), 0.0F));
}

void draw_shaft(gfx::Scene& scene, Vec3 foot, float top, Color color) {
  constexpr float radius = 2.6F;
  scene.add_light({foot + Vec3(0, 4.5F, 0), 17, color.linear() * 1.7F});
  const Vec2 away = flat(foot - scene.viewpoint().eye);
  if (!scene.viewpoint().sees(foot, top)) return;
  const Vec3 across = lifted(core::perpendicular(core::unit(away)), 0) * radius;
  const Vec3 head = lifted(flat(foot), top);
  const float strength = 0.3F * core::smoothstep(radius, 4 * radius, core::length(away));
  const gfx::Paint::Point bright{head, gfx::premultiplied(color.faded(strength), 1)};
  for (const float side : {-1.0F, 1.0F})
    scene.sparks.quad(bright, {head + across * side * 0.4F, {}}, {foot + across * side, {}},
                      {foot, gfx::premultiplied(color.faded(strength * 0.3F), 1)});
}

// The open cell that a prop belongs to. One that stands against a wall may have its origin just inside it.
Cell cell_of(const Plan& plan, const Standing& prop) {
  const Cell cell = Layout::cell_at(flat(prop.at()));
  return plan.is_open(cell) ? cell : Layout::cell_at(flat(gfx::apply(prop.where, {0, 0, 1.1F / prop.scale})));
}

Interior build_interior(const Plan& plan, const Landscape& landscape, Figures& figures, int room) {
  const std::vector<Cell> cells = plan.cells_of(room);
  std::vector<Standing> scenery;
  for (const Scenery& prop : plan.layout.scenery) {
    const Standing standing = stand(figures[prop.model], lifted(prop.at, prop.y), prop.turn, prop.scale);
    if (plan.owner(cell_of(plan, standing)) == room) scenery.push_back(standing);
  }
  decorate(plan, landscape.hall, figures, room, scenery);

  Interior interior{.glows = glows_of(plan, landscape.water, cells), .shaft = shaft_of(plan, room)};
  const auto bay_of = [&](Cell cell) -> Bay& {
    const Cell place = (cell - Layout::cell_at(plan.layout.rooms[room].low) - 1) / bay_cells;
    return interior.bays[{place.x, place.y}];
  };
  for (const Cell cell : cells) bay_of(cell).cells.push_back(cell);
  for (const Standing& standing : scenery) bay_of(cell_of(plan, standing)).scenery.push_back(standing);
  for (auto& [place, bay] : interior.bays) {
    for (const bool plain : {false, true}) {
      Mason mason(plan, landscape, plain);
      for (const Cell cell : bay.cells) mason.build(cell);
      (plain ? bay.plain_stonework : bay.stonework) = mason.stonework();
      bay.pools = mason.pools();
    }
  }
  return interior;
}

// The room of that point, and then those up to two openings on, the nearest first.
std::vector<int> rooms_near(const Plan& plan, Vec2 at) {
  std::vector<int> rooms;
  if (const int first = plan.owner(Layout::cell_at(at)); first != nothing) rooms.push_back(first);
  for (int depth = 0; depth < 2; ++depth) {
    const std::vector<int> reached = rooms;
    for (const Plan::Opening& opening : plan.openings) {
      if (std::ranges::count(reached, opening.from) > 0 && std::ranges::count(rooms, opening.to) == 0)
        rooms.push_back(opening.to);
    }
  }
  return rooms;
}

// The cells that rays from the eye reach, since every wall goes up to the vault. From over the vault, those
// of the room that it looks down into.
class Glance {
 public:
  Glance(const Plan& plan, const gfx::Viewpoint& view, float range)
      : plan_(plan), cells_(plan.layout.tiles.size()), rooms_(plan.layout.rooms.size()) {
    const Vec2 target = flat(view.camera.target);
    if (view.eye.y < plan.eaves + 4) {
      cast_from(plan.is_open(Layout::cell_at(flat(view.eye))) ? flat(view.eye) : target, range);
      return;
    }
    const auto nearest = std::ranges::min_element(plan.layout.rooms, {}, [&](const Chamber& room) {
      return core::distance(target, (room.low + room.high) / 2.0F);
    });
    for (const Cell cell : plan.cells_of(static_cast<int>(nearest - plan.layout.rooms.begin()))) mark(cell);
  }

  bool takes_in(Cell cell) const { return cells_[plan_.index(cell)]; }
  bool takes_in(int room) const { return rooms_[room]; }

 private:
  void mark(Cell cell) {
    cells_[plan_.index(cell)] = true;
    rooms_[plan_.owner(cell)] = true;
  }

  void cast_from(Vec2 eye, float range) {
    constexpr int rays = 480;
    constexpr float stride = 0.8F;
    for (int ray = 0; ray < rays; ++ray) {
      const Vec2 way = core::direction(core::to_float(ray) * core::tau / rays);
      for (int step = 0; core::to_float(step) * stride < range; ++step) {
        const Cell cell = Layout::cell_at(eye + way * (core::to_float(step) * stride));
        if (!plan_.is_open(cell)) break;
        mark(cell);
      }
    }
  }

  const Plan& plan_;
  std::vector<bool> cells_;
  std::vector<bool> rooms_;
};

}  // namespace

Indoors::Indoors(const Content& content, const LandLook& look, Figures& figures)
    : look_(look), figures_(figures) {
  for (const Ref<Map> map : content.map.refs()) {
    if (content.map[map].is_indoors()) plans_.try_emplace(map, content.map[map]);
  }
}

const Interior& Indoors::interior(Ref<Map> map, int room) {
  return shelf.get({map, room}, [&] { return build_interior(plan(map), look_.of(map), figures_, room); });
}

bool Indoors::prepare(Ref<Map> map, Vec2 at, bool may_build) {
  std::vector<int> lacking = rooms_near(plan(map), at);
  std::erase_if(lacking, [&](int room) { return shelf.renew({map, room}); });
  if (lacking.empty() || !may_build) return false;
  interior(map, lacking.front());
  return true;
}

void Indoors::draw(Ref<Map> map, const Easel& easel) {
  const gfx::Viewpoint& view = easel.scene.viewpoint();
  const Plan& here = plan(map);
  const Glance glance(here, view, sight_range(easel.scene.lighting()));
  for (int room = 0; room < std::ssize(here.layout.rooms); ++room) {
    if (!glance.takes_in(room)) continue;
    const Interior& built = interior(map, room);
    for (const gfx::PointLight& glow : built.glows) easel.scene.add_light(glow);
    if (built.shaft) draw_shaft(easel.scene, *built.shaft, here.eaves + 3, look_.of(map).hall.trim);
    for (const auto& [place, bay] : built.bays) {
      for (const Standing& standing : bay.scenery) easel.light(standing);
      if (std::ranges::none_of(bay.cells, [&](Cell cell) { return glance.takes_in(cell); })) continue;
      for (const Standing& standing : bay.scenery) {
        const bool hangs = standing.at().y > here.eaves;
        if (hangs && view.eye.y > standing.at().y) continue;
        easel.show(standing, {.layer = hangs ? gfx::Layer::ground : gfx::Layer::solid});
      }
      if (!frames(view, bay.stonework->low, bay.stonework->high)) continue;
      const Vec3 nearest = glm::clamp(easel.focus, bay.stonework->low, bay.stonework->high);
      const bool is_near = core::within(flat(nearest), flat(easel.focus), joint_range * easel.richness);
      // As ground it is lit by each lamp even on `low`, and throws no shadow over the whole room.
      easel.add(is_near ? bay.stonework : bay.plain_stonework, gfx::Layer::ground);
      easel.add(bay.pools, gfx::Layer::water);
    }
  }
}

}  // namespace quest::land
