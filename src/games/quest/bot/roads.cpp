#include "games/quest/bot/roads.hpp"

#include "games/quest/rules/travel.hpp"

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
    for (const Way& way : ways_out(content, map, &flags)) {
      if (std::ranges::count(visits, way.to, &Visit::map) == 0) visits.push_back({way.to, index});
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
