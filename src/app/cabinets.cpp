#include "app/cabinet_for.hpp"
#include "app/games.hpp"

namespace app {

Cabinets load_cabinets(const content::Library& library, core::Problems& problems) {
  Cabinets cabinets;
  for_each_game(
      [&]<class Package> { cabinets.push_back(std::make_unique<CabinetOf<Package>>(library, problems)); });
  return cabinets;
}

}  // namespace app
