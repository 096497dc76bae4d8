// What is seen while someone makes up their mind. The choices themselves are the interface's.
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

void make_room_for_menu(Act& act, float width = menu_width) {
  if (!act.state.mover().person) return;
  act.out.kept_clear = width + 28;
  act.out.shot.shift.x = -act.out.kept_clear / 2;
}

void hear_offer(Act& act, Part part, Topic topic) {
  const std::string id = "offer_" + std::string(core::name_of(topic));
  act.cue(0, {id, act.meet(part).at});
  act.pawn(act.mover).clip = "think";
  act.say(part, id, {{"name", act.name(act.mover)}});
  make_room_for_menu(act, topic == Topic::shop ? wide_menu_width : menu_width);
}

void hear_wish(Act& act) {
  hear_offer(act, Part::owl, Topic::wish);
  const float across = act.out.shot.shift.x;
  act.show_tower(30);
  act.out.shot.shift = {across, -32};
}

void weigh_bag(Act& act, Ref<Item> item) {
  act.pawn(act.mover).play("think");
  act.pawn(act.mover).badge = false;
  act.prop(act.setting.content.item[item].model, act.over(act.mover, 0.55F), 1.8F,
           0.4F * std::sin(act.time.clock * 2));
  act.narrate(act.theatre.cameo(act.state, act.mover), "bag_full", {{"name", act.name(act.mover)}});
  act.show(act.mover, act.look.near);
  make_room_for_menu(act);
}

void ponder_ways(Act& act) {
  act.pawn(act.mover).play("think");
  count_steps(act);
  // A person's panel has the count, and the arrow of a way to the north is drawn where it would hang.
  if (act.state.mover().person) act.out.numerals.clear();
}

}  // namespace

void square_up(Act& act, Seat rival) {
  // A rival from across the town is fetched for the occasion.
  const Vec3 middle = act.feet(act.mover);
  act.pawn(act.mover).at = middle + Vec3(-1.2F, 0, 0.4F);
  act.pawn(rival) = {.at = middle + Vec3(1.2F, 0, 0.4F)};
  act.pawn(act.mover).play("wind_up", {1, 0.5F});
  act.pawn(rival).play("wind_up", {-1, 0.5F});
  act.show(middle + upwards(0.4F), act.look.close);
}

void perform(Act& act, const Question& question) {
  switch (question.topic) {
    case Topic::turn:
      act.pawn(act.mover).facing = to_camera;
      act.show(act.feet(act.mover) + upwards(0.5F), act.look.near);
      act.out.points_to_star = true;
      return spin_dice(act, act.mover, act.state.go.dice);
    case Topic::path: return ponder_ways(act);
    case Topic::star: return hear_offer(act, Part::star_keeper, question.topic);
    case Topic::shop: return hear_offer(act, Part::shopkeeper, question.topic);
    case Topic::ghost: return hear_offer(act, Part::ghost, question.topic);
    case Topic::cart: return hear_offer(act, Part::carter, question.topic);
    case Topic::coach: return hear_offer(act, Part::coachman, question.topic);
    case Topic::favour: return hear_offer(act, Part::owl, question.topic);
    case Topic::wish: return hear_wish(act);
    case Topic::discard: return weigh_bag(act, *question.item);
    case Topic::stake: square_up(act, question.rival); return make_room_for_menu(act);
  }
}

}  // namespace party::staging
