#include "games/dash/view/camp/campsite.hpp"

namespace dash {
namespace {

constexpr float lesson_height = 32;
constexpr float remark_seconds = 3.5F;

}  // namespace

void Page::draw(gfx::Scene& scene) const {
  site.tableau.draw(scene);
}

Campsite::Campsite(const Setting& setting, const ZoneLooks& zone_looks, const CardLook& card_look,
                   const CampLook& camp_look, const State& state)
    : Setting(setting),
      zones(zone_looks),
      cards(card_look),
      look(camp_look),
      tableau(setting, zone_looks, content.stage[stages_on(content, Shelf::story).front()].zone),
      tutor(setting.stage, lesson_height),
      state_(&state) {
  tableau.advance(0);
}

bool Campsite::ask(const Command& command) {
  if (const Refused refused = Dash::refusal(content, *state_, 0, command)) {
    remark(ui().tr(*refused), theme().refusal);
    ui().sound("refuse");
    return false;
  }
  wishes.command = command;
  remark_left_ = 0;
  return true;
}

void Campsite::remark(std::string text, Color color) {
  remark_ = std::move(text);
  remark_color_ = color;
  remark_left_ = remark_seconds;
}

void Campsite::begin_foot(const Rect& strip) {
  ui::panel(ui(), strip);
  Rect room = strip.inset(16, 4);
  footer_.reset();
  remark_left_ = core::approach(remark_left_, 0, ui().seconds());
  if (remark_left_ > 0) {
    ui::label(ui(), room, remark_, {.color = remark_color_, .align = ui::Align::centre});
  } else {
    footer_.emplace(ui(), room);
  }
}

void Campsite::teach(std::string_view lesson) {
  if (footer_ && tutor.show(lesson)) footer_.reset();
}

void Campsite::hint(ui::MenuKey key, std::string_view text_key) {
  if (footer_) footer_->hint(key, text_key);
}

bool Campsite::offer(ui::MenuKey key, std::string_view text_key) {
  return footer_ ? footer_->offer(key, text_key) : ui().keys.take(key);
}

}  // namespace dash
