#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/pilot.hpp"

namespace party {
namespace {

class HarbourRegattaBot final : public ContestantOf<HarbourRegatta> {
  Input play(const HarbourRegatta& rules, const HarbourRegattaPlay& play, const Round& round,
             Wits& wits) override {
    const Rower& me = play.rowers[wits.seat];
    if (wits.notices()) {
      lane_ = core::mix(lane_, wits.by_skill(2.9F, 2) + wits.error(2), 0.4F);
      minds_currents_ = wits.random.chance(wits.by_skill(0.3F, 1));
    }
    const Vec2 way = course(rules, me.boat, round.hour);
    Input input;
    input.set_move(way);
    if (round.age == 1) next_stroke_ = wits.reaction();
    if (round.age < next_stroke_) return input;

    const float to_starboard = glm::dot(way, me.boat.starboard());
    const bool turns = std::abs(to_starboard) > 0.45F || glm::dot(way, me.boat.facing) < 0;
    const bool left = turns ? to_starboard > 0 : me.oar == Oar::right;
    input.press(left ? Button::other : Button::act);
    float wait = wits.by_skill(1.3F, 0.96F) + wits.random.range(-1, 1) * wits.by_skill(0.45F, 0.15F);
    if (wits.slips()) wait += wits.random.range(-0.4F, 0.9F);
    next_stroke_ = round.age + core::to_ticks(rules.stroke.beat * wait);
    return input;
  }

  Vec2 course(const HarbourRegatta& rules, const Boat& boat, Hour hour) const {
    const Vec2 ahead = boat.at + rules.onward(boat.at) * 3.0F;
    const Vec2 beside = rules.nearest_on_boom(ahead);
    Vec2 way = core::unit(beside + core::unit(ahead - beside) * lane_ - boat.at);
    if (minds_currents_ && rules.flow_at(hour) < 0) {
      way = skirting(boat.at, way, rules.currents_at(hour), 0.1F, 3);
    } else if (minds_currents_) {
      for (const sim::Circle& current : rules.currents_at(hour)) {
        const Vec2 towards = core::unit(current.centre - boat.at);
        if (core::within(current.centre, boat.at, 6) && glm::dot(towards, way) > 0.85F) way = towards;
      }
    }
    return skirting(boat.at, way, rules.rocks, rules.hull.radius + 0.2F, 3);
  }

  float lane_ = 3;  // how far it keeps from the boom
  bool minds_currents_ = false;
  Tick next_stroke_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const HarbourRegatta& /*rules*/) {
  return std::make_unique<HarbourRegattaBot>();
}

}  // namespace party
