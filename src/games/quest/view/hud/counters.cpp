#include "games/quest/view/hud/counters.hpp"

#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/journal.hpp"

namespace quest::hud {
namespace {

Choice choice_of_ware(const Pane& pane, const Ware& ware) {
  Choice choice{ware.model.id, pane.tr(ware.name)};
  if (ware.gives.food) return choice_of(pane, *ware.gives.food);
  if (ware.gives.tool) {
    choice = choice_of(pane, *ware.gives.tool);
    choice.note = pane.tr("shop.tool");
  } else if (ware.gives.hearts > 0) {
    const int hearts = pane.state.full_health / 2;
    choice.note = pane.tr("shop.hearts", {{"before", hearts}, {"after", hearts + ware.gives.hearts}});
    choice.details = pane.tr("shop.hearts_about");
  }
  for (const std::string& flag : ware.gives.sets) {
    if (const auto keepsake = pane.content.keepsake.find(flag)) return choice_of(pane, *keepsake);
  }
  return choice;
}

// With no room for it, the player is asked what to leave in its place.
Choice collection_of(const Pane& pane, Ref<Tool> tool, const std::string& left_at) {
  Choice choice = choice_of(pane, tool);
  const Command collect{.verb = Verb::collect, .tool = tool};
  choice.note = pane.tr("counter.here");
  choice.deed = pane.tr("counter.collect");
  if (!pane.refusal(collect)) {
    choice.command = collect;
    return choice;
  }
  choice.deed = pane.tr("counter.exchange");
  choice.question = pane.tr("counter.exchange_which", {{"tool", choice.name}, {"tavern", left_at}});
  for (const Belonging& other : pane.state.belongings) {
    Choice answer = choice_of(pane, other.tool);
    answer.command = Command{.verb = Verb::collect, .tool = tool, .swap = other.tool};
    answer.deed = pane.tr("counter.leave");
    if (!pane.refusal(*answer.command)) choice.answers.push_back(std::move(answer));
  }
  return choice;
}

void explain_if_empty(const Pane& pane, std::vector<Choice>& choices, const std::string& key) {
  if (choices.empty()) choices.push_back({"parcel", pane.tr(key), {}, pane.tr(key + "_about")});
}

}  // namespace

std::vector<Choice> wares_of(const Pane& pane, const Person& keeper) {
  std::vector<Choice> choices;
  for (int index = 0; index < std::ssize(keeper.wares); ++index) {
    Choice& choice = choices.emplace_back(choice_of_ware(pane, keeper.wares[index]));
    choice.price = price_of(pane.content, keeper.wares[index]);
    choice.command = Command{.verb = Verb::buy, .ware = index};
  }
  explain_if_empty(pane, choices, "shop.empty");
  return choices;
}

Rack tavern_tools(const Pane& pane) {
  Rack rack{.shelf_name = pane.tr("tavern.shelf")};
  const Ref<Map> map = pane.hero().map;
  for (const Belonging& owned : pane.state.belongings) {
    if (lies_at(pane.state, owned, Service::tavern, map)) {
      Choice& kept = rack.shelf.emplace_back(collection_of(pane, owned.tool, tavern_of(pane, map)));
      kept.details =
          pane.tr("tavern.kept", {{"deed", kept.deed}, {"tool", kept.name}, {"about", kept.details}});
    } else if (owned.where == Whereabouts::carried) {
      Choice& carried =
          (owned.hero == pane.who() ? rack.own : rack.partners).emplace_back(choice_of(pane, owned.tool));
      carried.note = pane.tr("tavern.leave");
      carried.command = Command{.verb = Verb::store, .tool = owned.tool};
    }
  }
  if (rack.own.empty() && rack.partners.empty() && rack.shelf.empty())
    explain_if_empty(pane, rack.rows, "tavern.empty");
  return rack;
}

std::vector<Choice> beds(const Pane& pane) {
  const int turn = pane.state.clock.time / Clock::half_day;
  std::vector<Choice> choices;
  for (const int waking : {turn + 1, turn + 2}) {
    const bool at_dawn = waking % 2 == 0;
    choices.push_back({.icon = at_dawn ? "icon_sun" : "icon_moon",
                       .name = pane.tr(at_dawn ? "tavern.until_dawn" : "tavern.until_dusk"),
                       .note = pane.tr("tavern.waking", {{"day", waking / 2 + 1}}),
                       .details = pane.tr("tavern.bed_about"),
                       .price = std::min(pane.content.tuning.bed, pane.state.coins),
                       .command = Command{at_dawn ? Verb::sleep_until_dawn : Verb::sleep_until_dusk}});
  }
  return choices;
}

std::vector<Choice> mail(const Pane& pane) {
  const State& state = pane.state;
  const Ref<Map> office = pane.hero().map;
  std::vector<Choice> choices;
  for (const Belonging& owned : state.belongings) {
    if (owned.where < Whereabouts::at_tavern) continue;
    if (lies_at(state, owned, Service::post, office)) {
      choices.push_back(collection_of(pane, owned.tool, tavern_of(pane, home_tavern(pane.content, state))));
      continue;
    }
    Choice& choice = choices.emplace_back(choice_of(pane, owned.tool));
    choice.command = Command{.verb = Verb::order, .tool = owned.tool};
    const bool is_coming = owned.where == Whereabouts::in_post && owned.map == office;
    const int due = is_coming ? owned.due : state.clock.day() + 1;
    choice.deed = pane.tr(is_coming ? "post.due" : "post.order", {{"day", due}});
    choice.details += "\n" + pane.tr(is_coming ? "post.coming" : "post.would_come", {{"day", due}});
  }
  explain_if_empty(pane, choices, "post.empty");
  return choices;
}

// What can be spared comes first, so that a hasty press sends nothing away that the goal or a dungeon needs.
std::vector<Choice> ways_to_make_room(const Pane& pane, const Belonging& find) {
  const Flags& flags = pane.state.flags;
  const Goal* goal = goal_in(pane.content.quest[present_chapter(pane.content, flags)], flags);
  const bool is_indoors = pane.content.map[pane.state.hero(find.hero).map].is_indoors();
  std::vector<Choice> spare;
  std::vector<Choice> needed;
  for (const Belonging& owned : pane.state.belongings) {
    Choice choice = choice_of(pane, owned.tool);
    choice.command = Command{.verb = Verb::send_back, .tool = owned.tool};
    choice.deed = pane.tr("find.send");
    if (pane.refusal(*choice.command)) continue;
    const bool is_new = owned.tool == find.tool;
    if ((is_new && is_indoors) || (goal != nullptr && std::ranges::count(goal->needs, owned.tool) > 0)) {
      choice.note = pane.tr(is_new && is_indoors ? "find.needed_here" : "find.needed");
      needed.push_back(std::move(choice));
    } else {
      if (is_new) choice.note = pane.tr("find.new");
      spare.insert(is_new ? spare.begin() : spare.end(), std::move(choice));
    }
  }
  spare.insert(spare.end(), needed.begin(), needed.end());
  return spare;
}

}  // namespace quest::hud
