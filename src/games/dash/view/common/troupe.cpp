#include "games/dash/view/common/troupe.hpp"

namespace dash {

void Troupe::cast(const Setting& setting, const std::vector<core::ModelId>& models) {
  players_.resize(models.size());
  for (std::size_t index = 0; index < models.size(); ++index) {
    players_[index].model = &setting.model(models[index]);
    players_[index].animator.offset(0.31F * core::to_float(index));
  }
}

void Troupe::play(const Setting& setting, const std::vector<core::ModelId>& models, std::string_view clip,
                  float seconds, float speed) {
  cast(setting, models);
  for (Player& player : players_) player.animator.play(*player.model, clip, seconds, speed);
}

void Troupe::scrub(const Setting& setting, const std::vector<core::ModelId>& models, std::string_view clip,
                   float seconds, float phase) {
  cast(setting, models);
  for (Player& player : players_) player.animator.scrub(*player.model, clip, seconds, phase);
}

void Troupe::draw(gfx::Scene& scene, const gfx::Mat4& where, const gfx::Style& style, float spread,
                  float yaw) const {
  // The first leads, and the others flank it a step behind.
  constexpr std::array<std::array<Vec2, 3>, 3> places{
      {{}, {{{0.5F, 0.25F}, {-0.5F, -0.25F}}}, {{{0, 0.45F}, {0.8F, -0.35F}, {-0.8F, -0.35F}}}}};
  const std::size_t count = std::min(players_.size(), places.size());
  for (std::size_t index = 0; index < count; ++index) {
    const Vec2 place = places[count - 1][index] * spread;
    const gfx::Mat4 stand = where * gfx::placed(core::lifted(place), yaw);
    scene.add(*players_[index].model, stand, style, players_[index].animator.pose());
  }
}

float Troupe::height() const {
  float tallest = 0;
  for (const Player& player : players_) tallest = std::max(tallest, player.model->mesh->high.y);
  return tallest;
}

}  // namespace dash
