#include "dash/camp_view/camper.hpp"

namespace dash {
namespace {

Played with_five_cards(int bank = 0) {
  Played game = camped(5, bank);
  game.state.progress.teams[0] = {game.cards({"tansy", "pell", "skye"})};
  return game;
}

TEST(Grids, TwoChoicesPlaceACardAndOneFromTheTeamChangesPlaces) {
  for (const ui::Device hands : all_hands) {
    const Played game = with_five_cards();
    Camper camper(game.state, hands);
    camper.open_grids();
    EXPECT_THAT(camper.text(), HasSubstr("Put a spare card in the support grid"));
    camper.put("Support 3", "Wren");
    camper.put("Main 1", "Skye");
    camper.put("Main 2", "Wren");
    EXPECT_EQ(camper.grids(), (Grids{game.cards({"skye", "wren", "tansy"}), game.cards({"pell"})}));
    EXPECT_THAT(camper.text(), HasSubstr(game.content.unit[game.unit("pell")].support.about));
    EXPECT_THAT(camper.text(), Not(HasSubstr("Put a spare card")));
    camper.put("Main 1", "Leave it empty");
    EXPECT_EQ(camper.grids().main, game.cards({"wren", "tansy"}));
  }
}

TEST(Grids, TheLastMainCardCannotLeaveAndTheScreenSaysWhy) {
  Played game = with_five_cards();
  game.state.progress.teams[0] = {game.cards({"tansy"})};
  Camper camper(game.state);
  camper.open_grids();
  camper.press(MenuKey::erase);
  camper.wait(2);
  EXPECT_THAT(camper.text(), HasSubstr("The main grid needs at least one card."));
  camper.put("Support 1", "Tansy");
  EXPECT_EQ(camper.screen(), "pick");
  EXPECT_EQ(camper.grids(), game.state.progress.grids());
}

TEST(Collection, EachOfFiveTeamsKeepsItsOwnCards) {
  for (const ui::Device hands : all_hands) {
    const Played game = with_five_cards();
    Camper camper(game.state, hands);
    camper.open_grids();
    camper.pick("Team 5");
    camper.put("Main 1", "Mallow");
    camper.pick("Team 1");
    const Progress progress = camper.now().progress;
    EXPECT_EQ(progress.grids(), game.state.progress.grids());
    EXPECT_EQ(progress.teams[4].main, game.cards({"mallow", "pell", "skye"}));
  }
}

TEST(Collection, RecruitingAsksFirstAndShowsTheBankBeforeAndAfter) {
  for (const ui::Device hands : all_hands) {
    const Played game = with_five_cards(1000);
    const int left = 1000 - game.content.unit[game.unit("burr")].price;
    Camper camper(game.state, hands);
    camper.open_units();
    camper.pick("Burr");
    camper.pick("Recruit");
    EXPECT_THAT(camper.text(), HasSubstr(std::to_string(left) + "\n1000\n"));
    camper.pick("Cancel");
    EXPECT_EQ(camper.now().progress.bank, 1000);
    camper.pick("Recruit");
    camper.pick("Recruit");
    EXPECT_EQ(camper.now().progress.bank, left);
    EXPECT_TRUE(owns(camper.now().progress, game.unit("burr")));
  }
}

TEST(Collection, ACardThatCannotBeRecruitedSaysHowToGetIt) {
  const Played game = with_five_cards(1);
  Camper camper(game.state);
  camper.open_units();
  camper.pick("Burr");
  camper.pick("Recruit");
  EXPECT_EQ(camper.screen(), "card");
  EXPECT_THAT(camper.text(), HasSubstr("more rings"));
  camper.leave();
  camper.pick("Bosun Bix");
  EXPECT_THAT(camper.text(), HasSubstr("Clear Stop, Thief! to free it"));
}

TEST(Collection, FiltersNarrowTheCardsTogether) {
  for (const ui::Device hands : all_hands) {
    Camper camper(with_five_cards().state, hands);
    camper.open_units();
    camper.pick("Any sign");
    camper.pick("Any type");
    EXPECT_TRUE(camper.shows("Burr") && camper.shows("Tock"));
    EXPECT_FALSE(camper.shows("Sir Pell") || camper.shows("Wren"));
    camper.pick("Any kind");
    EXPECT_TRUE(camper.shows("Burr") && !camper.shows("Tock"));
    camper.pick("All cards");
    EXPECT_THAT(camper.text(), HasSubstr("No card passes"));
  }
}

TEST(CardFace, TheSheetShowsEachFormsAbilitiesStatsAndConditions) {
  for (const ui::Device hands : all_hands) {
    Played game = camped(1);
    auto& owned = game.state.progress.owned;
    owned.insert(owned.begin(), {game.unit("kit_boodle")});
    const Unit& unit = game.content.unit[game.unit("kit_boodle")];
    Camper camper(game.state, hands);
    camper.open_units();
    camper.pick(unit.name);
    for (const Form& form : unit.forms) {
      for (const Ref<Ability> ability : form.abilities)
        EXPECT_TRUE(camper.shows(game.content.ability[ability].about));
      EXPECT_TRUE(camper.shows("Limit: " + game.content.ability[*form.limit].name));
      camper.turn_to("Stats");
      EXPECT_TRUE(camper.shows("HP\n" + std::to_string(form.stats.hp) + "\n"));
      camper.turn_to("Support");
      EXPECT_TRUE(camper.shows(unit.support.about));
      camper.turn_to("Special");
      EXPECT_EQ(camper.shows("Becomes Kit & Boodle\n" + unit.forms[0].transform->about),
                form.transform.has_value());
      camper.turn_to("Abilities");
      camper.pick("Next form");
    }
  }
}

}  // namespace
}  // namespace dash
