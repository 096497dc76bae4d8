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
  if (ui().phone() && lesson_.empty() && !tutor.knows(lesson)) lesson_ = lesson;
}

bool Campsite::draw_notice(const Rect& for_remark, const Rect& for_lesson) {
  constexpr float seconds_to_read = 14;
  const std::string_view lesson = std::exchange(lesson_, {});
  footer_.reset();
  remark_left_ = core::approach(remark_left_, 0, ui().seconds());
  const bool remarks = remark_left_ > 0;
  if (!remarks && lesson.empty()) return false;
  if (!remarks) {
    taught_for_[lesson] += ui().seconds();
    if (taught_for_[lesson] > seconds_to_read) tutor.learn(lesson);
  }
  const std::string text = remarks ? remark_ : ui().tr("lesson." + std::string(lesson));
  const Rect bubble = (remarks ? for_remark : for_lesson).centred(ui::text_width(ui(), text, 18) + 32, 44);
  ui::panel(ui(), bubble);
  ui::label(ui(), bubble.inset(12, 2), text,
            {.color = remarks ? remark_color_ : theme().text, .align = ui::Align::centre});
  return true;
}

void Campsite::hint(ui::MenuKey key, std::string_view text_key) {
  if (footer_) footer_->hint(key, text_key);
}

bool Campsite::offer(ui::MenuKey key, std::string_view text_key) {
  return footer_ ? footer_->offer(key, text_key) : ui().keys.take(key);
}

}  // namespace dash
