#include "games/quest/view/hud/satchel.hpp"

#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/journal.hpp"
#include "games/quest/view/hud/notes.hpp"

namespace quest::hud {
namespace {

Choice carried_tool(const Pane& pane, Ref<Tool> tool, Who carrier) {
  const Who taker = partner_of(carrier);
  Choice choice = choice_of(pane, tool);
  const bool in_hand = pane.state.hero(carrier).tool == tool;
  choice.note = in_hand ? pane.tr("tools.in_hand") : "";
  choice.question = choice.name;
  if (!in_hand) {
    choice.answers.push_back({choice.icon, pane.tr("tools.select"), {}, choice.details});
    choice.answers.back().command = Command{.verb = Verb::select, .tool = tool};
  }
  if (has_room(pane.state, taker)) {
    choice.answers.push_back(
        {pane.content.character(taker).model.id, pane.about(taker, "tools.hand"), {}, choice.details});
    choice.answers.back().command = Command{.verb = Verb::hand, .tool = tool};
  }
  for (const Ref<Tool> theirs : carried_by(pane.state, taker)) {
    Choice& swap = choice.answers.emplace_back(choice_of(pane, theirs));
    swap.name = pane.tr("tools.swap", {{"tool", swap.name}});
    swap.command = Command{.verb = Verb::hand, .tool = tool, .swap = theirs};
  }
  return choice;
}

Choice way_back(const Pane& pane) {
  const std::string key = puzzle_around(pane, pane.who()) != nullptr ? "tools.reset_room" : "tools.go_back";
  Choice choice{"icon_boot", pane.tr(key), {}, pane.tr(key + "_about")};
  choice.question = choice.name;
  Choice yes{choice.icon, pane.tr("tools.reset_yes"), {}, choice.details};
  yes.command = Command{Verb::reset};
  choice.answers = {yes, {"icon_satchel", pane.tr("tools.reset_no"), {}, choice.details}};
  return choice;
}

}  // namespace

Rack satchel_tools(const Pane& pane) {
  Rack rack{.shelf_name = pane.tr("tools.stored"), .rows = {way_back(pane)}};
  for (const Belonging& owned : pane.state.belongings) {
    if (owned.where == Whereabouts::carried) {
      (owned.hero == pane.who() ? rack.own : rack.partners)
          .push_back(carried_tool(pane, owned.tool, owned.hero));
    } else if (owned.where != Whereabouts::found) {
      Choice& stored = rack.shelf.emplace_back(choice_of(pane, owned.tool));
      stored.details = pane.tr("tools.stored_about", {{"tool", stored.name}, {"lies", stored.note}});
    }
  }
  return rack;
}

std::vector<Choice> pack(const Pane& pane) {
  std::vector<Choice> choices;
  for (const Ration& ration : pane.state.rations) {
    Choice& choice = choices.emplace_back(choice_of(pane, ration.food));
    choice.name = pane.tr("pack.ration", {{"food", choice.name}, {"count", ration.count}});
    choice.deed = pane.tr("pack.eat");
    choice.command = Command{.verb = Verb::eat, .food = ration.food};
  }
  for (const Ref<Keepsake> ref : pane.content.keepsake.refs()) {
    if (pane.state.flags.has(pane.content.keepsake.id(ref))) choices.push_back(choice_of(pane, ref));
  }
  if (choices.empty())
    choices.push_back({"icon_satchel", pane.tr("pack.empty"), {}, pane.tr("pack.empty_about")});
  return choices;
}

std::vector<Ref<Errand>> errands_known(const Pane& pane) {
  std::vector<Ref<Errand>> known = journal_of(pane.content, pane.state.flags);
  std::ranges::copy(rumours_of(pane.content, pane.state.flags), std::back_inserter(known));
  return known;
}

// The latest chapter comes first, and then what is still to do.
std::vector<Choice> journal(const Pane& pane, Ref<Errand> followed) {
  std::vector<Choice> choices;
  std::vector<Choice> finished;
  for (const Ref<Errand> ref : errands_known(pane)) {
    const Errand& errand = pane.content.quest[ref];
    const Goal* goal = goal_in(errand, pane.state.flags);
    Choice& choice =
        (goal != nullptr || choices.empty() ? choices : finished)
            .emplace_back(Choice{errand.chapter ? "icon_journal" : "icon_scroll", pane.tr(errand.name)});
    choice.note = pane.tr(errand.chapter ? "journal.chapter" : "journal.favour",
                          {{"number", errand.chapter.value_or(0)}});
    if (goal == nullptr) {
      choice.icon = "icon_star";
      choice.deed = pane.tr("journal.done");
      choice.details = pane.tr("journal.done_about");
      continue;
    }
    if (!errand.chapter && progress_in(errand, pane.state.flags) == 0) {
      choice.icon = "icon_eye";
      choice.note = pane.tr("journal.rumour", {{"map", pane.name_of(goal->map)}});
    }
    choice.errand = ref;
    choice.deed = pane.tr(ref == followed ? "journal.following" : "journal.follow");
    choice.details =
        pane.tr("journal.goal", {{"goal", pane.tr(goal->text)}, {"where", place_of(pane, *goal)}});
    choice.needs = goal->needs;
  }
  choices.insert(choices.end(), finished.begin(), finished.end());
  return choices;
}

}  // namespace quest::hud
