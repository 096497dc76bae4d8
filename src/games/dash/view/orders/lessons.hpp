#pragma once

#include "games/dash/view/common/setting.hpp"
#include "ui/tutor.hpp"

namespace dash {

// Teaches the duel, one thing a turn.
class DuelLessons {
 public:
  explicit DuelLessons(const Setting& setting)
      : setting_(setting),
        tutor_(setting.stage, setting.ui().screen().h - (setting.ui().phone() ? 30.0F : 88.0F)) {}

  void witness(const Event& event);
  // The player has played this.
  void witness(const Option& option);
  void opened_dossier() { tutor_.learn("duel_details"); }
  // While the menu is open. `row` is where its cards lie. Returns whether there is a lesson.
  bool show(const Level& level, const std::vector<Option>& all, const Rect& row);

 private:
  std::optional<ui::Lesson> pick(const Level& level, const std::vector<Option>& all, const Rect& row) const;

  Setting setting_;
  ui::Tutor tutor_;
  std::string_view showing_;  // in this turn
};

}  // namespace dash
