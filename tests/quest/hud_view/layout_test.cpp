// The HUD is shown every line, goal, hint and counter in the content, whole and split, at each size of
// window and on a phone.
#include "games/quest/rules/talking.hpp"
#include "games/quest/rules/travel.hpp"
#include "games/quest/view/hud/hud.hpp"
#include "reader.hpp"

namespace quest {
namespace {

// Lays out any state in the first pane of a running app.
class Proofs {
 public:
  Proofs(int players, Screen screen) : reader_(Save(players), screen), look_(reader_.look()) {
    look_.banter_after = 0;
    look_.hint_after = 0;
    start_afresh();
  }

  void start_afresh() { hud_.emplace(shipped(), look_, reader_.app().stage_for(reader_.game()), 0); }

  void read(const State& state, std::optional<MenuKey> key = {}) {
    app::App& app = reader_.app();
    ui::Ui& ui = app.ui;
    const ui::PaneLayout layout = ui.layout();
    app.canvas.begin(app.canvas.pixels(), app.canvas.scale());
    ui.begin_frame(reader_.game().assets(), 0.5F, layout);
    reader_.seating().menu_keys(0).clear();
    if (key) reader_.seating().menu_keys(0).press(*key);
    {
      const ui::InPane inside(ui, 0);
      hud_->update(state, {}, 0.5F, ui::Attention::playing);
    }
    ui.end_frame();
    for (const std::string& fault : reader_.layout_faults()) faults.insert(fault);
  }

  // Every row of every tab, and whatever each asks.
  void browse(const State& state) {
    start_afresh();
    read(state);
    for (int tab = 0; tab < 3; ++tab) {
      for (int row = 0; row < 14; ++row) {
        read(state, MenuKey::accept);
        read(state);
        read(state, MenuKey::back);
        read(state);
        read(state, row % 4 == 3 ? MenuKey::right : MenuKey::down);
      }
      read(state, MenuKey::next_tab);
    }
  }

  void witness(const State& state, const Event& event) { hud_->witness(state, event); }
  ui::Rect rect_of(const std::string& text) {
    const std::vector<ui::Widget>& widgets = reader_.app().ui.widgets();
    const auto found = std::ranges::find(widgets, text, &ui::Widget::text);
    if (found == widgets.end()) throw core::Error("nothing says " + text);
    return found->rect;
  }
  // The top left corner of the text, as a share of the pane.
  Vec2 place_of(const std::string& text) {
    const ui::Rect rect = rect_of(text);
    return Vec2(rect.x, rect.y) / reader_.app().ui.screen().size();
  }
  std::string text() { return reader_.text(); }

  std::set<std::string> faults;

