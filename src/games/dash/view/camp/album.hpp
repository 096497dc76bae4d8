// Cards in rows, with filters over them and a panel beside them.
#pragma once

#include "games/dash/view/camp/campsite.hpp"

namespace dash {

class Album {
 public:
  struct Leaf {
    std::optional<Ref<Unit>> unit;
    const content::Flaw* flaw = nullptr;  // in place of a unit
    bool pressed = false;
  };

  // `whole` adds the cards that are not owned, and those that are broken.
  Album(const Campsite& site, bool whole) : site_(site), whole_(whole) {}

  // The cards that pass the filters, the owned ones first.
  std::vector<Ref<Unit>> units() const;
  // Each takes the focus: three, or four if the album is whole.
  void lay_out_filters(Rect row);
  // Returns the one that has the focus, or last had it.
  Leaf lay_out_cards(Rect room);

 private:
  void draw_leaf(const Rect& rect, const Leaf& leaf) const;

  const Campsite& site_;
  bool whole_;
  std::optional<Sign> sign_;
  std::optional<Type> type_;
  std::optional<Kind> kind_;
  std::optional<bool> owned_;
  int focused_ = 0;
};

// The panel beside an album. On a phone it has room at its foot for buttons, which is returned.
Rect draw_leaf_notes(const Campsite& site, Rect room, const Album::Leaf& leaf);
// Its price, or the stage that frees it.
std::string how_to_get(const Campsite& site, Ref<Unit> unit);

}  // namespace dash
