// What stands behind a page: a zone, and some characters who fit into a gap between its panels.
#pragma once

#include "games/dash/view/common/troupe.hpp"
#include "games/dash/view/land/landscape.hpp"

namespace dash {

class Tableau {
 public:
  struct Figure {
    const Form* form = nullptr;
    std::string_view clip = "idle";
    float yaw = 0;
  };

  Tableau(const Setting& setting, const ZoneLooks& zones, Ref<Zone> zone);

  // Each figure has an equal share of the width of `gap`, and stands on its lower edge.
  void show(Ref<Zone> zone, std::vector<Figure> figures = {}, const Rect& gap = {});
  Ref<Zone> zone() const { return zone_; }

  void advance(float seconds);
  void draw(gfx::Scene& scene) const;

 private:
  Setting setting_;
  const ZoneLooks& zones_;
  Ref<Zone> zone_;
  std::map<int, Clearing> clearings_;  // by zone
  std::vector<Figure> figures_;
  std::vector<Troupe> troupes_;
  Rect gap_;
};

// The enemies of a stage, or with none, the leader who is to run it.
std::vector<Tableau::Figure> figures_in(const Content& content, const Stage& stage, const Progress& progress);

}  // namespace dash
