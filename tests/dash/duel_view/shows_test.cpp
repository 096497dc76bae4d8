#include "dash/duel_view/rehearsal.hpp"

namespace dash {
namespace {

constexpr Who first_hero{Side::heroes, 0};
constexpr Who first_foe{Side::foes, 0};

bool is_finite(const gfx::Scene& scene) {
  float sum = scene.viewpoint().eye.x + scene.viewpoint().eye.y + scene.viewpoint().eye.z;
  for (const gfx::Batch& batch : scene.batches()) {
    for (const gfx::Instance& instance : batch.instances) {
      for (const glm::vec4& row : instance.rows) sum += row.x + row.y + row.z + row.w;
    }
  }
  for (const gfx::Paint* paint : {&scene.marks, &scene.sparks, &scene.signs}) {
    for (const gfx::Paint::Point& point : paint->triangles()) sum += glm::length(point.position);
  }
  return std::isfinite(sum);
}

core::Problems problems_with(const std::string& rules, const std::string& look) {
  content::Library library = support::built_in_library();
  core::Problems problems = library.add({"mod", {{"dash/rules.toml", rules}, {"dash/look.toml", look}}});
  Dash::load(library, problems);
  const core::Catalog catalog = library.catalog("dash", content::Section::look);
  core::Decoder decoder(catalog, core::Decoder::Source::authored);
  Shows shows;
  decoder.read(*library.merged("dash", content::Section::look).find("scene"), shows);
  problems.insert(problems.end(), decoder.problems.begin(), decoder.problems.end());
  return problems;
}

TEST(Abilities, EveryLimitHasAShowOfItsOwnWithACutInAndACamera) {
  Theatre theatre;
  std::map<std::string, std::string> owners;
  for (const Ref<Ability> ability : theatre.content.ability.refs()) {
    const std::string& show = theatre.content.ability[ability].show.id;
    owners[show] += std::string(theatre.content.ability.id(ability));
  }
  std::map<std::set<std::string>, std::string> props_seen;
  for (const Unit& unit : theatre.content.unit) {
    for (const Form& form : unit.forms) {
      const std::string& id = theatre.content.ability[form.limit.value()].show.id;
      EXPECT_EQ(owners[id], theatre.content.ability.id(*form.limit)) << unit.name;
      const Show& show = theatre.look.shows.at(id);
      EXPECT_GT(show.cut_in, 0) << id;
      EXPECT_THAT(show.shots, Not(IsEmpty())) << id;
      std::set<std::string> props;
      for (const Prop& prop : show.props)
        props.insert(prop.model.id + std::string(core::name_of(prop.figure)));
      EXPECT_EQ(props_seen.emplace(props, id).first->second, id) << "two shows have just the same props";
    }
  }
}

TEST(Abilities, TheUsualAttackSuitsTheCharacter) {
  Theatre theatre;
  const Content& content = theatre.content;
  const auto attack_of = [&](std::string_view unit) {
    const Form& form = content.unit[theatre.unit(unit)].forms.front();
    return show_of(content, theatre.look.duel, content.ability[content.duel.attack], form).id;
  };
  EXPECT_EQ(attack_of("wren"), "arrow");
  EXPECT_EQ(attack_of("orrin"), "orb");
  EXPECT_EQ(attack_of("pell"), "strike");
}

TEST(Shows, EveryAbilityOfEveryFormIsDrawnAndLeavesTheCameraAtRest) {
  Theatre theatre;
  const Content& content = theatre.content;
  const auto rehearse = [&](Level level, Who actor) {
    const std::vector<Form>& forms = forms_of(content, level.sides[actor]);
    std::set<Ref<Ability>> done;
    for (int index = 0; index < std::ssize(forms); ++index) {
      level.sides[actor].form = index;
      std::vector<Ref<Ability>> abilities = forms[index].abilities;
      if (forms[index].limit) abilities.insert(abilities.end(), {*forms[index].limit, content.duel.attack});
      for (const Ref<Ability> ability : abilities) {
        if (!done.insert(ability).second) continue;
        SCOPED_TRACE(content.ability.id(ability));
        Rehearsal rehearsal(theatre, level, actor, ability);
        rehearsal.play(0);
        const Vec3 rest = rehearsal.scene.viewpoint().eye;
        const Tick length = rehearsal.duel().length;
        for (int frame = 1; frame <= 12; ++frame) {
          rehearsal.play((length - 1) * frame / 12 - rehearsal.duel().age);
          ASSERT_TRUE(is_finite(rehearsal.scene));
          ASSERT_GT(rehearsal.scene.viewpoint().eye.y, 0.2F);
        }
        EXPECT_LT(glm::distance(rehearsal.scene.viewpoint().eye, rest), 1);
      }
    }
  };
  const Ref<Enemy> soldier = theatre.enemy("pip_soldier");
  const Ref<Unit> pell = theatre.unit("pell");
  for (const Ref<Unit> unit : content.unit.refs())
    rehearse(theatre.line_up({unit, pell}, {soldier, soldier}), first_hero);
  for (const Ref<Enemy> enemy : content.enemy.refs())
    rehearse(theatre.line_up({theatre.unit("tansy"), pell}, {enemy, soldier}), first_foe);
}

TEST(Shows, EveryClipThatIsNamedExists) {
  Theatre theatre;
  const Setting setting = theatre.setting();
  const gfx::Model& person = setting.model("hero_tansy");
  for (const auto& [id, show] : theatre.look.shows) {
    for (const Movement& step : show.steps)
      EXPECT_NE(person.clip(step.clip), nullptr) << id << ": " << step.clip;
    for (const Prop& prop : show.props) {
      if (prop.clip == "idle") continue;
      EXPECT_NE(setting.model(prop.model).clip(prop.clip), nullptr) << id << ": " << prop.clip;
    }
  }
}

TEST(Shows, EveryEnemyHasSomethingToStrikeWith) {
  Theatre theatre;
  for (const Enemy& enemy : theatre.content.enemy) {
    for (const Form& form : enemy.forms) {
      for (const char* wanted : {"strike", "strike_slam", "strike_magic", "special"})
        EXPECT_NE(clip_of(theatre.setting(), theatre.look.duel, form, wanted)->name, "idle") << enemy.name;
    }
  }
}

TEST(Shows, EveryCalloutHasItsTextAndEveryAuraItsStatus) {
  Theatre theatre;
  for (const auto& [id, lettering] : theatre.look.duel.callouts)
    EXPECT_THAT(theatre.setting().tr("stage." + id), Not(HasSubstr("stage.")));
  for (const auto& [id, effect] : theatre.look.duel.auras) EXPECT_TRUE(theatre.content.status.find(id)) << id;
}

TEST(Shows, WhatIsNamedAndMissingIsAMistakeWithItsFileAndLine) {
  EXPECT_THAT(problems_with("", ""), IsEmpty());
  const std::map<std::string, core::Problems> mistakes{
      {"no scene 'slahs'", problems_with("[ability.attack]\nshow = 'slahs'", "")},
      {"no model 'pie'", problems_with("", "[scene.new]\nprops = [{ model = 'pie' }]")},
      {"no effect 'pop'", problems_with("", "[scene.new]\naccents = [{ effect = 'pop' }]")},
      {"no sound 'pop'", problems_with("", "[scene.new]\naccents = [{ sound = 'pop' }]")},
      {"a spot such as", problems_with("", "[scene.new]\nsteps = [{ to = ['target', 1] }]")},
      {"later than", problems_with("", "[scene.new]\nsteps = [{ until = 0.5 }, { until = 0.2 }]")}};
  for (const auto& [cause, problems] : mistakes) {
    ASSERT_EQ(problems.size(), 1) << cause;
    EXPECT_THAT(problems[0].cause, HasSubstr(cause));
    EXPECT_THAT(problems[0].file, HasSubstr("dash/"));
    EXPECT_EQ(problems[0].line, 2);
  }
}

}  // namespace
}  // namespace dash
