// A cue that content lacks is silent, and a clip that a model lacks stands still, so only these tests notice.
#include "games/party/view/staging/moments.hpp"
#include "games/party/view/view_look.hpp"
#include "party/view/table.hpp"
#include "support/named_in_code.hpp"

namespace party {
namespace {

using support::Names;

Names staging_cues() {
  core::Problems problems;
  const auto look = assets().read<ViewLook>(assets().look.view, problems);
  Names ids;
  for (const auto& [id, cue] : look.staging.cue) ids.insert(id);
  return ids;
}

Names staging_words() {
  return support::NamedInCode{"games/party/view/staging"}.quoted();
}

// The ids that the staging puts together, from a word in the code and a name.
struct CueFamily {
  std::string prefix;
  Names names;
  Names silent;
  std::string suffix;
};

template <class Enum>
Names names_in() {
  Names names;
  for (const std::string_view name : core::enum_names<Enum>) names.emplace(name);
  return names;
}

std::vector<CueFamily> cue_families() {
  const Names thieves{"ghost", "magpie"};
  return {
      {"",
       names_in<EventKind>(),
       {"moment", "coins", "stars", "item_gained", "item_used", "readied", "counted", "beat", "whistle"},
       ""},
      {"news_", names_in<News>(), {"hour_change", "duel"}, ""},
      {"hour_", names_in<Hour>(), {}, ""},
      {"offer_", names_in<Topic>(), {"turn", "path", "discard", "stake"}, ""},
      {"gain_", names_in<Goods>(), {}, ""},
      {"lose_", names_in<Goods>(), {}, ""},
      {"for_",
       names_in<Cause>(),
       {"star", "shop", "ghost", "magpie", "chance", "baron", "cart_order", "cart_refund", "delivery",
        "happening", "duel", "coach", "battle"},
       ""},
      {"use_",
       names_in<Power>(),
       {"dice", "gate_key", "swap", "gauntlet", "magpie", "ward", "lantern", "watch"},
       ""},
      {"firework_", {"0", "1", "2"}, {}, ""},
      {"", thieves, {}, "_swoops"},
      {"", thieves, {}, "_snatches"},
      {"", thieves, {"magpie"}, "_trail"},
  };
}

bool is_clip(const std::string& word) {
  return std::ranges::any_of(assets().models.all(), [&](const gfx::Model& model) {
    return model.clip(word) != nullptr || model.joint(word) >= 0;
  });
}

// A key, or a part of one, or a gap that a line leaves for a name.
bool is_in_text(const std::string& word) {
  return std::ranges::any_of(assets().texts.text, [&](const auto& entry) {
    const std::string key = entry.first + ".";
    if (!key.starts_with("stage.")) return false;
    const std::string part = (word.starts_with('.') ? "" : ".") + word + (word.ends_with('.') ? "" : ".");
    return ("." + key).find(part) != std::string::npos ||
           entry.second.find("{" + word + "}") != std::string::npos;
  });
}

TEST(StagingCues, EveryWordInTheCodeIsACueAClipOrText) {
  Names known = staging_cues();
  for (const CueFamily& family : cue_families()) known.insert({family.prefix, family.suffix});
  const auto exists = [&](const std::string& word) {
    return known.contains(word) || is_clip(word) || is_in_text(word);
  };
  EXPECT_THAT(support::lacking(staging_words(), 100, exists), IsEmpty());
}

TEST(StagingCues, EveryIdThatIsPutTogetherHasACueUnlessItIsMeantToBeSilent) {
  const Names cues = staging_cues();
  const Names words = staging_words();
  for (const CueFamily& family : cue_families()) {
    const std::string word = family.prefix + family.suffix;
    EXPECT_TRUE(word.empty() || words.contains(word)) << word;
    for (const std::string& name : family.names) {
      const std::string id = family.prefix + name + family.suffix;
      EXPECT_NE(cues.contains(id), family.silent.contains(name)) << id;
    }
  }
}

TEST(StagingCues, ContentHasNoCueThatTheCodeNeverAsksFor) {
  Names asked = staging_words();
  for (const CueFamily& family : cue_families()) {
    for (const std::string& name : family.names) asked.insert(family.prefix + name + family.suffix);
  }
  const auto is_asked = [&](const std::string& id) { return asked.contains(id); };
  EXPECT_THAT(support::lacking(staging_cues(), 50, is_asked), IsEmpty());
}

TEST(Staging, OnlyACpuHasItsStepsOverItsHeadAtAJunction) {
  State state = first_question(Topic::path);
  Table table;
  core::Problems problems;
  const auto look = assets().read<ViewLook>(assets().look.view, problems);
  const Setting setting{rulebook().content, assets(), look.seats, table.app().stage_for(table.game())};
  gfx::Particles particles(assets().look.effect);
  const Town town(setting, look.town, particles, state);
  const staging::Theatre theatre(setting, look.staging, town, state.board);
  for (const bool person : {false, true}) {
    state.players[0].person = person;
    staging::Act act(theatre, state, {});
    staging::perform(act, *state.now<Question>());
    EXPECT_EQ(act.out.numerals.empty(), person) << "it would lie under a person's arrows";
  }
}

}  // namespace
}  // namespace party
