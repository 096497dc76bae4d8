// PLACEHOLDER
#include "games/dash/view/duel/duel_stage.hpp"
namespace dash {
DuelStage::DuelStage(const Setting& setting, const ZoneLooks& zones, const DuelLook&, const Shows&,
                     const Level& level)
    : setting_(setting), clearing_(setting, zones, level.zone) {}
void DuelStage::witness(const Level&, const Event&) {}
void DuelStage::advance(const Level&, float, float) {}
void DuelStage::draw(const Level&, gfx::Scene& scene) {
  clearing_.draw(scene, {});
}
void DuelStage::draw_overlay(const Level&) {}
void DuelStage::aim_at(std::vector<Who>) {}
Rect DuelStage::body(const Level&, Who who) const {
  const float out = 130 + 140 * core::to_float(who.slot);
  return Rect::around({setting_.ui().screen().w / 2 + (who.side == Side::heroes ? -out : out), 370}, 100,
                      160);
}
float DuelStage::close_up() const {
  return 0;
}
}  // namespace dash
