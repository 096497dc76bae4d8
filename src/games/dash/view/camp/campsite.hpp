// What the camp's pages share, and how they ask for things.
#pragma once

#include "games/dash/rules/camp.hpp"
#include "games/dash/view/camp/camp_look.hpp"
#include "games/dash/view/camp/tableau.hpp"
#include "games/dash/view/cards/card_face.hpp"
#include "ui/prompts.hpp"
#include "ui/tutor.hpp"

namespace dash {

class Campsite;

class Page {
 public:
  explicit Page(Campsite& campsite) : site(campsite) {}
  virtual ~Page() = default;

  // Stands in place of the tabs, when the page was opened from another.
  virtual std::string title() const { return {}; }
  virtual void advance(float /*seconds*/) {}
  // Names the page, and fills `room`.
  virtual void lay_out(Rect room) = 0;
  virtual void draw(gfx::Scene& scene) const;

 protected:
  Campsite& site;
};
using PagePtr = std::unique_ptr<Page>;

class Campsite : public Setting {
 public:
  // What the page asked for in one frame.
  struct Wishes {
    std::optional<Command> command;
    PagePtr opened;
    bool closed = false;  // with `opened`, the page is replaced
  };

  Campsite(const Setting& setting, const ZoneLooks& zone_looks, const CardLook& card_look,
           const CampLook& camp_look, const State& state);

  // Call before anything else in each frame.
  void follow(const State& state) { state_ = &state; }
  const Progress& progress() const { return state_->progress; }
  const Unit& leader() const { return content.unit[progress().grids().main.front().unit]; }

  // Sends the command, or says why it is refused.
  bool ask(const Command& command);
  void open(PagePtr page) { wishes.opened = std::move(page); }
  void close() { wishes.closed = true; }

  // The strip at the foot shows a remark, or else a lesson, or else the prompts: call them in that order.
  void begin_foot(const Rect& strip);
  void remark(std::string text, Color color);
  void teach(std::string_view lesson);
  void hint(ui::MenuKey key, std::string_view text_key);
  bool offer(ui::MenuKey key, std::string_view text_key);
  // A phone has no such strip. Call after the page instead. Returns whether there was anything to say.
  bool draw_notice(const Rect& for_remark, const Rect& for_lesson);

  const ZoneLooks& zones;
  const CardLook& cards;
  const CampLook& look;
  Tableau tableau;
  ui::Tutor tutor;
  Wishes wishes;

 private:
  const State* state_;
  std::optional<ui::Footer> footer_;  // while the strip is free
  std::string remark_;
  Color remark_color_;
  float remark_left_ = 0;
  std::string_view lesson_;  // that waits for `draw_notice`
  std::map<std::string_view, float> taught_for_;
};

}  // namespace dash
