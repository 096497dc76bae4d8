#include "games/quest/view/hud/thumbs.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/offers.hpp"
#include "games/quest/view/hud/marks.hpp"
#include "ui/touch_controls.hpp"

namespace quest::hud {
namespace {

constexpr float small = ui::finger_room;
constexpr float middling = 64;
constexpr float large = 72;

class Buttons {
 public:
  Buttons(const Pane& pane, const Thumbs& thumbs)
      : pane_(pane), thumbs_(thumbs), offer_(offer_for(pane.content, pane.state, pane.who())) {
    if (offer_ && offer_->deed == Deed::examine) fitting_ = tool_for(pane, pane.here().kind(offer_->thing));
  }

  void for_fighting() const {
    const Stage stage = pane_.here();
    const Hero& hero = pane_.hero();
    add(from_corner({68, 68}), 96, "strike", {.icon = "sword_hilt", .text = pane_.tr("button.strike")});
    add(from_corner({164, 50}), large, "jump", {.arrow = Vec2(0, -1), .text = pane_.tr("button.jump")});
    const bool has_foe = hero.lock != 0 || foe_ahead(stage, hero.body) != nullptr;
    if (has_foe || is_fighting(stage.site) || !stage.site.shots.empty())
      add(from_corner({158, 130}), large, "guard", {.icon = "icon_shield", .text = pane_.tr("button.guard")});
    if (!has_foe) return;
    add(from_corner({134, 206}, {234, 130}), middling, "lock",
        {.icon = "icon_target", .text = pane_.tr(hero.lock != 0 ? "button.unlock" : "button.lock")});
  }

  void for_tools() const {
    const std::optional<Ref<Tool>> held = pane_.hero().tool;
    if (held) {
      add(from_corner({56, 160}), large, "use",
          {.icon = pane_.content.tool[*held].model.id,
           .text = pane_.tr("button.use"),
           .lit = fitting_ == held});
    }
    if (const std::optional<Ref<Tool>> next = next_tool(pane_)) {
      add(from_corner({44, 236}, {310, 160}), middling, "next_tool",
          {.icon = pane_.content.tool[*next].model.id,
           .text = pane_.tr("button.next_tool"),
           .lit = fitting_ && fitting_ != held});
    }
  }

  void for_the_offer() const {
    if (!offer_ || fitting_) return;
    const Vec2 centre = from_corner({242, 130}, {246, 50});
    add(centre, 80, "act", {.text = pane_.tr(key_for("button.", offer_->deed)), .lit = true});
    // The button's one word does not say whom, or what.
    const std::optional<ui::Prompt> prompt = offer_prompt(pane_);
    if (!prompt || pane_.is_narrow() || offer_->deed == Deed::read || offer_->deed == Deed::open) return;
    ui::label(pane_.ui, {centre.x + 64 - 320, centre.y - 70, 320, 22}, prompt->text,
              {.align = ui::Align::right, .shadow = true});
  }

  void for_company(const Company& company) const {
    if (pane_.state.players != 1) return;
    const bool is_left = is_standing(pane_.state, pane_.other());
    // A face tells the heroes apart, where a whole figure would be too small.
    add(under_party(0), large, "switch", {.waiting = company.share_held()});
    draw_face(pane_, Rect::around(under_party(0) - Vec2(0, 10), 34, 34), pane_.other());
    ui::label(pane_.ui, Rect::around(under_party(0) + Vec2(0, 17), large, 16), pane_.tr("button.switch"),
              {.size = 16, .align = ui::Align::centre, .shadow = true});
    ui::label(pane_.ui, {pane_.area.x + ui::gap, under_party(0).y + large / 2 + 2, 200, 20},
              pane_.about(pane_.who(), should_stay(pane_) ? "button.stays" : "button.follows"),
              {.size = 16, .shadow = true});
    if (!pane_.state.parted())
      add(under_party(1), small, "call", {.text = pane_.tr(is_left ? "button.call" : "button.halt")});
  }

  void for_the_satchel() const {
    add(by_pause(1), small - 4, "satchel", {.icon = "icon_satchel"});
    add(by_pause(2), small - 4, "view",
        {.icon = thumbs_.first_person ? std::string_view(pane_.content.character(pane_.who()).model.id)
                                      : "icon_eye"});
    const std::optional<Ref<Food>> meal = next_meal(pane_);
    if (!meal || pane_.hero().health == pane_.state.full_health) return;
    const Vec2 centre = pane_.is_narrow() ? Vec2(pane_.area.x + 40, pane_.area.bottom() - 164)
                                          : under_party(pane_.state.players == 1 ? 2 : 0);
    add(centre, middling, "eat",
        {.icon = pane_.content.food[*meal].model.id,
         .text = pane_.tr("button.eat"),
         .lit = pane_.hero().health <= 2});
  }

 private:
  void add(Vec2 centre, float diameter, const std::string& action, ui::TouchFace face) const {
    face.lit = face.lit || action == thumbs_.taught;
    ui::touch_button(pane_.ui, centre, diameter, action, face);
  }

  // The bottom right one.
  Vec2 from_corner(Vec2 wide, Vec2 narrow) const {
    return Vec2(pane_.area.right(), pane_.area.bottom()) - (pane_.is_narrow() ? narrow : wide);
  }
  Vec2 from_corner(Vec2 either) const { return from_corner(either, either); }

  Vec2 under_party(float place) const {
    return {pane_.area.x + 44 + 72 * place, thumbs_.party_foot + large / 2};
  }

  Vec2 by_pause(float place) const {
    const Vec2 way = pane_.is_narrow() ? Vec2(-1, 0) : Vec2(0, 1);
    return Vec2(pane_.area.right() - small / 2 - 1, small / 2 + 1) + way * (small + 2) * place;
  }

  const Pane& pane_;
  const Thumbs& thumbs_;
  std::optional<Offer> offer_;
  std::optional<Ref<Tool>> fitting_;  // a carried tool that the thing in front answers to
};

}  // namespace

Rect between_thumbs(const Pane& pane) {
  Rect room = Rect(pane.area).cut_bottom(thumbs_height - 24);
  room.cut_left(184);
  room.cut_right(290);
  room.cut_bottom(ui::gap);
  return room;
}

void lay_out_thumbs(const Pane& pane, const Company& company, const Thumbs& thumbs) {
  Rect right = pane.area;
  const Rect left = right.cut_left(pane.area.w * 0.4F);
  const Vec2 rest = Vec2(left.x, left.bottom()) + (pane.is_narrow() ? Vec2(72, -68) : Vec2(108, -92));
  ui::touch_stick(pane.ui, left, "move", rest);
  ui::touch_look(pane.ui, right);
  const Buttons buttons(pane, thumbs);
  buttons.for_company(company);
  if (!is_afoot(pane.hero())) return;
  buttons.for_fighting();
  buttons.for_tools();
  buttons.for_the_offer();
  buttons.for_the_satchel();
}

}  // namespace quest::hud
