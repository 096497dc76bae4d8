#include "games/quest/view/hud/feats.hpp"

namespace quest::hud {

void honour(const Pane& pane, const Event& event) {
  const Content& content = pane.content;
  const State& state = pane.state;
  const Tally& tally = state.tally;
  ui::Requests& requests = pane.stage.requests;
  const auto award = [&](std::string_view trophy, bool earned) {
    if (earned) requests.trophies.emplace_back(trophy);
  };
  switch (event.kind) {
    case EventKind::parried: return award("parry", event.hero && state.is_played(*event.hero));
    case EventKind::boosted: return award("leg_up", true);
    case EventKind::slain:
      award("first_boss", tally.bosses_defeated > 0);
      return award("slayer", tally.monsters_slain >= pane.look.slayer_count);
    case EventKind::found_tool:
    case EventKind::collected:
      award("parcel", tally.parcels_received > 0);
      award("every_tool", std::ssize(state.belongings) == content.tool.size());
      break;
    case EventKind::crossed:
    case EventKind::entered:
      award("open_road", tally.maps_visited > 1);
      award("every_map", tally.maps_visited == std::ranges::count(content.map, false, &Map::is_indoors));
      break;
    case EventKind::quest_done:
      award("favour", tally.side_quests > 0);
      award("every_favour", tally.side_quests > 0 &&
                                tally.side_quests == content.quest.size() - std::ssize(content.chapters));
      break;
    case EventKind::ending:
      award("mended", true);
      award("together", state.players == 2);
      break;
    default: return;
  }
  requests.records.push_back({"chapter", tally.chapter});
  requests.records.push_back({"maps_visited", tally.maps_visited});
  requests.records.push_back({"side_quests", tally.side_quests});
  requests.records.push_back({"parcels_received", tally.parcels_received});
}

}  // namespace quest::hud
