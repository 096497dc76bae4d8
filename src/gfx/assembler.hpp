#pragma once

#include "gfx/model.hpp"

namespace gfx {

// A mistake that shows only when a model is put together.
struct Flaw {
  std::string pointer;
  std::string cause;
};

struct Assembled {
  Model model;
  std::vector<Flaw> flaws;
};

// Builds one model from its recipe, and those that it includes.
Assembled assemble(const ModelRecipes& recipes, core::Ref<ModelRecipe> ref);

}  // namespace gfx
