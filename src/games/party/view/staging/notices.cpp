// News: a banner or a visitor's line, and a look at whatever it concerns.
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

void everyone(Act& act, std::string_view clip) {
  for (const Seat seat : all_seats) act.pawn(seat).play(clip);
}

// In the hour's colour, with its sun or moon.
void announce_by_hour(Act& act, const std::string& key, const ui::Fillers& fillers) {
  const Hour hour = act.state.clock.hour;
  const Color color = act.look.hours[static_cast<std::size_t>(hour)];
  act.announce(key, color, fillers).left =
      act.theatre.cameo(hour == Hour::day ? act.look.props.sun : act.look.props.moon);
}

void begin_turn(Act& act) {
  const State& state = act.state;
  announce_by_hour(act, state.turn == state.turns ? "last_turn" : "new_turn",
                   {{"turn", state.turn}, {"turns", state.turns}});
  act.show_players();
}

void change_hour(Act& act) {
  constexpr float turning = 0.5F;
  const State& state = act.state;
  const std::string hour(core::name_of(state.clock.hour));
  announce_by_hour(act, "hour." + hour, {});
  act.show_town();
  act.out.shot.yaw = 0.12F * (act.share - 0.5F);
  act.cue(0, {"hour_" + hour});
  act.cue(turning, {"gears_turn"});
  for (const Seat seat : all_seats) {
    const Place place = state.players[seat].place;
    if (state.board[place].gear == no_gear) continue;
    if (act.share < turning) act.pawn(seat).facing = facing(state.board, other(state.clock.hour), place);
    act.pawn(seat).lift = 1.6F * hump(act.span(turning - 0.08F, turning + 0.12F));
    act.cue(turning, act.on(seat, "turned_round"));
  }
}

void call_player(Act& act, Seat seat) {
  const Player& player = act.state.players[seat];
  const std::string key = player.reversed ? "go_reversed" : player.leaden ? "go_leaden" : "go";
  act.announce(key, act.color(seat), {{"name", act.name(seat)}}).left = act.theatre.cameo(act.state, seat);
  act.pawn(seat).play("wave");
  act.show(act.feet(seat) + upwards(0.5F), act.look.near);
}

// The star comes down like a comet, with the camera there before it.
void land_star(Act& act) {
  constexpr float landing = 0.5F;
  Blocking& keeper = act.visitor(Part::star_keeper);
  StageProp& star = act.out.star;
  const float left = 1 - act.ease(0, landing);
  star.at += lifted(heading(keeper.at, act.feet(act.mover)) * (9 * left * left), 13 * left);
  star.turn.z = 9 * left;
  act.out.beam = act.ease(landing, landing + 0.1F);
  act.show(keeper.at + upwards(0.6F), act.look.walk);
  act.out.shot.framing.shade = act.look.near.shade;
  if (act.share < landing) {
    act.cue_every(0.03F, {"star_trail", star.at});
  } else {
    keeper.clip = "cheer";
  }
  act.cue(landing, {"star_lands", keeper.at});
  act.say(Part::star_keeper, "star_moves");
}

void grant_solstice(Act& act) {
  const Clock& clock = act.state.clock;
  announce_by_hour(act, "solstice." + std::string(core::name_of(clock.hour)),
                   {{"long", clock.length}, {"short", clock.next_length}});
  act.meet(Part::owl).clip = "cheer";
  act.pawn(act.mover).play("cheer");
  const Vec3 foot = act.show_tower(35);
  const Color color = act.look.hours[static_cast<std::size_t>(clock.hour)];
  act.out.shot.framing.shade = act.look.near.shade;
  act.gleam(Shine::beam, foot, 3.2F * act.ease(0, 0.25F), color.faded(0.4F));
  // Faint, and from below the emblem, or they would wash it out.
  act.gleam(Shine::rays, foot + Vec3(0, 3, -1.5F), 10 * act.ease(0.1F, 0.4F), color.faded(0.6F));
  act.cue_every(0.15F, {"wishing", foot});
}

void wind_watch(Act& act) {
  const Vec3 at = act.over(act.mover, 0.5F);
  act.announce("odd_watch", act.setting.theme().gold).left = act.theatre.cameo(act.look.props.watch);
  act.pawn(act.mover).play("shock");
  act.pawn(act.mover).badge = false;
  act.prop(act.look.props.watch, at, 2.2F, act.ease(0, 0.7F) * 3 * core::tau);
  act.gleam(Shine::rays, at, 2.5F, act.setting.theme().gold);
  act.show(act.feet(act.mover) + upwards(0.8F), act.look.near);
}

