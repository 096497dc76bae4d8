// A mod's file laid over the built-in rules, models, sound and text; and the settings.
#include <fstream>

#include "app/settings.hpp"
#include "audio/bake.hpp"
#include "content/toml.hpp"
#include "core/text.hpp"
#include "gfx/model.hpp"
#include "store/settings_file.hpp"
#include "support/scenes.hpp"
#include "support/subjects.hpp"
#include "ui/texts.hpp"

namespace {

using content::Section;
using core::Value;
using fuzz::Specimen;

// The entries that the edits have touched.
struct Mod {
  explicit Mod(const Specimen& specimen) {
    for (const fuzz::Edit& edit : specimen.edits) {
      const std::string path = edit.pointer + "//";
      const std::size_t slash = path.find('/', 1);
      const std::string table = path.substr(1, slash - 1);
      const std::string id = path.substr(slash + 1, path.find('/', slash + 1) - slash - 1);
      const Value* whole = specimen.tree.find(table);
      if (whole == nullptr) continue;
      if (const Value* entry = whole->find(id)) {
        (tables.find(table) != nullptr ? *tables.find(table) : tables.set(table, {})).set(id, *entry);
        entries.emplace_back(table, id);
      } else {
        tables.set(table, *whole);
      }
    }
  }

  content::Library installed(const std::string& game, Section section) const {
    return fuzz::modded_library(game + "/" + std::string(core::name_of(section)) + ".toml", tables);
  }

  Value tables = Value::Object{};
  std::vector<std::pair<std::string, std::string>> entries;  // table and id
};

template <class T>
T read(const Mod& mod, Section section) {
  core::Problems problems;
  T made = mod.installed("common", section).read<T>("common", section, problems);
  fuzz::refuse_any(problems);
  return made;
}

// A stage, a map or a minigame that has been touched is the one that is played.
void use_rules(const fuzz::Staged& staged, const Specimen& specimen) {
  static std::map<std::string, Value> saves;
  const fuzz::Game& game = staged.game();
  const fuzz::Scene& scene = staged.scenes[1];
  if (!saves.contains(staged.id)) saves[staged.id] = game.play(scene).state;
  const Mod mod(specimen);
  std::vector<std::string> setup = scene.setup;
  for (const auto& [table, id] : mod.entries) {
    if (game.usual_setup().find(table) != nullptr) setup = {std::string(table).append("=").append(id)};
  }
  game.play_modded(mod.installed(staged.id, Section::rules), setup, saves[staged.id]);
}

void use_models(const Specimen& specimen) {
  const Mod mod(specimen);
  core::Problems problems;
  const gfx::Models models(mod.installed("common", Section::models), "common", problems,
                           gfx::Assembly::on_first_use);
  fuzz::refuse_any(problems);
  for (const auto& [table, id] : mod.entries) models[table == "model" ? id : "knight"].height();
}

void use_sounds(const Specimen& specimen) {
  constexpr int blocks = 40;
  const Mod mod(specimen);
  const auto sounds = read<audio::Sounds>(mod, Section::sound);
  for (const auto& [table, id] : mod.entries) {
    if (const auto sound = sounds.sound.find(id)) audio::Bake(sounds, sounds.sound[*sound]).advance(4000);
  }
  for (const audio::Track& track : sounds.track) {
    audio::Ensemble ensemble(sounds, track);
    audio::Block left{};
    audio::Block right{};
    for (int block = 0; block < blocks; ++block) ensemble.render(left, right);
  }
}

void use_text(const Specimen& specimen) {
  const Mod mod(specimen);
  const auto texts = read<ui::Texts>(mod, Section::text);
  for (const auto& [table, id] : mod.entries) core::to_utf32(texts(id, {{"name", "{name}"}, {"count", 2}}));
}

// Whatever was taken from the file must be written in a form that reads back without a mistake.
void use_settings(std::string_view text) {
  const auto folder = store::DataFolder::scratch();
  std::ofstream(folder.settings(), std::ios::binary) << text;
  store::Notices notices;
  const auto settings = store::load_settings<app::Settings>(folder.settings(), notices);
  std::ofstream(folder.settings(), std::ios::binary) << content::to_toml(core::encode(settings));
  notices.clear();
  store::load_settings<app::Settings>(folder.settings(), notices);
  if (!notices.empty()) fuzz::fault("the settings do not read back: " + notices.front().arguments["cause"]);
}

std::string sound_settings() {
  return fuzz::project_file("tests/app/conformance/old/0.1.0/settings.toml");
}

fuzz::Subject section_subject(const std::string& game, Section section,
                              std::function<void(const Specimen&)> use) {
  return {game + "/" + std::string(core::name_of(section)),
          [=] { return fuzz::built_in_library().merged(game, section); }, std::move(use)};
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  std::vector<Subject> all{
      section_subject("common", Section::models, use_models),
      section_subject("common", Section::sound, use_sounds),
      section_subject("common", Section::text, use_text),
      {"settings", [] { return toml_tree(sound_settings()); },
       [](const Specimen& each) { use_settings(content::to_toml(each.tree)); }},
      {"settings/text", sound_settings, [](const Specimen& each) { use_settings(text_in(each.tree)); }}};
  for (const Staged& staged : staged_games()) {
    all.push_back(section_subject(staged.id, Section::rules,
                                  [staged](const Specimen& each) { use_rules(staged, each); }));
  }
  return all;
}
