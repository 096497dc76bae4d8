#include "games/dash/view/camp/tableau.hpp"

namespace dash {

Tableau::Tableau(const Setting& setting, const ZoneLooks& zones, Ref<Zone> zone)
    : setting_(setting), zones_(zones), zone_(zone) {}

void Tableau::show(Ref<Zone> zone, std::vector<Figure> figures, const Rect& gap) {
  zone_ = zone;
  figures_ = std::move(figures);
  gap_ = gap;
  troupes_.resize(figures_.size());
  advance(0);
}

void Tableau::advance(float seconds) {
  clearings_.try_emplace(zone_.index, setting_, zones_, zone_).first->second.advance(seconds);
  for (std::size_t index = 0; index < figures_.size(); ++index)
    troupes_[index].play(setting_, figures_[index].form->models, figures_[index].clip, seconds);
}

void Tableau::draw(gfx::Scene& scene) const {
  const Rect screen = setting_.ui().screen();
  gfx::Camera camera{.target = {0, 2.2F, 0}, .distance = 15, .pitch = core::radians(9)};
  const float count = core::to_float(figures_.size());
  float pitch = 0;  // metres from one figure to the next
  if (!figures_.empty()) {
    float tallest = 2;
    for (std::size_t index = 0; index < figures_.size(); ++index)
      tallest = std::max(tallest, troupes_[index].height() * figures_[index].form->scale);
    const float units_a_metre = std::min(gap_.h / (tallest * 1.1F), gap_.w / (count * tallest * 0.85F));
    const Vec2 feet = (Vec2(gap_.centre().x, gap_.bottom()) - screen.centre()) / units_a_metre;
    camera.target = {-feet.x, feet.y, 0};
    camera.distance = screen.h / units_a_metre / (2 * std::tan(camera.lens / 2));
    pitch = gap_.w / count / units_a_metre;
  }
  clearings_.at(zone_.index).draw(scene, {camera, screen.size()});
  for (std::size_t index = 0; index < figures_.size(); ++index) {
    const Figure& figure = figures_[index];
    const float x = (core::to_float(index) - (count - 1) / 2) * pitch;
    const float to_camera = gfx::yaw_towards({camera.target.x - x, camera.distance});
    troupes_[index].draw(scene, gfx::placed({x, 0, 0}, to_camera + figure.yaw, figure.form->scale),
                         {.rim = 0.3F, .blob = 0.6F}, 0.7F);
  }
}

std::vector<Tableau::Figure> figures_in(const Content& content, const Stage& stage,
                                        const Progress& progress) {
  if (stage.enemies.empty())
    return {{&content.unit[progress.grids().main.front().unit].forms.front(), "run", 0.7F}};
  std::vector<Tableau::Figure> figures;
  figures.reserve(stage.enemies.size());
  for (const Ref<Enemy> enemy : stage.enemies)
    figures.push_back({&content.enemy[enemy].forms.front(), stage.head_start > 0 ? "run" : "idle", -0.25F});
  return figures;
}

}  // namespace dash
