#include "games/party/rules/minigames/beach_volley.hpp"

#include <utility>

#include "games/party/rules/minigames/footwork.hpp"
#include "games/party/rules/minigames/overtime.hpp"

namespace party {
namespace {

constexpr int most_volley_touches = 3;
constexpr int longest_counted_rally = 12;

// The least arc that takes a ball over the net.
float arc_over_net(const BeachVolley& rules, Vec3 from, Vec2 to) {
  if (from.x * to.x >= 0) return 0;
  const float crossing = std::clamp(1 - std::sqrt(to.x / (to.x - from.x)), 0.08F, 0.92F);
  return (rules.net - from.y * (1 - crossing)) / (4 * crossing * (1 - crossing));
}

struct VolleyTick {
  const BeachVolley& rules;
  BeachVolleyPlay& play;
  const Frame& frame;

  int side_of(Seat seat) const { return frame.round.sides[seat]; }

  // A shot that must rise to clear the net takes longer.
  void launch(Vec3 from, Vec2 to, const VolleyShot& shot) const {
    constexpr float seconds_a_metre = 0.25F;
    const float arc = std::max(shot.arc, arc_over_net(rules, from, to));
    const float seconds =
        std::min(shot.seconds + (arc - shot.arc) * seconds_a_metre, rules.pass.seconds * 1.2F);
    // Overtime is played at the pace of a long rally, so that it is soon over.
    const int pace = std::max(play.rally, play.overtime ? longest_counted_rally / 2 : 0);
    play.ball = {from, to, arc, seconds / (1 + rules.quickening * core::to_float(pace))};
  }

  // The umpire throws the ball to the side that lost the last point, to one end of the court or the other.
  void serve() const {
    const int side = play.ball.side();
    const int slot = frame.round.random.below(2);
    play.last_touch = nobody;
    play.touches = play.rally = 0;
    launch(rules.umpire, rules.court * Vec2(court_half(side) * 0.65F, slot == 0 ? -0.4F : 0.4F), rules.serve);
    frame.tell(BeachVolleyBeat::served, nobody, rules.umpire);
    if (frame.round.seconds() >= rules.golden_from && !std::exchange(play.golden, true))
      frame.tell(BeachVolleyBeat::gilded, nobody, rules.umpire);
  }

  void move(Seat seat) const {
    Volleyer& self = play.players[seat];
    Runner& body = self.body;
    const Input& input = frame.inputs[seat];
    self.aim = input.move();
    run_down(self.diving);
    if (self.diving == 0 && body.grounded() && input.presses(Button::other)) {
      self.diving = core::to_ticks(rules.dive + rules.dive_rest);
      body.facing = core::unit(self.aim, core::unit(play.ball.to - body.at, body.facing));
      frame.tell(BeachVolleyBeat::dived, seat, lifted(body.at));
    }
    if (self.diving == 0 && jump(body, rules.legs, input.presses(Button::act)))
      frame.tell(BeachVolleyBeat::jumped, seat, lifted(body.at));
    if (self.diving > core::to_ticks(rules.dive_rest)) body.velocity = body.facing * rules.dive_speed;
    // In the air, the stick only aims.
    run(body, rules.legs, self.diving == 0 && body.grounded() ? self.aim : Vec2());
    const float half = court_half(side_of(seat));
    const float near = half * rules.legs.radius * 1.4F;
    const float far = half * (rules.court.x + 1);
    fence_in(body, {std::min(near, far), -rules.court.y - 0.5F}, {std::max(near, far), rules.court.y + 0.5F});
  }

  void send_over(Seat seat, Vec2 to, const VolleyShot& shot, BeachVolleyBeat beat) const {
    frame.tell(beat, seat, play.ball.now());
    play.rally = std::min(play.rally + 1, longest_counted_rally);
    play.touches = 0;
    launch(play.ball.now(), to, shot);
  }

  void bump(Seat seat) const {
    const int side = side_of(seat);
    if (play.touches + 1 >= most_volley_touches) {
      send_over(seat, rules.target(side, play.players[seat].aim), rules.lob, BeachVolleyBeat::bumped);
      return;
    }
    const Vec2 partner = play.players[frame.round.member(side, 1 - frame.round.slot(seat))].body.at;
    const float across = std::clamp(partner.y, -rules.court.y * 0.7F, rules.court.y * 0.7F);
    frame.tell(BeachVolleyBeat::bumped, seat, play.ball.now());
    ++play.touches;
    launch(play.ball.now(), {court_half(side) * rules.set_distance, across}, rules.pass);
  }

  void strike(Seat seat) const {
    const Volleyer& self = play.players[seat];
    const Vec2 to = rules.target(side_of(seat), self.aim);
    if (play.touches == 0) {
      send_over(seat, {to.x / 2, to.y}, rules.block, BeachVolleyBeat::blocked);
    } else if (std::abs(self.body.rise) < rules.sweet_rise) {
      send_over(seat, to, rules.smash, BeachVolleyBeat::smashed);
    } else {
      send_over(seat, to, rules.spike, BeachVolleyBeat::spiked);
    }
  }