void lay_curse(Act& act) {
  act.meet(Part::baron).clip = "laugh";
  act.announce("curse", act.look.actors.baron.color).left = act.theatre.cameo(act.look.props.curse);
  everyone(act, "dizzy");
  act.show_players();
  for (const Seat seat : all_seats) act.cue(0.35F, act.on(seat, "cursed"));
}

void foil_ghost(Act& act, Seat seat) {
  constexpr float blow = 0.35F;
  const float away = 1.7F + 4 * (1 - act.ease(0, blow)) + 3 * act.ease(blow, 0.7F);
  Blocking& ghost = act.visitor(Part::ghost);
  ghost.present = true;
  ghost.fly(act.feet(seat) + Vec3(away, 0.3F + hump(act.span(blow, 0.7F)), 0));
  ghost.play("fly", core::rotated({-1, 0.3F}, 2 * core::tau * act.ease(blow, 0.8F)));
  act.pawn(seat).play(act.share < blow ? "duck" : "cheer");
  act.pawn(seat).badge = false;
  act.prop(act.look.props.ward, act.over(seat, 0.7F), 1.9F * popped(act.span(blow - 0.1F, blow + 0.1F)));
  act.gleam(Shine::rays, act.chest(seat), 3 * act.ease(blow - 0.05F, blow), act.setting.theme().shield);
  act.cue(blow, act.on(seat, "ward_holds"));
  act.show(act.feet(seat) + Vec3(1, 0, 0), act.look.near);
  act.say(Part::ghost, "foiled", {{"name", act.name(seat)}});
}

void challenge(Act& act, Seat seat, Seat rival) {
  Headline& headline = act.announce("duel", act.setting.theme().health,
                                    {{"name", act.name(seat)}, {"rival", act.name(rival)}});
  headline.left = act.theatre.cameo(act.state, seat);
  headline.right = act.theatre.cameo(act.state, rival);
  square_up(act, rival);
  act.cue(0.15F, {"squaring_up", act.out.shot.at});
}

void disappoint(Act& act, Seat seat, std::string_view key) {
  act.pawn(seat).play("sulk");
  act.show(seat, act.look.near);
  act.narrate(act.theatre.cameo(act.state, seat), key, {{"name", act.name(seat)}});
}

void open_finale(Act& act) {
  take_stage(act);
  everyone(act, "wave");
  act.out.shot.framing.distance *= 1 + 0.7F * (1 - act.ease(0, 0.8F));
  act.announce("finale", act.setting.theme().gold).left = act.theatre.cameo(act.look.props.star);
  act.say(Part::owl, "finale.welcome");
}

}  // namespace

void perform(Act& act, const Notice& notice) {
  const Seat seat = notice.seat == nobody ? act.mover : notice.seat;
  const ui::Theme& theme = act.setting.theme();
  act.cue(0, act.on(seat, "news_" + std::string(core::name_of(notice.news))));
  switch (notice.news) {
    case News::new_turn: return begin_turn(act);
    case News::hour_change: return change_hour(act);
    case News::last_five:
      act.announce("last_five", theme.health).left = act.theatre.cameo(Part::owl);
      everyone(act, "shock");
      return act.show_town();
    case News::go: return call_player(act, seat);
    case News::star_moves: return land_star(act);
    case News::solstice: return grant_solstice(act);
    case News::tower_asleep: act.meet(Part::owl); return act.say(Part::owl, "tower_asleep");
    case News::odd_watch: return wind_watch(act);
    case News::curse: return lay_curse(act);
    case News::foiled: return foil_ghost(act, seat);
    case News::no_luck: return disappoint(act, seat, "no_luck");
    case News::too_poor:
      act.meet(Part::star_keeper);
      act.pawn(seat).play("sulk");
      return act.say(Part::star_keeper, "too_poor", {{"name", act.name(seat)}});
    case News::battle:
      act.announce("battle", theme.health).left = act.theatre.cameo(act.look.props.coin);
      everyone(act, "shock");
      return act.show_players();
    case News::duel: return challenge(act, seat, notice.rival);
    case News::finale: return open_finale(act);
  }
}

}  // namespace party::staging
