#include "games/quest/view/hud/panels.hpp"

#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/talking.hpp"
#include "games/quest/view/hud/counters.hpp"
#include "games/quest/view/hud/satchel.hpp"
#include "games/quest/view/hud/shopfront.hpp"

namespace quest::hud {
namespace {

// Whoever is hurrying through a talk does not choose the first thing on the counter, which is deaf until they
// have stopped pressing for this long.
constexpr float deaf_seconds = 0.45F;

Head head_for(const Pane& pane) {
  const HudLook& look = pane.look;
  if (const Belonging* find = pending_find(pane.state, pane.seat)) {
    return {look.satchel, pane.content.character(find->hero).model, pane.tr("find.title"),
            pane.tr("find.subtitle", {{"slots", tool_slots}})};
  }
  if (const Person* keeper = person_with(pane.content, pane.state, pane.who())) {
    const Service service = keeper->service;
    Livery livery = service == Service::tavern ? look.tavern
                    : service == Service::post ? look.post
                                               : look.shop;
    if (const House* house = house_at(pane)) livery.band = house->band;
    return {livery, keeper->model, pane.tr(keeper->house.empty() ? keeper->name : keeper->house),
            pane.tr(key_for("keeper.", service),
                    {{"name", pane.tr(keeper->name)}, {"day", pane.state.clock.day()}})};
  }
  return {
      look.satchel, pane.content.character(pane.who()).model, pane.tr("satchel.title"),
      pane.tr("satchel.subtitle", {{"map", pane.name_of(pane.hero().map)}, {"day", pane.state.clock.day()}})};
}

std::optional<Choice> choose_from(const Pane& pane, Rect room, const std::vector<Choice>& all,
                                  bool answers = false) {
  Choices choices(pane, room, all, answers);
  draw_shopfront(pane, choices.list(room, all));
  return choices.finish();
}

void ask(const Pane& pane, Rect& room, const std::string& question) {
  ui::label(pane.ui, room.cut_top(ui::text_height(pane.ui, question, 18, room.w) + 12, ui::gap), question);
}

}  // namespace

bool Panels::is_called_for(const Pane& pane) {
  const Doing doing = pane.hero().task.doing;
  return doing == Doing::at_counter || doing == Doing::browsing ||
         pending_find(pane.state, pane.seat) != nullptr;
}

Ref<Errand> Panels::followed(const Pane& pane) const {
  const bool goes_on = followed_ && goal_in(pane.content.quest[*followed_], pane.state.flags) != nullptr;
  if (goes_on) return *followed_;
  const std::vector<Ref<Errand>> journal = errands_known(pane);
  const auto open = std::ranges::find_if(journal, [&](Ref<Errand> errand) {
    return goal_in(pane.content.quest[errand], pane.state.flags) != nullptr;
  });
  return open != journal.end() ? *open : journal.front();
}

std::vector<std::string> Panels::tabs_for(const Pane& pane) const {
  if (pending_find(pane.state, pane.seat) != nullptr) return {"find"};
  const Person* keeper = person_with(pane.content, pane.state, pane.who());
  if (keeper == nullptr) return {"satchel", "pack", "journal"};
  std::vector<std::string> tabs{std::string(core::name_of(keeper->service))};
  if (keeper->service == Service::tavern) tabs.emplace_back("beds");
  if (keeper->service != Service::shop && !keeper->wares.empty()) tabs.emplace_back("shop");
  return tabs;
}

std::optional<Choice> Panels::lay_out_page(const Pane& pane, const std::string& page, Rect room) const {
  if (page == "satchel") return choose_from(pane, room, satchel_tools(pane));
  if (page == "tavern") return choose_from(pane, room, tavern_tools(pane));
  if (page == "journal") return choose_from(pane, room, journal(pane, followed(pane)));
  if (page == "shop")
    return choose_from(pane, room, wares_of(pane, *person_with(pane.content, pane.state, pane.who())));
  if (page == "beds") return choose_from(pane, room, beds(pane));
  if (page == "pack") {
    const Rect row = room.cut_top(size_of_hearts(pane.state, 24).y, 10);
    draw_hearts(pane, {row.x, row.y}, pane.hero().health, 24);
    return choose_from(pane, room, pack(pane));
  }
  if (page == "find") {
    const Belonging& find = *pending_find(pane.state, pane.seat);
    const std::string tavern = tavern_of(pane, home_tavern(pane.content, pane.state));
    ask(pane, room, pane.tr("find.question", {{"tool", pane.name_of(find.tool)}, {"tavern", tavern}}));
    return choose_from(pane, room, ways_to_make_room(pane, find));
  }
  draw_packs(pane, room);
  return choose_from(pane, room, mail(pane));
}

std::optional<Command> Panels::lay_out(const Pane& pane) {
  ui::Ui& ui = pane.ui;
  const std::vector<std::string> tabs = tabs_for(pane);
  age_ += ui.seconds();
  if (std::exchange(open_, tabs.front()) != tabs.front()) {
    tab_ = 0;
    age_ = 0;
    asking_.reset();
    ui.forget_focus();
    ui.sound("ui_open");
  }
  pane.listens ? pane.stage.seating.give_menu(pane.seat) : ui.hand_to({}, false);
  if (age_ < deaf_seconds && open_ != "satchel") {
    if (ui.keys.take(ui::MenuKey::accept) || ui.clicked(ui.screen())) age_ = 0;
    // Moving the focus shows that they are reading.
    for (const ui::MenuKey key : {ui::MenuKey::up, ui::MenuKey::down, ui::MenuKey::left, ui::MenuKey::right,
                                  ui::MenuKey::previous_tab, ui::MenuKey::next_tab}) {
      if (ui.keys.pressed(key)) age_ = deaf_seconds;
    }
  }
  const std::string& page = tabs[static_cast<std::size_t>(tab_) % tabs.size()];
  ui::dim(ui);
  ui.page(asking_ ? "question" : page);
  Rect room = draw_sheet(pane, head_for(pane));

  bool goes_back = false;
  // A finger has the tabs at the foot, beside the button that closes the panel.
  Rect beside_close = Rect(room).cut_bottom(44);
  beside_close.cut_left(112);
  if (pane.listens) {
    ui::Footer footer(ui, room);
    footer.hint(ui::MenuKey::accept, "panel.choose");
    goes_back = page != "find" && footer.back(asking_ ? "ui.back" : "panel.close");
  }
  if (asking_) {
    ask(pane, room, asking_->question);
    const std::optional<Choice> answer = choose_from(pane, room, asking_->answers, true);
    if (answer || goes_back) asking_.reset();
    return answer ? answer->command : std::nullopt;
  }
  if (tabs.size() > 1) {
    std::vector<std::string> names;
    names.reserve(tabs.size());
    for (const std::string& tab : tabs) names.push_back(pane.tr("tab." + tab));
    ui::tabs(ui, pane.by_touch() ? beside_close : room.cut_top(32, ui.phone() ? 12 : 10), tab_, names);
    // The last visit's bed would now cost a whole day.
    if (page != "beds" && tabs[static_cast<std::size_t>(tab_) % tabs.size()] == "beds") ui.forget_focus();
  }
  const std::optional<Choice> chosen = lay_out_page(pane, page, room);
  if (goes_back) return Command{Verb::close};
  if (!chosen) return {};
  if (chosen->errand) followed_ = chosen->errand;
  if (!chosen->answers.empty()) {
    asking_ = chosen;
    ui.forget_focus();
  }
  return chosen->command;
}

}  // namespace quest::hud
