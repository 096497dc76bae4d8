#include "games/dash/view/feats.hpp"

#include "dash/screens/table.hpp"
#include "support/named_in_code.hpp"

namespace dash {
namespace {

const ui::Assets& assets() {
  return support::collection().game("dash")->assets();
}

std::vector<std::string> trophies_for(const State& state, const Event& event) {
  ui::Requests requests;
  honour(rulebook().content, {}, state, event, requests);
  return requests.trophies;
}

TEST(Trophies, EachOfDashsHasItsOwnFeat) {
  Played game;
  game.clear_story(0);
  std::set<std::string> earned;
  const auto expect = [&](const State& state, const Event& event, const std::vector<std::string>& wanted) {
    EXPECT_THAT(trophies_for(state, event), testing::UnorderedElementsAreArray(wanted));
    earned.insert(wanted.begin(), wanted.end());
  };
  const auto ended = [&](const Reckoning& reckoning, const std::vector<std::string>& wanted) {
    State state = game.state;
    state.activity = reckoning;
    expect(state, {EventKind::level_ended}, wanted);
  };
  const Who foe{Side::foes};
  expect(game.state, {.kind = EventKind::struck, .who = foe, .edge = 1, .critical = true}, {"sharp_end"});
  expect(game.state, {.kind = EventKind::struck, .by = foe, .edge = 1, .critical = true}, {});
  expect(game.state, {.kind = EventKind::transformed}, {"new_form"});
  expect(game.state, {.kind = EventKind::transformed, .who = foe}, {});
  expect(game.state, {EventKind::recruited}, {"hired_help"});
  ended({.medals = {true, true, true}, .freed = {{}}}, {"flawless", "first_card"});
  ended({.outing = {.rush = Rush::only_dash}, .distance = 4999}, {});
  ended({.outing = {.rush = Rush::only_dash}, .distance = 5000}, {"long_road"});
  ended({.outing = {.rush = Rush::only_duel}, .duels_won = 10}, {"winning_streak"});
  for (const Ref<Stage> stage : game.content.stage.refs()) game.state.progress.cleared.push_back({stage});
  ended({}, {"last_hand", "old_haunts"});
  game.state.progress.owned = cards_of(game.content.unit.refs());
  game.state.activity = Level{.sides = {.rings = 100}};
  expect(game.state, {EventKind::ring}, {"full_deck", "heavy_purse"});
  EXPECT_THAT(earned, testing::UnorderedElementsAreArray(assets().look.trophy.ids));
}

TEST(DashContent, HasEveryTextModelAndSoundThatTheCodeNames) {
  const support::NamedInCode code({"games/dash"});
  const auto in_table = [](std::string_view table) {
    return [table](const std::string& id) { return has(assets().catalog.ids(table), id); };
  };
  const auto is_text = [](const std::string& key) {
    return support::has_text(assets().texts.text, key) || support::has_text(assets().texts.text, key + ".");
  };
  support::Names icons = code.quoted();
  std::erase_if(icons, [](const std::string& id) { return !id.starts_with("icon_"); });
  EXPECT_THAT(support::lacking(code.text_keys(), 100, is_text), IsEmpty());
  EXPECT_THAT(support::lacking(icons, 15, in_table("model")), IsEmpty());
  EXPECT_THAT(support::lacking(code.passed_to({"audio.play", "audio.loop", "sound"}), 8, in_table("sound")),
              IsEmpty());
}

}  // namespace
}  // namespace dash
