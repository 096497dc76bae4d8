#include "games/quest/view/land/indoors.hpp"

#include "games/quest/view/land/daylight.hpp"
#include "games/quest/view/land/dice.hpp"
#include "games/quest/view/land/mason.hpp"

namespace quest::land {
namespace {

constexpr float torch_spacing = 8.5F;
constexpr float glow_spacing = 9;

// Hangs torches and the like in one room, clear of whatever its maker has put there.
class Decorator {
 public:
  Decorator(const Plan& plan, const Hall& hall, Figures& figures, int room, std::vector<Standing>& scenery)
      : plan_(plan), hall_(hall), figures_(figures), room_(room), scenery_(scenery) {}

  // The middle one of each three faces lies between two pilasters.
  void light(Cell cell) {
    for (const Face& face : walls_of(cell)) {
      const auto is_near = [&](const Standing& other) {
        return !other.figure->model->lamps.empty() &&
               core::within(flat(other.at()), face.middle, torch_spacing);
      };
      if (face.place() % 3 == 1 && !is_near_the_dark(cell) && std::ranges::none_of(scenery_, is_near))
        hang(hall_.torch, face);
    }
  }

  void dress(Cell cell) {
    auto random = dice_at(71, cell);
    for (const Face& face : walls_of(cell)) {
      if (!hall_.hangings.empty() && face.place() % 3 == 1 && random.chance(0.7F)) {
        hang(random.pick(hall_.hangings), face);
      } else if (!hall_.litter.empty() && random.chance(0.16F)) {
        const Vec3 at = face.at(random.range(-0.5F, 0.5F), plan_.bottom(cell), 0.5F);
        const Figure& figure = figures_[random.pick(hall_.litter)];
        scenery_.push_back(stand(figure, at, random.range(0, core::tau), 0.85F));
      }
    }
    if (hall_.pendants.empty() || plan_.is_doorway(cell) || !random.chance(0.14F)) return;
    const Vec3 at = raised(Vec2(cell) * cell_side, plan_.vault(cell) + 0.1F);
    const Figure& figure = figures_[random.pick(hall_.pendants)];
    scenery_.push_back(stand(figure, at, 0, random.range(1.2F, 2.1F)));
  }

 private:
  // Those with a floor at their foot and nothing in front of them.
  std::vector<Face> walls_of(Cell cell) const {
    std::vector<Face> faces;
    if (plan_.is_doorway(cell) || plan_.layout.tile(cell).terrain != Terrain::floor) return faces;
    for (const Cell side : compass) {
      const Face face(cell, side);
      const auto has_thing = [&](const Placed& placed) {
        return core::within(placed.at, face.middle, placed.part == Part::door ? 4 : 1.5F);
      };
      const auto has_scenery = [&](const Standing& other) {
        return other.at().y < plan_.eaves && core::within(flat(other.at()), face.middle, 1.5F);
      };
      if (!plan_.is_open(cell + side) && std::ranges::none_of(plan_.layout.things, has_thing) &&
          std::ranges::none_of(scenery_, has_scenery))
        faces.push_back(face);
    }
    return faces;
  }

  // Light passes through walls.
  bool is_near_the_dark(Cell cell) const {
    return std::ranges::any_of(compass, [&](Cell side) {
      const int beyond = plan_.owner(cell + 2 * side);
      return plan_.map.rooms[beyond == nothing ? room_ : beyond].dark;
    });
  }

  void hang(const core::ModelId& model, const Face& face) {
    const Vec3 at = face.at(0, plan_.bottom(face.cell), hall_.cave ? 0.12F : 0.02F);
    scenery_.push_back(stand(figures_[model], at, gfx::yaw_towards(-Vec2(face.side)), 1));
  }

