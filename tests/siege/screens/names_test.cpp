#include "siege/screens/common.hpp"
#include "support/named_in_code.hpp"

namespace siege {
namespace {

using support::Names;

// The code of Siege and of the screens that it shares.
const support::NamedInCode& code() {
  static const support::NamedInCode named{"app", "ui", "store", "games/siege"};
  return named;
}

void expect_all(const Names& names, std::size_t at_least,
                const std::function<bool(const std::string&)>& exists) {
  EXPECT_THAT(support::lacking(names, at_least, exists), IsEmpty());
}

TEST(NamesInTheCode, EveryTextKeyHasItsText) {
  expect_all(code().text_keys(), 150,
             [](const auto& key) { return support::has_text(shipped_assets().texts.text, key); });
}

TEST(NamesInTheCode, EveryModelSoundEffectAndActionExists) {
  const ui::Assets& assets = shipped_assets();
  Names models = code().passed_to({"model(", "models["});
  for (const std::string& name : code().quoted()) {
    if (name.starts_with("icon_")) models.insert(name);
  }
  expect_all(models, 6, [&](const auto& id) { return assets.models.has(id); });
  expect_all(code().passed_to({"sound(", "audio.play(", "audio.loop("}), 12,
             [&](const auto& id) { return assets.sounds->sound.find(id).has_value(); });
  expect_all(code().passed_to({"audio.music("}), 4,
             [&](const auto& id) { return assets.sounds->track.find(id).has_value(); });
  expect_all(
      code().passed_to({"particles_.play(", "particles_.stream(", "particles.play(", "particles.stream("}), 3,
      [&](const auto& id) { return assets.look.effect.contains(id); });
  expect_all(code().passed_to({"controls({", "take_press(", ".held(", ".pressed("}), 6,
             [&](const auto& id) { return assets.look.action.find(id).has_value(); });
  expect_all(code().passed_to({"award("}), 5,
             [&](const auto& id) { return assets.look.trophy.find(id).has_value(); });
  expect_all(code().passed_to({"Lesson{"}), 5,
             [&](const auto& id) { return assets.texts.text.contains("lesson." + id); });
}

TEST(Cues, EveryKindOfEventHasOneWhoseTextsExist) {
  core::Problems problems;
  const ui::Assets& assets = shipped_assets();
  const auto look = assets.read<ViewLook>(assets.look.view, problems);
  for (const std::string_view kind : core::enum_names<EventKind>)
    EXPECT_TRUE(look.cue.contains(kind)) << kind;
  for (const auto& [name, cue] : look.cue) {
    for (const std::string& key : {cue.floater, cue.banner, cue.detail})
      EXPECT_TRUE(key.empty() || assets.texts.text.contains(key)) << name << ": " << key;
  }
}

class Clips : public testing::Test {
 protected:
  void need(const core::ModelId& model, std::initializer_list<std::string_view> clips) {
    for (const std::string_view clip : clips) {
      if (shipped_assets().models[model].clip(clip) == nullptr)
        lacking.insert(model.id + " " + std::string(clip));
    }
  }

  const Content& content = shipped_rules().content;
  Names lacking;
};

TEST_F(Clips, EveryCharacterHasThoseOfItsKind) {
  for (const HeroClass& hero : content.class_) {
    need(hero.model,
         {"idle", "walk", "flinch", "roll", "gather", "fallen", "wind_up", "wind_up_ranged", "wind_up_magic",
          "strike", "strike_ranged", "strike_magic", "special", "special_ranged", "special_magic"});
    need(hero.model, {"wind_up_thrust", "wind_up_slam", "wind_up_gun", "wind_up_throw", "strike_thrust",
                      "strike_slam", "strike_gun", "strike_throw"});
  }
  for (const auto& folk : content.folk) need(folk.model, {"idle", "stroll", "work", "panic", "fallen"});
  for (const auto& enemy : content.enemy)
    need(enemy.model, {"idle", "walk", "wind_up", "strike", "flinch", "fallen"});
  EXPECT_THAT(lacking, IsEmpty());
}

TEST_F(Clips, EveryEnemyHasOneForAllThatItDoes) {
  std::set<Doing> done;
  for (int round = 1; round <= 9; ++round) {
    const siege::Setup setup{.round = round};
    Bots bots(core::BotLevel::expert, round);
    for (Played played(shipped_rules(), setup, round); !played.over() && played.state().round == round;) {
      played.step(bots.play(played));
      for (const Enemy& enemy : played.state().enemies) {
        if (enemy.body.elapsed > 1 || enemy.body.doing == Doing::burrowed) continue;
        need(content.enemy[enemy.kind].model, {core::name_of(enemy.body.doing)});
        done.insert(enemy.body.doing);
      }
    }
  }
  EXPECT_THAT(lacking, IsEmpty());
  EXPECT_THAT(done, testing::IsSupersetOf({Doing::charge, Doing::leap, Doing::roar}));
}

}  // namespace
}  // namespace siege
