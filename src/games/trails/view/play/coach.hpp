// Teaches each move when the stage first asks for it.
#pragma once

#include "games/trails/view/common/setting.hpp"
#include "ui/tutor.hpp"

namespace trails {

bool stands_on_ledge(const Layout& layout, const Pip& pip);

class Coach {
 public:
  explicit Coach(const Setting& setting);

  void witness(const Event& event);
  // Once a frame, for the moves that no event tells of.
  void notice_deeds(const Layout& layout, const Attempt& attempt);
  // Returns the action that the lesson on show asks for, or nothing if there is none.
  std::string_view teach(const Layout& layout, const Attempt& attempt);

 private:
  void learn(std::string_view id);
  std::string_view lesson_for(const Layout& layout, const Attempt& attempt) const;

  Setting setting_;
  ui::Tutor tutor_;
  std::set<std::string_view> done_;  // in this stage; the profile learns nothing from a bot
  std::string_view showing_;
  float stood_for_ = 0;  // seconds
  float lingering_ = 0;  // seconds for which it stays, once its moment has passed
  Span stood_at_ = 0;    // the height of the last ground
  bool on_ledge_ = false;
};

}  // namespace trails