  bool reaches(Seat seat, Vec3 ball) const {
    const Runner& body = play.players[seat].body;
    if (!play.may_touch(frame.round, seat) || ball.x * court_half(side_of(seat)) < 0) return false;
    if (!core::within(body.at, {ball.x, ball.z}, rules.reach)) return false;
    const bool dropping = play.ball.share > 0.5F;
    if (ball.y < rules.bump_height) return dropping;
    return !body.grounded() && ball.y < body.height + rules.hand_height && (dropping || play.touches == 0);
  }

  void land() const {
    const int winners = 1 - play.ball.side();
    const Seat credited = frame.round.member(winners);
    const int points = play.golden ? 2 : 1;
    frame.score(credited, points);
    frame.tell(BeachVolleyBeat::point, credited, lifted(play.ball.to), points);
    play.until_serve = core::to_ticks(rules.pause);
  }

  void fly() const {
    play.ball.share = core::saturate(play.ball.share + core::tick_seconds / play.ball.seconds);
    const Vec3 ball = play.ball.now();
    const auto gap = [&](Seat seat) {
      return reaches(seat, ball) ? core::distance(play.players[seat].body.at, {ball.x, ball.z}) : 1e6F;
    };
    const Seat nearest = std::ranges::min(all_seats, {}, gap);
    if (reaches(nearest, ball)) {
      play.last_touch = nearest;
      if (ball.y < rules.bump_height) {
        bump(nearest);
      } else {
        strike(nearest);
      }
    } else if (play.ball.share >= 1) {
      land();
    }
  }
};

}  // namespace

void check(const VolleyFlight& flight, core::Check& that) {
  that.all_within(flight.from, -1000, 1000);
  that.all_within(flight.to, -100, 100);
  that.within(flight.arc, 0, 1000);
  that.within(flight.seconds, 0.01, 10);
  that.within(flight.share, 0, 1);
}

void check(const Volleyer& player, core::Check& that) {
  that.all_within(player.aim, -1.01, 1.01);
  that.within(player.diving, 0, count_limit);
}

void check(const BeachVolleyPlay& play, core::Check& that) {
  that.within(play.last_touch, nobody, seat_count - 1);
  that.within(play.touches, 0, most_volley_touches - 1);
  that.within(play.rally, 0, longest_counted_rally);
  that.within(play.until_serve, 0, count_limit);
}

void check(const VolleyShot& shot, core::Check& that) {
  that.within(shot.arc, 0, 10);
  that.within(shot.seconds, 0.2, 5);
}

void check(const BeachVolley& rules, core::Check& that) {
  that.within(rules.golden_from, 0, 60);
  that.all_within(rules.court, 3, 20);
  that.all_within(rules.umpire, -20, 20);
  for (const float* amount :
       {&rules.net, &rules.reach, &rules.bump_height, &rules.hand_height, &rules.sweet_rise,
        &rules.set_distance, &rules.dive_speed, &rules.dive, &rules.dive_rest, &rules.pause, &rules.overtime})
    that.within(*amount, 0.05, 20);
  that.within(rules.quickening, 0, 0.5);
}

Vec3 VolleyFlight::at(float flown) const {
  const Vec2 over = core::mix(to, Vec2(from.x, from.z), core::square(1 - flown));
  return lifted(over, (1 - flown) * (from.y + 4 * arc * flown));
}

Vec2 BeachVolley::target(int side, Vec2 stick) const {
  return court * Vec2(court_half(1 - side) * 0.58F + stick.x * 0.34F, stick.y * 0.88F);
}

float BeachVolley::jump_moment(const VolleyFlight& flight) const {
  const float top = hand_height + core::square(legs.jump) / (2 * legs.gravity);
  // The later root of the flight's height less `top`.
  const float curve = 4 * std::max(flight.arc, 0.01F);
  const float lean = curve - flight.from.y;
  const float root = std::sqrt(std::max(0.0F, lean * lean + 4 * curve * (flight.from.y - top)));
  return (lean + root) / (2 * curve) - legs.jump / legs.gravity / flight.seconds;
}

BeachVolleyPlay begin(const BeachVolley& rules, Round& round) {
  BeachVolleyPlay play{.until_serve = core::to_ticks(rules.pause / 2)};
  for (const Seat seat : all_seats) {
    const int side = round.sides[seat];
    play.players[seat].body = in_corner(side + 2 * round.slot(seat), rules.court * Vec2(0.55F, 0.45F));
  }
  play.ball = {.from = rules.umpire, .to = {court_half(round.random.below(2)), 0}};
  return play;
}

void step(const BeachVolley& rules, BeachVolleyPlay& play, const Frame& frame) {
  const VolleyTick tick{rules, play, frame};
  for (const Seat seat : all_seats) tick.move(seat);
  each_pair_of_seats(frame.round, [&](Seat one, Seat another) {
    jostle(play.players[one].body, play.players[another].body, rules.legs);
  });
  if (play.until_serve == 0) {
    tick.fly();
  } else if (run_down(play.until_serve)) {
    tick.serve();
  }
  if (play_off_tie(frame.round, play.overtime, rules.overtime))
    frame.tell(BeachVolleyBeat::overtime, nobody, {});
}

}  // namespace party
