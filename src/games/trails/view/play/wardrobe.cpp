#include "games/trails/view/play/wardrobe.hpp"

namespace trails {
namespace {

gfx::SharedMesh beam_of(Color color) {
  constexpr int sides = 6;
  const auto corner = [](int side, float y) {
    const Vec2 out = core::direction(core::tau * core::to_float(side) / sides) / 2.0F;
    return Vec3(out.x, y, -out.y);
  };
  gfx::MeshBuilder builder;
  for (int side = 0; side < sides; ++side) {
    builder.face(std::array{corner(side, 0), corner(side + 1, 0), corner(side + 1, 1), corner(side, 1)},
                 {color, 0.08F});
  }
  return builder.finish();
}

std::string dressed(std::string_view dress, std::string_view name) {
  return std::string(dress).append("_").append(name);
}

bool comes_and_goes(Part part) {
  return part >= Part::tick_block && part <= Part::bell_block;
}

}  // namespace

std::string model_name(std::string_view dress, Part part) {
  const std::string_view name = core::name_of(part);
  switch (part) {
    case Part::belt:
    case Part::ember:
    case Part::orb:
    case Part::piece:
    case Part::key:
    case Part::wisp:
    case Part::bell: return std::string(name);
    case Part::start: return {};
    case Part::wind: return dressed(dress, "fan");
    default: return comes_and_goes(part) ? std::string(name) : is_thing(part) ? dressed(dress, name) : "";
  }
}

std::string other_model_name(std::string_view dress, Part part) {
  switch (part) {
    case Part::exit:
    case Part::checkpoint: return model_name(dress, part) + "_lit";
    case Part::platform:
    case Part::raft: return model_name(dress, part) + "_end";
    case Part::door: return dressed(dress, "lock");
    default: return comes_and_goes(part) ? model_name(dress, part) + "_ghost" : "";
  }
}

Wardrobe::Wardrobe(const ui::Assets& assets, const PlayLook& look, std::string_view dress)
    : colors(entry_or_other(look.dresses, dress)),
      rail(beam_of(colors.rail)),
      rope(beam_of(colors.rope)),
      rod(beam_of(colors.rod)),
      models_(assets.models),
      pivot_(dressed(dress, "pivot")) {
  for (const Part part : core::enum_values<Part>)
    names_.emplace_back(model_name(dress, part), other_model_name(dress, part));
}

}  // namespace trails
