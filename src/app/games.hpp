// The one list of the games. A package names a game's `Rules`, its `Bot`, and how to `present` it.
#pragma once

#include <boost/mp11/list.hpp>

// Each is defined in games/<id>/package.hpp, which only that game's own copies of the templates include.
// clang-format off
namespace dash { struct Package; }
namespace party { struct Package; }
namespace quest { struct Package; }
namespace siege { struct Package; }
namespace trails { struct Package; }
// clang-format on

namespace app {

using Games =
    boost::mp11::mp_list<siege::Package, party::Package, dash::Package, trails::Package, quest::Package>;

// Calls `visit.template operator()<Package>()` for each game, as in `[&]<class Package> { ... }`.
template <class Visit>
void for_each_game(Visit&& visit) {
  [&]<class... Package>(boost::mp11::mp_list<Package...> /*games*/) {
    (visit.template operator()<Package>(), ...);
  }(Games{});
}

}  // namespace app
