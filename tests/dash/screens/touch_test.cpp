#include "dash/camp_view/camper.hpp"
#include "dash/run_view/track_table.hpp"
#include "dash/screens/first_choice.hpp"

namespace dash {
namespace {

class Thumbs : public Camper {
 public:
  explicit Thumbs(const State& saved, Vec2 size = support::phone_screen)
      : Camper(saved, ui::Device::touch, size) {}

  void swipe(Vec2 way) { drag({400, 200}, Vec2(400, 200) + way * 60.0F); }
  void tap_zone(std::string_view action) {
    touch({{0, zone_of(action)}});
    touch({}, 2);
  }
  // For what only a pointer can press.
  void tap(std::string_view text) { pick(text, MenuKey::accept); }
  void settle() {
    for (int frame = 0; frame < 4; ++frame) app().frame(0.25F);
    wait(1);
  }
  void expect_tidy(std::string_view page) {
    EXPECT_EQ(screen(), page);
    EXPECT_THAT(layout_faults(), IsEmpty());
  }
  Duel duel() { return *now().now<Level>()->duel(); }
};

TEST(Touch, DashRunsBySwipes) {
  Thumbs thumbs(under_way(Mode::only_dash).state);
  thumbs.expect_tidy("play");
  wait_for_the_off(thumbs);
  EXPECT_THAT(thumbs.text(), HasSubstr("Swipe left or right"));
  thumbs.swipe({-1, 0});
  EXPECT_EQ(run_of(thumbs).runner.lane, -1);
  thumbs.wait(12);
  thumbs.swipe({1, 0});
  EXPECT_EQ(run_of(thumbs).runner.lane, 0);
  thumbs.swipe({0, -1});
  EXPECT_EQ(run_of(thumbs).runner.gait, Gait::jumping);
  thumbs.wait(45);
  thumbs.touch({{0, {400, 150}}});
  thumbs.touch({{0, {400, 210}}}, 90);
  EXPECT_EQ(run_of(thumbs).runner.gait, Gait::sliding);
}

TEST(Touch, DashSwapsBoostsAndLeavesByButtons) {
  Played played = under_way(Mode::stage, "three_ways_over");
  run_of(played).runner.meter = 1;
  lay(played, Type::fly, 60);
  Thumbs thumbs(played.state);
  wait_for_the_off(thumbs);
  wait_for_words(thumbs, "Tap Skye");
  thumbs.expect_tidy("play");
  thumbs.tap_zone("swap_back");
  EXPECT_EQ(run_of(thumbs).runner.slot, 2);
  thumbs.tap_zone("swap_next");
  EXPECT_THAT(thumbs.text(), HasSubstr("Not ready to swap"));
  thumbs.expect_tidy("play");
  thumbs.tap_zone("boost");
  EXPECT_GT(run_of(thumbs).runner.boosting, 0);
  thumbs.tap_zone("leave");
  thumbs.expect_tidy("leave_level");
  thumbs.pick("Leave");
  thumbs.wait_for_page("reckoning");
  wait_out_toasts(thumbs);
  thumbs.expect_tidy("reckoning");
}

TEST(Touch, DashShowsAnOrderBeforeASecondTapPlaysIt) {
  Thumbs thumbs(first_choice());
  thumbs.pick("Guard");
  EXPECT_EQ(thumbs.duel().beat, Beat::choosing);
  EXPECT_THAT(thumbs.text(), HasSubstr(rulebook().content.ability[rulebook().content.duel.guard].about));
  thumbs.pick("Guard");
  EXPECT_EQ(thumbs.duel().action.ability, rulebook().content.duel.guard);
}

TEST(Touch, DashShowsTheForecastForATargetBeforePlay) {
  Thumbs thumbs(first_choice());
  thumbs.settle();
  thumbs.tap("Aim");
  thumbs.pick("Club Brute");
  EXPECT_THAT(thumbs.text(),
              testing::AllOf(HasSubstr("Target: Club Brute"), HasSubstr("chance of a critical")));
  thumbs.expect_tidy("duel_target");
  thumbs.tap("Back");
  thumbs.click(std::ranges::find(thumbs.app().ui.widgets(), "Club Brute", &ui::Widget::text)->rect.centre() -
               Vec2(0, 40));
  thumbs.wait(2);
  EXPECT_EQ(thumbs.focused(), "Club Brute");
  thumbs.tap("Play");
  EXPECT_EQ(thumbs.duel().action.target, (Who{Side::foes, 1}));
  thumbs.expect_tidy("duel");

  const core::Tick before = thumbs.tick();
  thumbs.touch({{0, {400, 300}}}, 10);
  EXPECT_GT(thumbs.tick() - before, 20);
}

TEST(Touch, DashFitsEveryHandAndAFullDuel) {
  const std::vector<std::string>& all = rulebook().content.unit.ids;
  Thumbs thumbs(first_choice());
  for (std::size_t first = 0; first < all.size(); ++first) {
    SCOPED_TRACE(all[first]);
    thumbs.resume(first_choice({all[first], all[(first + 1) % all.size()], all[(first + 2) % all.size()]},
                               {"pip_soldier", "club_brute", "straw_imp", "crow_bandit"}));
    for (int card = 0; card < thumbs.app().ui.places_so_far(); ++card) {
      thumbs.app().ui.set_focus(card);
      thumbs.wait(1);
      thumbs.expect_tidy("duel_orders");
    }
    thumbs.tap("Details");
    thumbs.expect_tidy("duel_dossier");
    thumbs.tap("Previous fighter");
    thumbs.expect_tidy("duel_dossier");
  }
}

TEST(Touch, DashFitsEveryStageAndEvent) {
  Played game = camped(3, 99'999);
  game.state.progress.records = {123'456, 120, 120};
  Thumbs thumbs(game.state);
  wait_out_toasts(thumbs);
  const std::string before = thumbs.focused();
  thumbs.drag({100, 150}, {700, 150});
  thumbs.wait(1);
  EXPECT_NE(thumbs.focused(), before);
  for (const Shelf shelf : core::enum_values<Shelf>) {
    const bool story = shelf == Shelf::story;
    if (!story) thumbs.tap("Free Play");
    if (!story) thumbs.pick(thumbs.app().ui.tr("shelf." + std::string(core::name_of(shelf))));
    for (const Ref<Stage> stage : stages_on(game.content, shelf)) {
      thumbs.settle();
      thumbs.expect_tidy(story ? "map" : "events");
      const std::string& name = game.content.stage[stage].name;
      if (!story) thumbs.reach(name);
      thumbs.pick(name);
      thumbs.expect_tidy("stage");
      thumbs.leave();
      if (story) thumbs.drag({400, 150}, {330, 150});
    }
  }
  thumbs.tap("Infinite Rush");
  thumbs.expect_tidy("rush");
}

TEST(Touch, DashFitsEveryCardAndRecruitsOne) {
  const Played game = camped(0, 200);
  Thumbs thumbs(game.state);
  thumbs.tap("Collection");
  thumbs.pick("Units");
  const int first = thumbs.app().ui.focus();
  const auto open = [&](int index) {
    thumbs.app().ui.set_focus(first + index);
    thumbs.wait(1);
    thumbs.expect_tidy("units");
    thumbs.pick("Details");
  };
  for (int index = 0; index < std::ssize(game.content.unit.refs()); ++index) {
    open(index);
    do {
      thumbs.app().frame(0.25F);
      for (const std::string_view tab : {"Stats", "Support", "Special", "Abilities"}) {
        thumbs.choose(tab, MenuKey::next_tab);
        thumbs.expect_tidy("card");
      }
      if (thumbs.shows("Next form")) thumbs.pick("Next form");
    } while (thumbs.shows("Next form") && !thumbs.shows("Next form (1 "));
    thumbs.leave();
  }
  open(1);
  thumbs.pick("Recruit");
  thumbs.expect_tidy("recruit");
  thumbs.pick("Recruit");
  EXPECT_EQ(thumbs.now().progress.owned.size(), game.state.progress.owned.size() + 1);
}

TEST(Touch, DashBuildsATeamOnAPhoneAndATablet) {
  for (const Vec2 size : {support::phone_screen, Vec2(1024, 768)}) {
    Played game = camped(25);
    game.state.progress.owned = cards_of(game.content.unit.refs());
    game.state.progress.teams[0] = {game.cards({"tansy", "pell", "skye"}), game.cards({"wren", "ember"})};
    Thumbs thumbs(game.state, size);
    thumbs.tap("Collection");
    wait_out_toasts(thumbs);
    thumbs.expect_tidy("grids");
    thumbs.pick("Support 3");
    thumbs.pick("Vesper");
    thumbs.expect_tidy("pick");
    thumbs.pick("Choose");
    EXPECT_EQ(thumbs.grids().support, game.cards({"wren", "ember", "vesper"}));
    wait_out_toasts(thumbs);
    thumbs.expect_tidy("grids");
    thumbs.pick("Main 3");
    thumbs.pick("Leave it empty");
    EXPECT_EQ(thumbs.grids().main.size(), 2);
  }
}

TEST(Touch, DashTellsItsStoryAndPaysItsRewards) {
  Played game;
  Thumbs thumbs(game.state);
  thumbs.expect_tidy("scene");
  thumbs.click({300, 200});
  thumbs.click({300, 200});
  thumbs.wait(2);
  EXPECT_EQ(thumbs.now().now<Talk>()->line, 1);
  thumbs.tap("Skip");
  thumbs.expect_tidy("play");

  game.play_to<Reckoning>();
  thumbs.resume(game.state);
  wait_out_toasts(thumbs);
  thumbs.expect_tidy("reckoning");
  thumbs.pick("Continue");
  thumbs.settle();
  thumbs.expect_tidy("card_freed");

  game.state.activity = Talk{stages_on(game.content, Shelf::story).back(), true};
  thumbs.resume(game.state);
  thumbs.tap("Skip");
  wait_out_toasts(thumbs);
  thumbs.expect_tidy("ending");
}

}  // namespace
}  // namespace dash
