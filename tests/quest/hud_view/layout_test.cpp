// The HUD is shown every line, goal, hint and counter in the content, in the smallest pane and window.
#include "games/quest/rules/talking.hpp"
#include "games/quest/rules/travel.hpp"
#include "games/quest/view/hud/hud.hpp"
#include "games/quest/view/match_view.hpp"
#include "reader.hpp"

namespace quest {
namespace {

// Lays out any state in the first pane of a running app.
class Proofs {
 public:
  explicit Proofs(int players) : reader_(Save(players), {.large_type = true}) {
    core::Problems problems;
    look_ = reader_.game().assets().read<ViewLook>(reader_.game().assets().look.view, problems).hud;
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

class AnyScreen : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Players, AnyScreen, testing::Values(1, 2));

TEST_P(AnyScreen, NoLineOfACinematicIsCut) {
  Proofs proofs(GetParam());
  State state = Save(GetParam()).state;
  for (const Ref<Scene> scene : shipped().cinematic.refs()) {
    for (int beat = 0; beat < std::ssize(shipped().cinematic[scene].beats); ++beat) {
      state.cinematics = {{scene, beat}};
      proofs.read(state);
    }
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, NoTalkIsCutForTheOneWhoHasItOrTheOneWhoReadsAlong) {
  Proofs proofs(GetParam());
  for (const Ref<Map> map : shipped().map.refs()) {
    const std::vector<Placed>& things = shipped().layout(map).things;
    State state = well_on(GetParam()).before({map, 0}).state;
    for (int thing = 0; thing < std::ssize(things); ++thing) {
      const Thing& each = things[thing].thing;
      const std::vector<Topic> topics =
          each.person ? shipped().person[*each.person].topics : std::vector<Topic>{{.lines = each.lines}};
      for (int topic = 0; topic < std::ssize(topics); ++topic) {
        const std::vector<std::string>& lines = topics[topic].lines;
        const auto longest = std::ranges::max_element(lines, {}, &std::string::size);
        for (core::Seat seat = 0; seat < GetParam() && !lines.empty(); ++seat) {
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
  Proofs proofs(GetParam());
  State state = well_on(GetParam()).state;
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
  Proofs proofs(GetParam());
  for (const Ref<Map> map : shipped().map.refs()) {
    for (int room = 0; room < std::ssize(shipped().map[map].rooms); ++room) {
      const State state = well_on(GetParam()).in_room(map, room).state;
      proofs.witness(state,
                     {.kind = EventKind::entered_room, .hero = Who::freya, .map = map, .amount = room});
      for (int frame = 0; frame < 3; ++frame) proofs.read(state);
    }
  }
  const State state = Save(GetParam()).state;
  for (int tool = 0; tool < shipped().tool.size(); ++tool) {
    proofs.start_afresh();
    proofs.witness(state, {.kind = EventKind::found_tool, .amount = tool});
    proofs.read(state);
    EXPECT_THAT(proofs.text(), HasSubstr(shipped().tool.entries[tool].about));
  }
  EXPECT_THAT(proofs.faults, IsEmpty());
}

TEST_P(AnyScreen, EveryPhaseOfABossShowsItsHint) {
  Proofs proofs(GetParam());
  State state = well_on(GetParam()).state;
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
  Proofs proofs(GetParam());
  std::set<Ref<Person>> seen;
  for (const Ref<Map> map : shipped().map.refs()) {
    const std::vector<Placed>& things = shipped().layout(map).things;
    for (int thing = 0; thing < std::ssize(things); ++thing) {
      const std::optional<Ref<Person>> person = things[thing].thing.person;
      if (person && shipped().person[*person].service != Service::none && seen.insert(*person).second)
        proofs.browse(well_on(GetParam()).at_counter({map, thing}).state);
    }
  }
  State state = well_on(GetParam()).state;
  for (const std::string& keepsake : shipped().keepsake.ids) state.flags.set(keepsake);
  state.hero(Who::freya).task = {Doing::browsing};
  proofs.browse(state);
  proofs.browse(well_on(GetParam()).carrying(Who::freya, {"grapple"}).state);
  EXPECT_THAT(proofs.faults, IsEmpty());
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
