#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/bot/minigames/pilot.hpp"

namespace party {
namespace {

class BroadsideBot final : public ContestantOf<Broadside> {
  Input play(const Broadside& rules, const BroadsidePlay& play, const Round& round, Wits& wits) override {
    const int side = round.sides[wits.seat];
    const Ship& me = play.ships[side];
    const Ship& foe = play.ships[1 - side];
    // Between glances, it supposes that the foe holds its course.
    foe_.at += foe_.velocity * core::tick_seconds;
    if (wits.notices()) {
      foe_ = foe.boat;
      foe_.at += wits.random.in_disc(wits.by_skill(2.2F, 0.2F));
      lead_ = wits.by_skill(0.3F, 1);
      dozing_ = wits.slips();
      if (!dozing_) way_ = course(rules, me, play.keg);
    }
    Input input;
    input.set_move(skirting(me.boat.at, way_, rules.rocks, rules.hull.radius + 0.2F, 2.5F));
    if (dozing_ || foe.sinking > 0 || foe.grace > 0) return input;
    for (const int battery : {0, 1}) {
      if (bears(rules, me, battery)) input.press(battery == 0 ? Button::other : Button::act);
    }
    return input;
  }

  // From the ship to where a ball would meet the foe.
  Vec2 shot(const Broadside& rules, const Ship& me) const {
    const float flight = core::distance(foe_.at, me.boat.at) / rules.guns.speed;
    return foe_.at + foe_.velocity * (flight * lead_) - me.boat.at;
  }

  bool bears(const Broadside& rules, const Ship& me, int battery) const {
    if (me.batteries[battery].loading > 0) return false;
    const Vec2 line = shot(rules, me);
    const float out = glm::dot(line, me.abeam(battery));
    if (out < 0 || out > rules.guns.range || std::abs(glm::dot(line, me.boat.facing)) > 0.6F) return false;
    return std::ranges::none_of(rules.rocks, [&](const sim::Circle& rock) {
      return core::within(core::nearest_on_segment(rock.centre, me.boat.at, me.boat.at + line), rock.centre,
                          rock.radius);
    });
  }

  // It turns a loaded side to the foe, closes from afar, sheers off while it reloads, and keeps sea room.
  Vec2 course(const Broadside& rules, const Ship& me, const std::optional<Vec2>& keg) const {
    const Vec2 line = shot(rules, me);
    const Vec2 towards = core::unit(line, me.boat.facing);
    const auto delay = [&](int battery) {
      return core::to_seconds(me.batteries[battery].loading) - 0.5F * glm::dot(me.abeam(battery), towards);
    };
    const int battery = delay(0) < delay(1) ? 0 : 1;
    const Vec2 abreast = core::perpendicular(towards) * (battery == 0 ? 1.0F : -1.0F);
    const float closing = core::length(line) > 0.75F * rules.guns.range ? 1.5F
                          : delay(battery) > 0.7F                       ? -0.8F
                                                                        : 0;
    Vec2 way = core::unit(abreast + towards * closing - me.boat.at / rules.water * 0.35F);
    if (keg && core::distance(*keg, me.boat.at) < std::min(6.0F, core::distance(*keg, foe_.at))) {
      way = core::unit(*keg - me.boat.at);
    }
    const Vec2 ahead = sim::nearest_in({{}, rules.water - 1.3F}, me.boat.at + way * 2.5F);
    return core::unit(ahead - me.boat.at, way);
  }

  Boat foe_;
  Vec2 way_{};
  float lead_ = 0;
  bool dozing_ = false;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const Broadside& /*rules*/) {
  return std::make_unique<BroadsideBot>();
}

}  // namespace party
