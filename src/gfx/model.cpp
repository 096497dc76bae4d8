#include "gfx/model.hpp"

#include <fmt/format.h>

#include <mutex>

#include "core/find.hpp"
#include "gfx/assembler.hpp"

namespace gfx {
namespace {

constexpr std::size_t max_triangles_in_all = 2'000'000;

}  // namespace

const Clip* Model::clip(std::string_view name) const {
  return core::find_by(clips, name, &Clip::name);
}

int Model::joint(std::string_view name) const {
  const auto found = std::ranges::find(joints, name, &Joint::name);
  return found == joints.end() ? -1 : static_cast<int>(found - joints.begin());
}

struct Models::Workshop {
  using Ref = core::Ref<ModelRecipe>;

  // Returns the flaws that assembling it showed, if it was not yet built.
  std::vector<Flaw> build(Ref ref) {
    const std::scoped_lock lock(mutex);
    if (models[ref.index].mesh) return {};
    Assembled assembled = assemble(recipes, ref);
    models[ref.index] = std::move(assembled.model);
    return std::move(assembled.flaws);
  }

  const Model& built(Ref ref) {
    core::Problems problems;
    for (const Flaw& flaw : build(ref)) problems.push_back(place(flaw));
    if (!problems.empty()) throw core::Error(problems);
    return models[ref.index];
  }

  core::Problem place(const Flaw& flaw) const {
    return library.problem_at(game, content::Section::models, flaw.pointer, flaw.cause);
  }

  content::Library library;
  std::string game;
  ModelRecipes recipes;
  std::map<std::string, Ref, std::less<>> by_id;
  std::vector<Model> models;  // by recipe; without a mesh until built
  Model nothing{.mesh = MeshBuilder().finish(), .joints = {{"root"}}};
  std::mutex mutex;
};

Models::Models() : workshop_(std::make_shared<Workshop>()) {}

Models::Models(const content::Library& library, std::string_view game, core::Problems& problems,
               Assembly assembly)
    : Models() {
  const std::size_t before = problems.size();
  auto recipes = library.read<ModelRecipes>(game, content::Section::models, problems);
  if (problems.size() > before) return;
  Workshop& shop = *workshop_;
  shop.library = library;
  shop.game = game;
  shop.recipes = std::move(recipes);
  for (const auto ref : shop.recipes.model.refs()) shop.by_id[shop.recipes.model.id(ref)] = ref;
  shop.models.resize(shop.by_id.size());
  if (assembly == Assembly::on_first_use) return;

  const auto report = [&](const Flaw& flaw) {
    core::Problem problem = shop.place(flaw);
    if (std::ranges::count(problems, problem) == 0) problems.push_back(std::move(problem));
  };
  std::size_t triangles = 0;
  for (const auto ref : shop.recipes.model.refs()) {
    std::ranges::for_each(shop.build(ref), report);
    const Model& model = shop.models[ref.index];
    triangles += model.mesh->indices.size() / 3;
    if (triangles > max_triangles_in_all) {
      report({"/model/" + model.id,
              fmt::format("the models have over {} triangles in all", max_triangles_in_all)});
      break;
    }
  }
}

const Model& Models::operator[](std::string_view id) const {
  const auto found = workshop_->by_id.find(id);
  return found == workshop_->by_id.end() ? workshop_->nothing : workshop_->built(found->second);
}

bool Models::has(std::string_view id) const {
  return workshop_->by_id.contains(id);
}

const std::vector<Model>& Models::all() const {
  for (const auto& [id, ref] : workshop_->by_id) workshop_->built(ref);
  return workshop_->models;
}

}  // namespace gfx
