// A name that content lacks shows as a raw key, an empty model or silence, so nothing else would notice.
#include "siege/screens/common.hpp"

namespace siege {
namespace {

using Names = std::set<std::string>;

// The code of Siege and of the screens that it shares, without comments or includes.
const std::string& source_code() {
  static const std::string code = [] {
    std::string all;
    for (const char* folder : {"app", "ui", "store", "games/siege"}) {
      for (const auto& entry :
           std::filesystem::recursive_directory_iterator(support::source_folder() / "src" / folder)) {
        if (!entry.is_regular_file() || entry.path().parent_path().filename() == "commands") continue;
        std::istringstream lines(platform::read_file(entry.path(), 1U << 20U));
        for (std::string line; std::getline(lines, line);) {
          if (!line.starts_with('#')) all += line.substr(0, line.find("//")) + "\n";
        }
      }
    }
    return all;
  }();
  return code;
}

// The words in quotes that are spelt like ids or keys.
Names quoted_in(std::string_view code) {
  Names names;
  for (std::size_t open = 0; (open = code.find('"', open)) != std::string_view::npos; ++open) {
    const std::size_t close = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.", open + 1);
    if (close == std::string_view::npos || code[close] != '"' || close == open + 1) continue;
    names.emplace(code.substr(open + 1, close - open - 1));
    open = close;
  }
  return names;
}

// Those in the first argument of any of these calls.
Names passed_to(std::initializer_list<std::string_view> calls) {
  const std::string_view code = source_code();
  Names names;
  for (const std::string_view call : calls) {
    for (std::size_t at = 0; (at = code.find(call, at)) != std::string_view::npos;) {
      at += call.size();
      names.merge(quoted_in(code.substr(at, code.find_first_of(",;)]", at) - at)));
    }
  }
  return names;
}

void expect_all(const Names& names, std::size_t at_least,
                const std::function<bool(const std::string&)>& exists) {
  EXPECT_GE(names.size(), at_least) << "the search no longer finds what the code names";
  for (const std::string& name : names) EXPECT_TRUE(exists(name)) << "content has no '" << name << "'";
}

TEST(NamesInTheCode, EveryTextKeyHasItsText) {
  Names keys = quoted_in(source_code());
  std::erase_if(keys, [](const std::string& key) {
    const bool file = key.ends_with(".toml") || key.ends_with(".dat");
    return file || key.find('.') == std::string::npos || key.starts_with('.');
  });
  const auto& texts = shipped_assets().texts.text;
  expect_all(keys, 150, [&](const std::string& key) {
    const auto next = texts.lower_bound(key);
    const bool stem = key.ends_with('.') || key.ends_with('_');
    return next != texts.end() && (stem ? next->first.starts_with(key) : next->first == key);
  });
}

TEST(NamesInTheCode, EveryModelSoundEffectAndActionExists) {
  const ui::Assets& assets = shipped_assets();
  Names models = passed_to({"model(", "models["});
  for (const std::string& name : quoted_in(source_code())) {
    if (name.starts_with("icon_")) models.insert(name);
  }
  expect_all(models, 6, [&](const auto& id) { return assets.models.has(id); });
  expect_all(passed_to({"sound(", "audio.play(", "audio.loop("}), 12,
             [&](const auto& id) { return assets.sounds->sound.find(id).has_value(); });
  expect_all(passed_to({"audio.music("}), 4,
             [&](const auto& id) { return assets.sounds->track.find(id).has_value(); });
  expect_all(passed_to({"particles_.play(", "particles_.stream(", "particles.play(", "particles.stream("}), 3,
             [&](const auto& id) { return assets.look.effect.contains(id); });
  expect_all(passed_to({"controls({", "take_press(", ".held(", ".pressed("}), 6,
             [&](const auto& id) { return assets.look.action.find(id).has_value(); });
  expect_all(passed_to({"award("}), 5,
             [&](const auto& id) { return assets.look.trophy.find(id).has_value(); });
  expect_all(passed_to({"Lesson{"}), 5,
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
