#include "games/party/bot/counsel.hpp"

#include "games/party/bot/outlook.hpp"
#include "games/party/rules/prospects.hpp"

namespace party {
namespace {

// Outweighs any blur, for what every CPU does.
constexpr float without_fail = 1e6F;

// Puts a gain in coins on each answer to one question. To decline, or just to roll, gains nothing.
class Counsel {
 public:
  Counsel(const Appraiser& appraiser, const Question& question)
      : me_(appraiser), content_(appraiser.content), state_(appraiser.state), question_(question) {}

  float gain_of(const Choice& choice) {
    const Command& command = choice.command;
    if (command.verb == Verb::decline || command.verb == Verb::roll) return 0;
    switch (question_.topic) {
      case Topic::turn: return gain_of_using(*command.item, command.rival) - loss_of_using(*command.item);
      case Topic::path: return gain_of_going(command.place);
      case Topic::star:
      case Topic::coach: return without_fail;
      case Topic::shop: return gain_of_buying(*command.item, choice.price);
      case Topic::discard: return keeping(*question_.item) - keeping(*command.item);
      case Topic::ghost:
        return command.verb == Verb::steal_star ? me_.star_theft(command.rival)
                                                : me_.coin_theft(command.rival);
      case Topic::cart: return command.item == content_.cpu.parcel ? without_fail : -without_fail;
      case Topic::wish: return gain_of_wishing();
      case Topic::stake: return -std::abs(core::to_float(command.coins) - me_.stake_against(question_.rival));
      case Topic::favour: return command.item ? keeping(*command.item) : gain_of_coins(command.coins);
    }
    return 0;
  }

 private:
  Outlook& outlook_of(Seat seat) {
    if (!outlooks_[seat])
      outlooks_[seat].emplace(Appraiser{content_, state_, me_.judgement, seat}, state_.clock);
    return *outlooks_[seat];
  }

  float keeping(Ref<Item> item) const { return me_.keeping(item, me_.player().coins); }

  // Of the seat's next move, were they that player instead.
  float prospects(Seat seat, const Player& player, int dice = 1) {
    const Walker from{player.place, player.reversed ? Gait::backward : Gait::forward};
    return outlook_of(seat).of_roll(from, dice, highest_face(content_, player));
  }

  // What it is worth to this CPU that the seat's next move be changed so.
  float gain_of_changing(Seat seat, const auto& change, int dice = 1) {
    Player changed = state_.players[seat];
    change(changed);
    const float before = prospects(seat, state_.players[seat]);
    const float after = prospects(seat, changed, dice);
    return (after - before) * (seat == me_.seat ? 1 : -me_.grudge(seat));
  }

  float gain_of_swapping() {
    float total = 0;
    for (const Seat rival : rivals_of(me_.seat)) {
      total +=
          gain_of_changing(me_.seat, [&](Player& player) { player.place = state_.players[rival].place; });
    }
    return total / (seat_count - 1);
  }

  // It is the better buy the further off the star is, and there is still a roll towards the next.
  float gain_of_lantern() {
    if (me_.player().coins < content_.turn.star_price) return -without_fail;
    return content_.cpu.worth.star * (1 + content_.cpu.discount) - prospects(me_.seat, me_.player());
  }

  // The leader cuts the match short. Anyone else waits for the last turn, to draw it out most.
  float gain_of_watch() const {
    const bool leads = rank_of(state_, me_.seat) == 0;
    const int left = me_.turns_after_this();
    return (leads ? left > content_.turn.last_turns : left == 0) ? without_fail : -without_fail;
  }

  float gain_of_using(Ref<Item> item, Seat target) {
    switch (content_.item[item].power) {
      case Power::dice: return gain_of_changing(me_.seat, [](Player& /*same*/) {}, content_.item[item].dice);
      case Power::backspring: return gain_of_changing(target, [](Player& player) { player.reversed = true; });
      case Power::lead_boots: return gain_of_changing(target, [](Player& player) { player.leaden = true; });
      case Power::swap: return gain_of_swapping();
      case Power::gauntlet: return me_.stake_against(target) * me_.grudge(target);
      case Power::magpie: return me_.item_theft(target);
      case Power::bell: return me_.best_theft(me_.player().coins);
      case Power::lantern: return gain_of_lantern();
      case Power::watch: return gain_of_watch();
      default: return 0;
    }
  }

  // An item is saved for a better chance, unless the bag is full or the turns are running out.
  float loss_of_using(Ref<Item> item) const {
    if (me_.turns_after_this() < std::ssize(me_.player().bag)) return 0;
    return keeping(item) * content_.cpu.patience * (me_.player().bag_full() ? 0.5F : 1);
  }

  float gain_of_going(Place place) {
    const auto ways = ways_on(state_.board, state_.clock.hour, {state_.mover().place, state_.go.gait});
    return outlook_of(me_.seat).of_way(*std::ranges::find(ways, place, &Walker::place), state_.go.steps);
  }

  float gain_of_buying(Ref<Item> item, int price) const {
    const Player& player = me_.player();
    if (me_.turns_after_this() == 0 || would_forfeit_star(content_, state_, price)) return -without_fail;
    float worth = me_.keeping(item, player.coins - price);
    if (std::ranges::count(player.bag, item) > 0) worth *= content_.cpu.discount;
    if (player.bag_full()) {
      float least = keeping(player.bag.front());
      for (const Ref<Item> held : player.bag) least = std::min(least, keeping(held));
      worth -= least;
    }
    return worth - me_.cost_of(price);
  }

  // To someone who could not pay for the star, coins are as good as one.
  float gain_of_coins(int coins) const {
    const int lack = content_.turn.star_price - me_.player().coins;
    return lack > 0 && lack <= coins ? content_.cpu.worth.star * content_.cpu.discount : me_.cost_of(coins);
  }

  // Other things being equal, it wishes.
  float gain_of_wishing() {
    const float wished = Outlook(me_, after_solstice(content_, state_.clock)).of_resting();
    return wished - outlook_of(me_.seat).of_resting() + content_.cpu.worth.happening;
  }

  const Appraiser& me_;
  const Content& content_;
  const State& state_;
  const Question& question_;
  BySeat<std::optional<Outlook>> outlooks_;
};

}  // namespace

Command best_answer(const Appraiser& appraiser, const Question& question, core::Random& random) {
  Counsel counsel(appraiser, question);
  const float blur = appraiser.judgement.blur;
  Command best;
  std::optional<float> best_gain;
  for (const Choice& choice : choices(appraiser.content, appraiser.state, appraiser.seat)) {
    if (choice.refusal) continue;
    const float gain = counsel.gain_of(choice) + random.range(-blur, blur);
    if (best_gain && gain <= *best_gain) continue;
    best = choice.command;
    best_gain = gain;
  }
  return best;
}

}  // namespace party
