#include "games/quest/view/land/decorating.hpp"

#include "games/quest/view/land/dice.hpp"

namespace quest::land {
namespace {

constexpr float torch_spacing = 7.5F;

class Decorator {
 public:
  Decorator(const Plan& plan, const Hall& hall, Figures& figures, int room, std::vector<Standing>& scenery)
      : plan_(plan), hall_(hall), figures_(figures), room_(room), scenery_(scenery) {}

  // The middle one of each three faces lies between two pilasters.
  void light(Cell cell) {
    for (const Face& face : walls_of(cell)) {
      const auto is_near = [&](const Standing& other) {
        const std::vector<gfx::Lamp>& lamps = other.figure->model->lamps;
        return !lamps.empty() && lamps.front().radius >= torch_spacing &&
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
      } else if (!hall_.litter.empty() && plan_.bottom(cell) >= 0 && random.chance(0.16F)) {
        const Vec3 at = face.at(random.range(-0.5F, 0.5F), plan_.bottom(cell), 0.5F);
        const Figure& figure = figures_[random.pick(hall_.litter)];
        scenery_.push_back(stand(figure, at, random.range(0, core::tau), 0.85F));
      }
    }
    if (hall_.pendants.empty() || plan_.is_doorway(cell) || !random.chance(0.14F)) return;
    const Vec3 at = lifted(Vec2(cell) * cell_side + 0.1F, plan_.vault(cell) + 0.1F);
    const Figure& figure = figures_[random.pick(hall_.pendants)];
    scenery_.push_back(stand(figure, at, 0, random.range(1.2F, 2.1F)));
  }

 private:
  // Those with nothing in front of them.
  std::vector<Face> walls_of(Cell cell) const {
    std::vector<Face> faces;
    if (plan_.is_doorway(cell)) return faces;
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
    const Vec3 at = face.at(0, std::max(plan_.bottom(face.cell), 0.0F), hall_.cave ? 0.12F : 0.02F);
    scenery_.push_back(stand(figures_[model], at, gfx::yaw_towards(-Vec2(face.side)), 1));
  }

  const Plan& plan_;
  const Hall& hall_;
  Figures& figures_;
  int room_;
  std::vector<Standing>& scenery_;
};

}  // namespace

void decorate(const Plan& plan, const Hall& hall, Figures& figures, int room,
              std::vector<Standing>& scenery) {
  const std::vector<Cell> cells = plan.cells_of(room);
  Decorator decorator(plan, hall, figures, room, scenery);
  for (const Cell cell : cells) {
    if (!plan.map.rooms[room].dark) decorator.light(cell);
  }
  for (const Cell cell : cells) decorator.dress(cell);
}

}  // namespace quest::land
