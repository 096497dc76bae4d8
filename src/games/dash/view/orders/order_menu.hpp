#pragma once

#include "games/dash/view/duel/duel_stage.hpp"
#include "games/dash/view/orders/hand.hpp"
#include "games/dash/view/orders/lessons.hpp"
#include "games/dash/view/orders/order_strip.hpp"

namespace dash {

// A hero's turn: a card from the hand, and then its target.
class OrderMenu {
 public:
  struct Preview {
    Forecast forecast;
    bool chosen = false;  // and not just one who might be aimed at
  };
  // What the player asked for in one frame.
  struct Choice {
    std::optional<Order> order;
    std::optional<Who> dossier;
  };

  // Both must outlive this.
  OrderMenu(const Setting& setting, DuelStage& stage) : setting_(setting), stage_(stage), lessons_(setting) {}

  void witness(const Event& event) { lessons_.witness(event); }
  // Puts down whatever was picked up, for a new turn.
  void reset();
  Choice lay_out(const Level& level);

  // Each of these tells of the last frame's choice.
  const Preview* preview_of(Who who) const;
  bool guard_is_raised() const { return guard_raised_; }
  bool is_teaching() const { return teaching_; }

 private:
  Choice choose_option(const Level& level, const Rect& row, OrderStrip& strip);
  std::optional<Order> choose_target(const Level& level, const Rect& row, OrderStrip& strip);
  void preview(const Level& level, const Option& option, std::optional<Who> target);
  bool aim_by_tap(const Level& level, const Option& option);
  std::optional<Order> take(int index);
  Order aimed(const Option& option, std::optional<Who> target);
  std::string odds() const;

  const Setting& setting_;
  DuelStage& stage_;
  DuelLessons lessons_;
  std::vector<Option> options_;  // empty until the turn's first frame
  std::vector<Yield> yields_;    // of each
  std::vector<Preview> forecasts_;
  std::optional<int> held_;       // the option that waits for a target
  std::optional<int> first_aim_;  // of its targets, the one that the cursor starts on
  std::optional<Who> last_foe_;   // to be aimed at
  bool guard_raised_ = false;
  bool teaching_ = false;
};

}  // namespace dash
