#include "games/quest/bot/roads.hpp"

namespace quest {

std::vector<Ref<Map>> road_to(const Content& content, const Flags& flags, Ref<Map> from,
                              const std::function<bool(Ref<Map>)>& wanted) {
  struct Visit {
    Ref<Map> map;
    std::size_t from = 0;
  };
  std::vector<Visit> visits{{from}};
  for (std::size_t index = 0; index < visits.size(); ++index) {
    const Ref<Map> map = visits[index].map;
    if (wanted(map)) {
      std::vector<Ref<Map>> road;
      for (; index > 0; index = visits[index].from) road.insert(road.begin(), visits[index].map);
      return road;
    }
    const auto reach = [&](Ref<Map> next) {
      if (std::ranges::count(visits, next, &Visit::map) == 0) visits.push_back({next, index});
    };
    for (const Exit& exit : content.map[map].exits) reach(exit.to);
    for (const Placed& placed : content.layout(map).things) {
      if (placed.part == Part::door && flags.meet(placed.thing.when))
        reach(content.named.at(placed.thing.to).map);
    }
  }
  return {};
}

int keeper_of(const Content& content, const Flags& flags, Ref<Map> map, Service service) {
  const std::vector<Placed>& things = content.layout(map).things;
  const auto found = std::ranges::find_if(things, [&](const Placed& placed) {
    return placed.thing.person && content.person[*placed.thing.person].service == service &&
           flags.meet(placed.thing.when);
  });
  return found == things.end() ? nothing : static_cast<int>(found - things.begin());
}

}  // namespace quest
