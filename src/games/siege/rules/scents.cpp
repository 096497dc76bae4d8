#include "games/siege/rules/scents.hpp"

#include "games/siege/rules/terrain.hpp"

namespace siege {

Vec2 Scents::way(const std::shared_ptr<const Terrain>& terrain, bool walled, Vec2 from, Vec2 quarry) {
  constexpr std::size_t most_scents = 12;  // every hero and townsperson, and a few turrets
  if (terrain != terrain_ || walled != walled_) {
    terrain_ = terrain;
    walled_ = walled;
    for (Scent& scent : scents_) scent.source.reset();
  }
  const sim::Costs& costs = terrain->footing(walled);
  const sim::Cell source = costs.cell_at(quarry);
  auto found = std::ranges::find(scents_, source, &Scent::source);
  if (found == scents_.end()) {
    if (scents_.size() < most_scents) scents_.emplace_back();
    found = scents_.end() - 1;
    found->source = source;
    found->field.aim(costs, {&source, 1});
  }
  std::rotate(scents_.begin(), found, found + 1);
  scents_.front().field.spread_to(costs, from);
  return scents_.front().field.direction(from);
}

}  // namespace siege
