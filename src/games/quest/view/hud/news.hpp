// Banners for what has been reached or found, and one line of advice at a time.
#pragma once

#include <deque>

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

class News {
 public:
  void witness(const Pane& pane, const Event& event);
  // In place of any other advice. The text has been through `tr`.
  void advise(std::string text, std::string icon = {});
  // Drops the banner of a goal whose text is on show elsewhere.
  void leave_out(const std::string& goal);
  // What finds no room in the column waits for it.
  void draw(const Pane& pane, Rect& column, float seconds);
  // Whether the banner on show is cut from the foot of the column, since at the top it would hide a find.
  bool lies_low(const Pane& pane) const;

 private:
  struct Banner {
    enum class Sort : std::uint8_t { place, title, goal, favour, find };
    Sort sort = Sort::title;
    std::string heading;
    std::string name;
    std::string about;
    std::string icon;
    float age = 0;
  };

  void mind_the_way(const Pane& pane);
  void tell_of_find(const Pane& pane, const Event& event);
  void tell_of_errand(const Pane& pane, const Event& event);
  void draw_advice(const Pane& pane, Rect& column, float seconds);
  void draw_banner(const Pane& pane, Rect& column, float seconds);

  std::deque<Banner> banners_;
  std::string advice_;
  std::string advice_icon_;
  float advice_left_ = 0;  // seconds
  std::optional<Ref<Map>> map_;
  Who who_ = Who::freya;
  std::optional<int> chapter_;
};

}  // namespace quest::hud