 private:
  Reader reader_;
  HudLook look_;
  std::optional<Hud> hud_;
};

Save well_on(int players) {
  Save save(players);
  save.laden().state.coins = most_coins;
  save.state.full_health = 24;
  for (const Ref<Food> food : shipped().food.refs()) save.state.rations.push_back({food, most_food});
  return save;
}

class AnyScreen : public testing::TestWithParam<std::tuple<int, Screen>> {
 protected:
  static int players() { return std::get<int>(GetParam()); }
  static Screen screen() { return std::get<Screen>(GetParam()); }
};

auto for_one_and_two(Screen screen) {
  return testing::Combine(testing::Values(1, 2), testing::Values(screen));
}
INSTANTIATE_TEST_SUITE_P(Small, AnyScreen, for_one_and_two({.size = {640, 360}}));
INSTANTIATE_TEST_SUITE_P(Players, AnyScreen, for_one_and_two({.large_type = true}));
INSTANTIATE_TEST_SUITE_P(Wide, AnyScreen, for_one_and_two({.size = {3440, 1440}}));
INSTANTIATE_TEST_SUITE_P(Phone, AnyScreen, for_one_and_two(on_a_phone));

TEST_P(AnyScreen, NoLineOfACinematicIsCut) {
  Proofs proofs(players(), screen());
  State state = Save(players()).state;
  for (const Ref<Scene> scene : shipped().cinematic.refs()) {
    for (int beat = 0; beat < std::ssize(shipped().cinematic[scene].beats); ++beat) {
      state.cinematics = {{scene, beat}};
      proofs.read(state);
    }
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, NoTalkIsCutForTheOneWhoHasItOrTheOneWhoReadsAlong) {
  Proofs proofs(players(), screen());
  for (const Ref<Map> map : shipped().map.refs()) {
    const std::vector<Placed>& things = shipped().layout(map).things;
    State state = well_on(players()).before({map, 0}).state;
    for (int thing = 0; thing < std::ssize(things); ++thing) {
      const Thing& each = things[thing].thing;
      const std::vector<Topic> topics =
          each.person ? shipped().person[*each.person].topics : std::vector<Topic>{{.lines = each.lines}};
      for (int topic = 0; topic < std::ssize(topics); ++topic) {
        const std::vector<std::string>& lines = topics[topic].lines;
        const auto longest = std::ranges::max_element(lines, {}, &std::string::size);
        for (core::Seat seat = 0; seat < players() && !lines.empty(); ++seat) {
          Task& task = state.hero(state.hero_of(seat)).task;
          task = {.doing = Doing::talking,
                  .thing = thing,
                  .topic = topic,
                  .count = static_cast<int>(longest - lines.begin())};
          proofs.read(state);
          task = {};
        }
      }
    }
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, EveryGoalFitsTheHudAndTheJournal) {
  Proofs proofs(players(), screen());
  State state = well_on(players()).state;
  Task& task = state.hero(Who::freya).task;
  std::vector<Ref<Errand>> errands = shipped().chapters;
  for (const Ref<Errand> ref : shipped().quest.refs()) {
    if (!shipped().quest[ref].chapter) errands.push_back(ref);
  }
  for (const Ref<Errand> errand : errands) {
    for (const Goal& goal : shipped().quest[errand].goals) {
      task = {};
      proofs.read(state);
      task = {Doing::browsing};
      proofs.read(state, MenuKey::previous_tab);
      proofs.read(state);
      EXPECT_THAT(proofs.text(), HasSubstr("Chapter"));
      for (const std::string& term : goal.done)
        state.flags.set(flags_in({term}).front(), !term.starts_with('!'));
    }
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, EveryRoomsNameAndHintFitAndEveryFindIsShown) {
  Proofs proofs(players(), screen());
  for (const Ref<Map> map : shipped().map.refs()) {
    for (int room = 0; room < std::ssize(shipped().map[map].rooms); ++room) {
      const State state = well_on(players()).in_room(map, room).state;
      proofs.witness(state,
                     {.kind = EventKind::entered_room, .hero = Who::freya, .map = map, .amount = room});
      for (int frame = 0; frame < 3; ++frame) proofs.read(state);
    }
  }
  const State state = Save(players()).state;
  for (int tool = 0; tool < shipped().tool.size(); ++tool) {
    proofs.start_afresh();
    proofs.witness(state, {.kind = EventKind::found_tool, .amount = tool});
    proofs.read(state);
    EXPECT_THAT(proofs.text(), HasSubstr(shipped().tool.entries[tool].about));
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, EveryPhaseOfABossShowsItsHint) {
  Proofs proofs(players(), screen());
  State state = well_on(players()).state;
  for (int frame = 0; frame < 20; ++frame) proofs.read(state);
  for (const Ref<Breed> breed : shipped().monster.refs()) {
    const std::vector<Phase>& phases = shipped().monster[breed].phases;
    for (int phase = 0; phase < std::ssize(phases); ++phase) {
      state.sites.front().monsters = {
          {.id = 1, .breed = breed, .body = state.heroes[0].body, .phase = phase}};
      proofs.read(state);
      EXPECT_THAT(proofs.text(), AllOf(HasSubstr(shipped().monster[breed].name),
                                       HasSubstr(std::string(spoken(phases[phase].hint).text))));
    }
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, EveryPanelFits) {
  Proofs proofs(players(), screen());
  std::set<Ref<Person>> seen;
  for (const Ref<Map> map : shipped().map.refs()) {
    const std::vector<Placed>& things = shipped().layout(map).things;
    for (int thing = 0; thing < std::ssize(things); ++thing) {
      const std::optional<Ref<Person>> person = things[thing].thing.person;
      if (person && shipped().person[*person].service != Service::none && seen.insert(*person).second)
        proofs.browse(well_on(players()).at_counter({map, thing}).state);
    }
  }
  State state = well_on(players()).state;
  for (const std::string& keepsake : shipped().keepsake.ids) state.flags.set(keepsake);
  state.hero(Who::freya).task = {Doing::browsing};
  proofs.browse(state);
  proofs.browse(well_on(players()).carrying(Who::freya, {"grapple"}).state);
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, TheBanterThePicturesOfTheSunAndTheChronicleFit) {
  Proofs proofs(players(), screen());
  for (const Ref<Map> map : shipped().map.refs()) {
    const State state = Quest::start(shipped(), {.players = players(), .map = map}, 1);
    for (std::size_t frame = 0; frame < 16 * shipped().map[map].banter.size(); ++frame) proofs.read(state);
  }
  State state = well_on(players()).state;
  state.tally.monsters_slain = 99999;
  for (const int turn : {1997, 1998}) {
    state.clock = {.time = turn * Clock::half_day, .turn = turn, .still = Clock::still_ticks / 2};
    proofs.read(state);
  }
  state.clock.still = 0;
  proofs.witness(state, {.kind = EventKind::ending});
  for (int frame = 0; frame < 5; ++frame) proofs.read(state);
  EXPECT_THAT(proofs.text(), AllOf(HasSubstr("99999"), HasSubstr("Play on")));
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, TheScreensAroundPlayFit) {
  if (players() == 1) {
    Reader reader(well_on(1), screen());
    reader.tap("switch", 60);
    EXPECT_THAT(reader.text(), HasSubstr("Stand still, Freya"));
    EXPECT_THAT(reader.layout_faults(), IsEmpty());
  } else {
    support::Playtest player(screen().phone ? support::phone("quest")
                                            : support::Desk{.screen = screen().size, .game = "quest"});
    player.choose("Quest");
    EXPECT_THAT(player.layout_faults(), IsEmpty());
    player.choose("Players");
    EXPECT_THAT(player.layout_faults(), IsEmpty());
  }
}

TEST(Notes, TheGoalIsClearOfTheToastsAndASplitScreensCardIsUnderTheFind) {
  Proofs whole(1, {});
  whole.read(Save().state);
  EXPECT_LT(whole.place_of(shipped().quest[shipped().chapters.front()].goals.front().text).x, 0.2F);

  Proofs split(2, {});
  split.witness(Save(2).state, {.kind = EventKind::found_tool});
  split.read(Save(2).state);
  EXPECT_GT(split.place_of(shipped().tool.entries[0].name).y, 0.6F);
}

TEST(Replays, APanelShowsWhileABotPlaysAndTakesNoInput) {
  Reader reader(Save(2).laden().at_counter(keeper_of(Service::tavern)));
  HudLook look;
  Hud hud(shipped(), look, reader.app().stage_for(reader.game()), 0);
  const State state = reader.now();
  ui::Ui& ui = reader.app().ui;
  for (int frame = 0; frame < 3; ++frame) {
    ui.begin_frame(reader.game().assets(), 0.5F, ui::PaneLayout(ui.layout()));
    const ui::InPane inside(ui, 0);
    ui.keys.press(MenuKey::accept);
    ui.keys.press(MenuKey::back);
    hud.update(state, {}, 0.5F, ui::Attention::watching);
    EXPECT_EQ(hud.take_command(), std::nullopt);
  }
  EXPECT_THAT(reader.text(), HasSubstr("Lantern"));
  EXPECT_EQ(reader.focused(), "");
}

}  // namespace
}  // namespace quest
