#include "games/party/view/minigames/arena_look.hpp"
#include "party/view/table.hpp"
#include "support/named_in_code.hpp"

namespace party {
namespace {

using support::lacking;

const support::NamedInCode& code() {
  static const support::NamedInCode named{"games/party"};
  return named;
}

bool is_text(const std::string& key) {
  return support::has_text(assets().texts.text, key);
}

TEST(NamesInTheCode, EveryTextKeyOfPartysHasItsText) {
  const auto is_text_or_line = [](const std::string& key) { return is_text(key) || is_text("stage." + key); };
  EXPECT_THAT(lacking(code().text_keys(), 100, is_text_or_line), IsEmpty());
  const auto is_lesson = [](const std::string& id) { return is_text("lesson." + id); };
  EXPECT_THAT(lacking(code().passed_to({" lesson("}), 8, is_lesson), IsEmpty());
}

TEST(NamesInTheCode, EveryModelSoundEffectAndTrophyOfPartysExists) {
  const auto is_model = [](const std::string& id) {
    const auto starts_so = [&](const gfx::Model& model) { return model.id.starts_with(id); };
    return id.ends_with('_') ? std::ranges::any_of(assets().models.all(), starts_so)
                             : assets().models.has(id);
  };
  const auto is_sound = [](const std::string& id) { return assets().sounds->sound.find(id).has_value(); };
  const auto is_effect = [](const std::string& id) { return assets().look.effect.contains(id); };
  const auto is_trophy = [](const std::string& id) { return assets().look.trophy.find(id).has_value(); };
  EXPECT_THAT(lacking(code().passed_to({"model(", "put(scene,"}), 30, is_model), IsEmpty());
  EXPECT_THAT(lacking(code().passed_to({"sound(", "audio.play(", "audio.loop("}), 8, is_sound), IsEmpty());
  EXPECT_THAT(lacking(code().passed_to({"particles.play(", "particles.stream("}), 3, is_effect), IsEmpty());
  EXPECT_THAT(lacking(code().passed_to({"award("}), assets().look.trophy.ids.size(), is_trophy), IsEmpty());
}

TEST(NamesInTheCode, EveryKindOfPlaceIsDescribed) {
  for (const std::string_view kind : core::enum_names<Kind>) {
    EXPECT_TRUE(is_text("place." + std::string(kind)) && is_text("place." + std::string(kind) + ".about"))
        << kind;
  }
}

TEST(Minigames, EachHasASceneOfItsOwnWithCuesForItsOwnBeats) {
  core::Problems problems;
  const auto looks = assets().read<ArenaLooks>(assets().look.scene, problems);
  const auto& games = rulebook().content.minigame;
  std::set<std::string> icons;
  for (const Ref<Minigame> game : games.refs()) {
    SCOPED_TRACE(games.id(game));
    const ArenaLook& look = looks.at(games.id(game));
    EXPECT_TRUE(icons.insert(games[game].icon.id).second);
    EXPECT_FALSE(look.scenery.empty());
    EXPECT_TRUE(look.music.empty() || assets().sounds->track.find(look.music));
    for (const auto& [name, cue] : look.cue) {
      const auto has_beat = [&name]<class Rules>(const Rules& /*rules*/) {
        return std::ranges::count(core::enum_names<typename Rules::Beat>, name) == 1;
      };
      EXPECT_TRUE(std::visit(has_beat, games[game].rules)) << name;
    }
  }
}

}  // namespace
}  // namespace party
