#include "dash/duel/rig.hpp"

namespace dash {
namespace {

using testing::HasSubstr;

TEST(CardMistakes, ThoseOfAnAbilityNameTheirCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"effects = [{ does = 'inflict' }]", "inflict needs a status"},
      {"effects = [{ does = 'summon' }]", "summon needs an enemy"},
      {"effects = [{ does = 'strike', status = 'mark' }]", "only inflict and lift take a status"},
      {"effects = [{ does = 'strike', hits = 0 }]", "hits"},
      {"effects = [{ does = 'heal', power = -1 }]", "power"},
      {"effects = [{ does = 'heal', per = { of = 'rings' } }]", "does nothing without an extra"},
      {"effects = [{ does = 'heal', when = [{ of = 'rings' }] }]", "needs at_least or at_most"},
      {"effects = [{ does = 'heal', when = [{ of = 'stacks', at_least = 1 }] }]", "stacks needs a status"},
      {"effects = [{ does = 'heal', when = [{ of = 'rings', at_least = 2, at_most = 1 }] }]",
       "could never hold"},
      {"effects = [{ does = 'red_rings' }]", "red_rings"},
      {"aim = 'nobody', effects = [{ does = 'strike' }]", "each strike needs an on"},
      {"red_rings = 1", "as only a Limit may"},
      {"when = [{ of = 'round', at_least = 2 }]", "to tell the player"}};
  for (const auto& [move, cause] : cases)
    EXPECT_THAT(mistakes_in({.heroes = {{.move = move}}}), HasSubstr(cause));
}

TEST(CardMistakes, ThoseOfAFormNameTheirCause) {
  const std::vector<std::pair<Sketch, std::string>> cases{
      {{.stats = "eva = 101"}, "eva"},
      {{.form = "transform = { to = 3 }"}, "form 0 changes to form 3"},
      {{.form = "exchange = { to = 0 }"}, "changes to itself"},
      {{.more = {""}}, "leads to form 1"},
      {{.form = "attack = 'limit'"}, "must be free"},
      {{.form = "abilities = ['pass', 'pass', 'pass', 'pass', 'pass']"}, "fit the menu"},
      {{.passive = "modifiers = [{ stat = 'atk', on = 'target' }]"}, "a modifier is on"},
      {{.passive = "modifiers = [{ stat = 'hp', plus = 1, per = { of = 'health' } }]"},
       "no when and no per"}};
  for (const auto& [sketch, cause] : cases) EXPECT_THAT(mistakes_in({.heroes = {sketch}}), HasSubstr(cause));
}

TEST(CardMistakes, ThoseOfAUnitNameTheirCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"forms = []", "1 to 8 forms"},
      {"forms = [{ models = ['m'] }]", "needs a limit"},
      {"forms = [{ models = ['m'], limit = 'pass' }]", "must cost red_rings"},
      {"forms = [{ models = [], limit = 'limit' }]", "1 to 3 models"},
      {"forms = [{ models = ['m'], limit = 'limit' }]\ntypes = ['fly', 'fly']", "lists fly twice"}};
  for (const auto& [keys, cause] : cases) {
    EXPECT_THAT(
        mistakes_in({.tables = "[unit.odd]\nname = 'Odd'\nsupport = { name = 'S', about = 'S' }\n" + keys}),
        HasSubstr(cause));
  }
}

TEST(CardMistakes, TheLargestNumbersAllowedOverflowNothing) {
  const Sketch titan{
      .stats = "hp = 100000, atk = 10000, cri = 100",
      .move =
          "effects = [{ does = 'rings', power = 100000, hits = 20 }, { does = 'shield', on = 'self', "
          "power = 100000, hits = 20 }, { does = 'strike', power = 100000, hits = 20, drain = 1000, "
          "per = { of = 'rings' }, extra = 100000 }]",
      .passive =
          "modifiers = [{ stat = 'atk', plus = 100000, percent = 10000, per = { of = 'rings' } }, "
          "{ stat = 'healing', plus = 100000 }, { stat = 'hp', percent = 10000 }]"};
  Rig rig({.heroes = {titan},
           .foes = {titan},
           .rules = "ring_healing = 1000\ncritical = 1000",
           .rings = count_limit});
  rig.move();
  EXPECT_EQ(rig.duel.result, DuelResult::won);
  EXPECT_EQ(rig.sides.rings, count_limit);
}

}  // namespace
}  // namespace dash
