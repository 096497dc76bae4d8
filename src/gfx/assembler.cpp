#include "gfx/assembler.hpp"

#include <fmt/format.h>

#include <glm/matrix.hpp>

#include "core/random.hpp"
#include "core/text.hpp"
#include "gfx/shapes.hpp"

namespace gfx {
namespace {

constexpr std::size_t max_triangles = 50'000;
constexpr int max_placed_parts = 10'000;
constexpr std::size_t max_nesting = 8;
constexpr float face_variation = 0.05F;
constexpr float shaded_height = 0.7F;
constexpr float shaded_brightness = 0.62F;

class Assembler {
 public:
  explicit Assembler(const ModelRecipes& recipes) : recipes_(recipes) {}

  Model assemble(core::Ref<ModelRecipe> ref) {
    const ModelRecipe& recipe = recipes_.model[ref];
    model_ = {.id = recipes_.model.id(ref),
              .joints = {{"root"}},
              .lamps = recipe.lamps,
              .emitters = recipe.emitters,
              .icon_turn = recipe.icon_turn * core::radians(1),
              .piece = recipe.piece};
    add_model(ref, {});
    if (recipe.grounded) mesh_.darken_base(shaded_height, shaded_brightness);
    model_.mesh = mesh_.finish();
    for (const auto& [name, clip] : recipe.animation) add_clip(name, clip, true);
    if (recipe.rig) {
      for (const auto& [name, clip] : recipes_.rig[*recipe.rig].animation) add_clip(name, clip, false);
    }
    return std::move(model_);
  }

  std::vector<Flaw> flaws;

 private:
  // What a part inherits from the parts that include it.
  struct Setting {
    Mat4 where{1};
    int joint = 0;
    std::string side;  // "_l" or "_r" within a mirrored part
    std::vector<std::pair<Color, Color>> recolor;
  };

  void flaw(std::string cause) {
    const auto [ref, part] = open_.back();
    const std::string& id = recipes_.model.id(ref);
    flaws.push_back({fmt::format("/model/{}/parts/{}", id, part), fmt::format("model.{}: {}", id, cause)});
  }

  void add_model(core::Ref<ModelRecipe> ref, const Setting& setting) {
    if (std::ranges::count(open_, ref, &Open::first) > 0) {
      std::string chain;
      for (const Open& open : open_) chain += recipes_.model.id(open.first) + " > ";
      return flaw("models include each other in a cycle: " + chain + recipes_.model.id(ref));
    }
    if (open_.size() >= max_nesting) return flaw(fmt::format("models are nested over {} deep", max_nesting));
    open_.emplace_back(ref, 0);
    for (const Part& part : recipes_.model[ref].parts) {
      for (int copy = 0; copy < part.count && flaws.empty(); ++copy) add_copy(part, copy, setting);
      ++open_.back().second;
    }
    open_.pop_back();
  }

  void add_copy(const Part& part, int copy, const Setting& outer) {
    const auto times = core::to_float(copy);
    const Mat4 repeat = transform(part.step * times, part.around * core::radians(times));
    for (int flip = 0; flip < (part.mirror ? 2 : 1); ++flip) {
      Setting setting = outer;
      setting.where = outer.where * transform({}, {}, {flip == 1 ? -1 : 1, 1, 1}) * repeat;
      if (part.mirror) setting.side = flip == 1 ? "_r" : "_l";
      add_part(part, std::move(setting));
    }
  }

  void add_part(const Part& part, Setting setting) {
    if (++placed_parts_ > max_placed_parts || mesh_.triangles() > max_triangles) {
      return flaw(fmt::format("has over {} parts or {} triangles", max_placed_parts, max_triangles));
    }
    if (!part.parent.empty()) {
      const int sided = model_.joint(part.parent + setting.side);
      setting.joint = sided >= 0 ? sided : model_.joint(part.parent);
      if (setting.joint < 0) return flaw(no_joint(part.parent, "before this part"));
    }
    const Vec3 turn = part.turn * core::radians(1);
    if (!part.name.empty()) setting.joint = add_joint(part, setting, turn);
    if (!part.model) return add_faces(part, setting, setting.where * transform(part.at, turn));
    setting.where *= transform(part.at, turn, part.size);
    for (const auto& [from, to] : part.recolor)
      setting.recolor.emplace_back(parse_color(from).value_or(to), to);
    add_model(*part.model, setting);
  }

  int add_joint(const Part& part, const Setting& setting, Vec3 turn) {
    const std::string name = part.name + setting.side;
    if (const int existing = model_.joint(name); existing >= 0) return existing;
    if (std::ssize(model_.joints) >= max_joints) {
      flaw(fmt::format("has over {} named parts", max_joints));
      return 0;
    }
    Mat4 socket = setting.where * transform(part.at, turn, part.shape == Shape::none ? part.size : Vec3(1));
    if (glm::determinant(socket) < 0) socket[0] = -socket[0];
    model_.joints.push_back(
        {name, setting.joint, apply(setting.where, part.pivot.value_or(part.at)), socket});
    return static_cast<int>(model_.joints.size()) - 1;
  }

  void add_faces(const Part& part, const Setting& setting, const Mat4& where) {
    Color color = part.color;
    for (const auto& [from, to] : setting.recolor | std::views::reverse) {
      if (color == from) color = to;
    }
    const bool inside_out = glm::determinant(where) < 0;
    for (Polygon& face : faces_of(part)) {
      for (Vec3& corner : face) corner = apply(where, corner);
      if (inside_out) std::ranges::reverse(face);
      const float brightness = 1 + variation_.range(-face_variation, face_variation) / 2;
      mesh_.face(face, {color.shaded(brightness), part.glow, static_cast<std::uint8_t>(setting.joint)});
    }
  }

  void add_clip(const std::string& name, const ClipRecipe& recipe, bool own) {
    if (model_.clip(name) != nullptr) return;
    Clip clip{name, recipe.seconds, recipe.loop, std::vector<Clip::Track>(model_.joints.size())};
    const auto bind = [&](const std::map<std::string, Keys>& channel, Keys Clip::Track::* keys) {
      for (const auto& [joint_name, written] : channel) {
        if (const int joint = model_.joint(joint_name); joint >= 0) {
          clip.tracks[joint].*keys = written;
        } else if (own && flaws.empty()) {
          flaws.push_back({fmt::format("/model/{}/animation/{}", model_.id, name),
                           fmt::format("model.{}: {}", model_.id, no_joint(joint_name, "to animate"))});
        }
      }
    };
    bind(recipe.turn, &Clip::Track::turn);
    bind(recipe.move, &Clip::Track::move);
    bind(recipe.scale, &Clip::Track::scale);
    model_.clips.push_back(std::move(clip));
  }

  std::string no_joint(const std::string& name, std::string_view purpose) const {
    std::vector<std::string_view> names;
    names.reserve(model_.joints.size());
    for (const Joint& joint : model_.joints) names.emplace_back(joint.name);
    return fmt::format("there is no part named '{}' {}; {}", name, purpose, core::suggestion(name, names));
  }

  using Open = std::pair<core::Ref<ModelRecipe>, int>;  // a model being added, and the part it has reached

  const ModelRecipes& recipes_;
  Model model_;
  MeshBuilder mesh_;
  std::vector<Open> open_;
  core::Random variation_;
  int placed_parts_ = 0;
};

}  // namespace

Assembled assemble(const ModelRecipes& recipes, core::Ref<ModelRecipe> ref) {
  Assembler assembler(recipes);
  Model model = assembler.assemble(ref);
  return {std::move(model), std::move(assembler.flaws)};
}

}  // namespace gfx
