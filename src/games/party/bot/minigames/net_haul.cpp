#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// It goes by where its partner is heading, so that a person can lead it.
class NetHaulBot final : public ContestantOf<NetHaul> {
  struct Outlook {
    const NetHaul& rules;
    const NetHaulPlay& play;
    const Round& round;
    int side;
    const Boat& me;
    const Boat& partner;
  };

  Input play(const NetHaul& rules, const NetHaulPlay& play, const Round& round, Wits& wits) override {
    const Boat& me = play.trawlers[wits.seat].boat;
    Input input;
    if (wits.notices() && !wits.slips()) {
      const int side = round.sides[wits.seat];
      const Boat& partner = play.trawlers[round.member(side, 1 - round.slot(wits.seat))].boat;
      const Outlook seen{rules, play, round, side, me, partner};
      goal_ = hauls(seen, wits) ? partner.at : station(seen, wits);
      if (can_cut(seen) && wits.random.chance(wits.by_skill(0.2F, 0.9F))) input.press(Button::act);
    }
    if (goal_) input.set_move(core::limit_length((*goal_ - me.at) / 1.2F, wits.by_skill(0.75F, 1.05F)));
    return input;
  }

  static bool hauls(const Outlook& seen, Wits& wits) {
    const int fish = seen.play.nets[seen.side].fish;
    if (fish == 0) return false;
    const bool late = core::to_seconds(seen.round.length - seen.round.age) < 2;
    const bool called = glm::dot(seen.partner.velocity, core::unit(seen.me.at - seen.partner.at)) > 3.5F &&
                        core::within(seen.me.at, seen.partner.at, 3.5F);
    const bool stings = nearest_jelly(seen, 1.3F) && wits.random.chance(wits.knack.skill);
    return fish >= seen.rules.net.full || late || called || stings;
  }

  static std::optional<Vec2> nearest_jelly(const Outlook& seen, float range) {
    const NetEnds ends{seen.me.at, seen.partner.at};
    std::optional<Vec2> found;
    for (const Swimmer& jelly : seen.play.jellies) {
      if (!ends.touches(jelly.at, range)) continue;
      found = jelly.at;
      range = core::distance(ends.nearest(jelly.at), jelly.at);
    }
    return found;
  }

  static float appeal(const Outlook& seen, const Swimmer& shoal) {
    if (visibility(seen.rules, seen.play, shoal, seen.round.hour) == 0) return 0;
    const Vec2 from = (seen.me.at + seen.partner.at + seen.partner.velocity) / 2.0F;
    float cost = 2 + core::distance(from, shoal.at) + 3 * core::to_seconds(shoal.deep);
    const Vec2 rivals = net_ends(seen.play, seen.round, 1 - seen.side).middle();
    if (core::distance(rivals, shoal.at) < core::distance(from, shoal.at)) cost += 4;
    for (const Swimmer& jelly : seen.play.jellies) {
      if (NetEnds{from, shoal.at}.touches(jelly.at, 2)) cost += 6;
    }
    return core::to_float(3 + shoal.fish * (shoal.golden ? seen.rules.shoal.golden_worth : 1)) / cost;
  }

  // Across the best shoal from the partner, and never further from them than the net allows.
  static Vec2 station(const Outlook& seen, Wits& wits) {
    const Swimmer& shoal = *std::ranges::max_element(seen.play.shoals, {},
                                                     [&](const Swimmer& one) { return appeal(seen, one); });
    Vec2 goal = shoal.at + shoal.heading * 0.5F +
                core::unit(seen.me.at - seen.partner.at) * (0.33F * seen.rules.net.longest);
    goal += wits.random.in_disc(wits.by_skill(2, 0));
    const std::optional<Vec2> jelly = nearest_jelly(seen, 1.8F);
    if (jelly && wits.random.chance(wits.by_skill(0.3F, 1))) {
      goal = seen.me.at + core::unit(NetEnds{seen.me.at, seen.partner.at}.nearest(*jelly) - *jelly) * 2.0F;
    }
    const Vec2 anchor = seen.partner.at + seen.partner.velocity * 0.4F;
    return anchor + core::limit_length(goal - anchor, 0.8F * seen.rules.net.longest);
  }

  static bool can_cut(const Outlook& seen) {
    const NetEnds theirs = net_ends(seen.play, seen.round, 1 - seen.side);
    return seen.play.nets[1 - seen.side].fish >= 4 && theirs.touches(seen.me.at + seen.me.facing * 1.8F, 1);
  }

  std::optional<Vec2> goal_;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const NetHaul& /*rules*/) {
  return std::make_unique<NetHaulBot>();
}

}  // namespace party
