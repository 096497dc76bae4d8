#include "app/settings.hpp"
#include "dash/camp_view/camper.hpp"
#include "games/dash/view/view_look.hpp"

namespace dash {
namespace {

struct Display {
  Vec2 size;
  float scale = 1;
};

class CampLayout : public testing::TestWithParam<Display> {
 protected:
  static Camper& scaled(Camper& camper) {
    camper.app().data.settings.picture.interface_scale = GetParam().scale;
    camper.wait(2);
    return camper;
  }

  static void expect_tidy(Camper& camper, std::string_view page) {
    ASSERT_EQ(camper.screen(), page);
    EXPECT_THAT(camper.layout_faults(), IsEmpty());
  }

  // Opens what has the focus, and comes back.
  static void look_at_stage(Camper& camper, std::string_view from) {
    expect_tidy(camper, from);
    camper.press(MenuKey::accept);
    camper.wait(1);
    expect_tidy(camper, "stage");
    camper.press(MenuKey::back);
    camper.wait(1);
  }
};

TEST_P(CampLayout, NoTextIsCutOrOverlapsOnAnyStageOrEvent) {
  Played game = camped(0, 99'999);
  game.state.progress.records = {123'456, 120, 120};
  Camper camper(game.state, ui::Device::keyboard, GetParam().size);
  scaled(camper);
  for (const Shelf shelf : core::enum_values<Shelf>) {
    const bool story = shelf == Shelf::story;
    for (const Ref<Stage> stage : stages_on(game.content, shelf)) {
      ASSERT_EQ(camper.focused(), game.content.stage[stage].name);
      look_at_stage(camper, story ? "map" : "events");
      if (stage != stages_on(game.content, shelf).back())
        camper.press(story ? MenuKey::right : MenuKey::down);
      camper.wait(1);
    }
    camper.press(story ? MenuKey::next_tab : MenuKey::right);
    camper.wait(1);
  }
  camper.turn_to("Infinite Rush");
  expect_tidy(camper, "rush");
}

TEST_P(CampLayout, NoTextIsCutOrOverlapsOnAnyTabOfAnyCard) {
  const Played game = camped(0, 200);
  Camper camper(game.state, ui::Device::keyboard, GetParam().size);
  scaled(camper).open_units();
  const int first = camper.app().ui.focus();
  for (int index = 0; index < std::ssize(game.content.unit.refs()); ++index) {
    camper.app().ui.set_focus(first + index);
    camper.wait(1);
    expect_tidy(camper, "units");
    camper.press(MenuKey::accept);
    do {
      camper.app().frame(0.25F);
      camper.wait(1);
      for (int tab = 0; tab < 4; ++tab) {
        expect_tidy(camper, "card");
        camper.press(MenuKey::next_tab);
        camper.wait(1);
      }
      if (camper.shows("Next form")) camper.pick("Next form");
    } while (camper.shows("Next form") && !camper.shows("Next form (1 "));
    camper.leave();
  }
  camper.app().ui.set_focus(first + 1);
  camper.pick("Open", MenuKey::accept);
  camper.pick("Recruit");
  expect_tidy(camper, "recruit");
}

TEST_P(CampLayout, NoTextIsCutOrOverlapsInAnyGrid) {
  Played game = camped(25);
  Progress& progress = game.state.progress;
  const std::vector<Card> all = progress.owned = cards_of(game.content.unit.refs());
  // Six cards to a team, so that every card is in one.
  for (int place = 0; place < saved_teams * 2 * grid_size; ++place) {
    Grids& team = progress.teams[place % saved_teams];
    if (place < saved_teams) team = {};
    (std::ssize(team.main) < grid_size ? team.main : team.support).push_back(all[place % all.size()]);
  }
  for (int turn = 0; turn < 2; ++turn) {
    Camper camper(game.state, ui::Device::pad, GetParam().size);
    scaled(camper).open_grids();
    for (int team = 1; team <= saved_teams; ++team) {
      camper.pick("Team " + std::to_string(team));
      if (team == 1) wait_out_toasts(camper);
      expect_tidy(camper, "grids");
    }
    camper.pick("Support 1");
    expect_tidy(camper, "pick");
    for (Grids& team : progress.teams) std::swap(team.main, team.support);
  }
}

INSTANTIATE_TEST_SUITE_P(AnyScreen, CampLayout,
                         testing::Values(Display{{640, 360}}, Display{{1280, 720}}, Display{{3440, 1440}},
                                         Display{{1280, 720}, app::PictureSettings::largest_scale}));

TEST(CardFace, EachKindHasItsOwnPaletteAndEmblem) {
  Table table;
  const ui::Assets& assets = table.game().assets();
  core::Problems problems;
  const CardLook look = assets.read<ViewLook>(assets.look.view, problems).cards;
  const auto emblems = [](const BorderLook& border) {
    std::string ids;
    for (const core::ModelId& emblem : border.emblems) ids += emblem.id;
    return ids;
  };
  for (std::size_t one = 0; one < look.borders.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const Vec3 apart = look.borders[one].metal.linear() - look.borders[other].metal.linear();
      EXPECT_GT(glm::length(apart), 0.3F);
      EXPECT_NE(emblems(look.borders[one]), emblems(look.borders[other]));
    }
  }
}

}  // namespace
}  // namespace dash