  const Plan& plan_;
  const Hall& hall_;
  Figures& figures_;
  int room_;
  std::vector<Standing>& scenery_;
};

std::vector<gfx::PointLight> glows_of(const Plan& plan, const Liquid& liquid, std::span<const Cell> cells) {
  std::vector<gfx::PointLight> glows;
  for (const Cell cell : cells) {
    if (liquid.glow < 0.5F || plan.layout.tile(cell).terrain != Terrain::pool) continue;
    const Vec2 at = Layout::centre_of(cell);
    const auto is_near = [&](const gfx::PointLight& glow) {
      return core::within(flat(glow.at), at, glow_spacing);
    };
    if (std::ranges::none_of(glows, is_near))
      glows.push_back({raised(at, 1.2F), glow_spacing + 2, liquid.shallow.linear() * 1.6F * liquid.glow});
  }
  return glows;
}

Interior build_interior(const Plan& plan, const Landscape& landscape, Figures& figures, int room) {
  const std::vector<Cell> cells = plan.cells_of(room);
  Mason mason(plan, landscape);
  for (const Cell cell : cells) mason.build(cell);
  Interior interior{mason.stonework(), mason.pools(), {}, glows_of(plan, landscape.water, cells)};
  for (const Scenery& prop : plan.layout.scenery) {
    // One that stands against a wall may have its origin just inside it.
    const Vec2 before = prop.at + Vec2(std::sin(prop.turn), std::cos(prop.turn)) * 1.1F;
    const int owner = plan.owner(Layout::cell_at(prop.at));
    if ((owner != nothing ? owner : plan.owner(Layout::cell_at(before))) == room)
      interior.scenery.push_back(stand(figures[prop.model], raised(prop.at, prop.y), prop.turn, prop.scale));
  }
  Decorator decorator(plan, landscape.hall, figures, room, interior.scenery);
  for (const Cell cell : cells) {
    if (!plan.map.rooms[room].dark) decorator.light(cell);
  }
  for (const Cell cell : cells) decorator.dress(cell);
  return interior;
}

// The rooms of those points, and then those that lie up to two openings on, the nearest first.
std::vector<int> rooms_from(const Plan& plan, std::initializer_list<Vec2> points, const auto& passes) {
  std::vector<int> rooms;
  const auto take = [&](int room) {
    if (room != nothing && std::ranges::count(rooms, room) == 0) rooms.push_back(room);
  };
  for (const Vec2 point : points) take(plan.owner(Layout::cell_at(point)));
  for (int depth = 0; depth < 2; ++depth) {
    const std::vector<int> reached = rooms;
    for (const Plan::Opening& opening : plan.openings) {
      if (std::ranges::count(reached, opening.from) > 0 && passes(opening)) take(opening.to);
    }
  }
  return rooms;
}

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
  std::vector<int> lacking = rooms_from(plan(map), {at}, [](const Plan::Opening&) { return true; });
  std::erase_if(lacking, [&](int room) { return shelf.renew({map, room}); });
  if (lacking.empty() || !may_build) return false;
  interior(map, lacking.front());
  return true;
}

void Indoors::draw(Ref<Map> map, Vec2 at, const Easel& easel) {
  const gfx::Viewpoint& view = easel.scene.viewpoint();
  const Plan& here = plan(map);
  const auto is_in_view = [&](const Plan::Opening& opening) {
    const Vec3 middle =
        raised(Layout::centre_of(opening.cell), std::max(here.bottom(opening.cell), 0.0F) + 2);
    return view.sees(middle, 4) && glm::distance(middle, view.eye) < sight_range(easel.scene.lighting());
  };
  for (const int room : rooms_from(here, {flat(view.camera.target), flat(view.eye), at}, is_in_view)) {
    const Interior& built = interior(map, room);
    // As ground it is lit by each lamp even on `low`, and throws no shadow over the whole room.
    easel.add(built.stonework, gfx::Layer::ground);
    easel.add(built.pools, gfx::Layer::water);
    for (const gfx::PointLight& glow : built.glows) easel.scene.add_light(glow);
    for (const Standing& standing : built.scenery) {
      easel.show(standing, {.layer = standing.at().y > here.eaves ? gfx::Layer::ground : gfx::Layer::solid});
      easel.light(standing);
    }
  }
}

}  // namespace quest::land
