#include "games/party/view/wording.hpp"

#include "games/party/rules/prospects.hpp"

namespace party {
namespace {

std::string_view speaker_of(Topic topic) {
  switch (topic) {
    case Topic::star: return "party_star";
    case Topic::shop: return "shopkeeper";
    case Topic::ghost: return "ghost";
    case Topic::cart: return "parcel_cart";
    case Topic::coach: return "night_coach";
    case Topic::wish:
    case Topic::favour: return "owl_host";
    case Topic::stake: return "gauntlet";
    case Topic::discard: return "icon_bag";
    default: return "";
  }
}

std::string_view verb_icon(Topic topic, Verb verb, Hour hour) {
  switch (verb) {
    case Verb::roll: return "icon_dice";
    case Verb::steal_star: return "party_star";
    case Verb::steal_coins:
    case Verb::stake: return "party_coin";
    case Verb::accept:
      if (topic == Topic::favour) return "party_coin";
      return topic != Topic::wish ? speaker_of(topic) : hour_icon(hour);
    default: return "icon_boot";
  }
}

// "Turns 7 and 13", and whether the match is due to last that long.
std::string deliveries_text(const Setting& setting, const State& state) {
  const std::vector<int> turns = delivery_turns(setting.content, state);
  if (turns.empty()) return {};
  const std::string_view key = turns.front() > state.turns  ? "cart.too_late"
                               : turns.back() > state.turns ? "cart.last_too_late"
                                                            : "cart.comes";
  return setting.tr(key, {{"first", turns.front()}, {"last", turns.back()}});
}

void add_line(std::string& text, const std::string& line) {
  text.append(text.empty() ? "" : "\n").append(line);
}

// Only what cannot happen is 0, and only what must happen is 100.
int star_percent(const State& state, const NextMove& move) {
  const int steps = route_to_star(state, move).steps;
  if (steps > move.dice * move.faces) return 0;
  return steps <= move.dice ? 100 : std::clamp(core::round_to_int(100 * chance_of_star(state, move)), 1, 99);
}

std::string distance_text(const Setting& setting, const State& state, const NextMove& move) {
  if (!state.board.has(state.star)) return {};
  const int steps = route_to_star(state, move).steps;
  return setting.tr(steps >= unreachable         ? "star.out_of_reach"
                    : move.gait == Gait::forward ? "star.steps"
                                                 : "star.steps_back",
                    {{"steps", steps}});
}

std::string price_caveat(const Setting& setting, const State& state) {
  const int coins = state.mover().coins;
  const int price = setting.content.turn.star_price;
  return coins < price ? setting.tr("caveat.too_poor", {{"coins", coins}, {"price", price}}) : "";
}

// Gives the chance that the mover's roll of that many dice passes the star, and says if they could not pay
// for it.
void add_odds(const Setting& setting, const State& state, int dice, Wording& wording) {
  NextMove move = next_move(setting.content, state, state.go.seat);
  move.dice = dice;
  wording.star_percent = star_percent(state, move);
  if (wording.star_percent == 0) return;
  add_line(wording.caption.about, setting.tr("odds.roll", {{"percent", wording.star_percent}}));
  wording.caveat = price_caveat(setting, state);
}

// The item that would give the seat's next move the most dice. The mover has no second item to use.
const Item* best_dice(const Content& content, const State& state, Seat seat) {
  if (seat == state.go.seat) return nullptr;
  const Item* best = nullptr;
  for (const Ref<Item> held : state.players[seat].bag) {
    const Item& item = content.item[held];
    if (item.power == Power::dice && (best == nullptr || item.dice > best->dice)) best = &item;
  }
  return best;
}

// Gives the target's chance of passing the star with and without the hindrance, and says if they could not
// pay for it.
void add_hindered_odds(const Setting& setting, const State& state, Seat target, Power hindrance,
                       Wording& wording) {
  const Content& content = setting.content;
  const Item* dice = best_dice(content, state, target);
  NextMove move = next_move(content, state, target);
  if (dice != nullptr) move.dice = dice->dice;
  wording.star_percent = star_percent(state, move);
  const std::string distance = distance_text(setting, state, move);
  if (hindrance == Power::backspring) move.gait = Gait::backward;
  if (hindrance == Power::lead_boots) move.faces = content.turn.leaden_die;
  const int after = star_percent(state, move);
  if (wording.star_percent == 0 && after == 0) return add_line(wording.caption.about, distance);
  // A small window has room for two lines, and the HUD has the target's worth.
  wording.caption.about.clear();
  if (state.players[target].coins < content.turn.star_price) {
    wording.caveat = setting.tr("caveat.target_too_poor");
  } else {
    add_line(wording.caption.about, distance);
  }
  add_line(wording.caption.about, setting.tr(dice != nullptr ? "odds.change.dice" : "odds.change",
                                             {{"item", dice != nullptr ? setting.tr(dice->name) : ""},
                                              {"before", wording.star_percent},
                                              {"after", after}}));
}

std::string roll_text(const Setting& setting, const State& state) {
  const Player& player = state.mover();
  if (player.reversed) return setting.tr(player.leaden ? "roll.reversed_leaden" : "roll.reversed");
  if (player.leaden) return setting.tr("roll.leaden");
  if (state.go.dice > 1) return setting.tr("roll.dice", {{"dice", state.go.dice}});
  // A lone button needs no note.
  return player.bag.empty() ? "" : setting.tr("roll.plain", {{"faces", setting.content.turn.die}});
}

std::string purchase_caveat(const Setting& setting, const State& state, Topic topic, int price) {
  if (topic == Topic::cart) {
    const std::vector<int> turns = delivery_turns(setting.content, state);
    if (!turns.empty() && turns.front() > state.turns)
      return setting.tr("caveat.never_delivered", {{"turns", state.turns}});
  }
  if (would_forfeit_star(setting.content, state, price)) return setting.tr("caveat.forfeits_star");
  return state.turn == state.turns ? setting.tr("caveat.last_go") : "";
}

}  // namespace

ui::Caption heading_of(const Setting& setting, const State& state, const Question& question) {
  std::string key = "ask." + std::string(core::name_of(question.topic));
  if (question.topic == Topic::wish) key.append(".").append(core::name_of(state.clock.hour));
  const ui::Fillers fillers{
      {"name", setting.name(state, question.seat)},
      {"rival", question.rival == nobody ? "" : setting.name(state, question.rival)},
      {"item", question.item ? setting.tr(setting.content.item[*question.item].name) : ""}};
  if (question.topic == Topic::turn) {
    return {&setting.model(setting.character(state, question.seat).model), setting.tr(key, fillers),
            distance_text(setting, state, next_move(setting.content, state, question.seat))};
  }
  return {&setting.model(speaker_of(question.topic)), setting.tr(key, fillers),
          setting.tr(key + ".about", fillers)};
}

Wording word_choice(const Setting& setting, const State& state, const Question& question,
                    const Choice& choice) {
  const Command& command = choice.command;
  const std::string key =
      "choice." + std::string(core::name_of(question.topic)) + "." + std::string(core::name_of(command.verb));
  const bool drops_new = question.topic == Topic::discard && command.verb == Verb::decline;
  Wording wording;
  if (const auto held = drops_new ? question.item : command.item) {
    const Item& item = setting.content.item[*held];
    wording.caption = {
        &setting.model(item.model), setting.tr(key, {{"item", setting.tr(item.name)}}),
        question.topic == Topic::cart ? deliveries_text(setting, state) : setting.tr(item.about)};
    if (command.verb == Verb::use && item.power == Power::dice) add_odds(setting, state, item.dice, wording);
    if (item.power == Power::lantern) wording.caveat = price_caveat(setting, state);
    if (command.verb == Verb::buy)
      wording.caveat = purchase_caveat(setting, state, question.topic, choice.price);
    return wording;
  }
  wording.caption = {&setting.model(verb_icon(question.topic, command.verb, state.clock.hour)),
                     setting.tr(key, {{"coins", command.coins}}),
                     command.verb == Verb::roll ? roll_text(setting, state) : ""};
  if (command.verb == Verb::roll) add_odds(setting, state, state.go.dice, wording);
  return wording;
}

Wording word_target(const Setting& setting, const State& state, const Command& command) {
  const Player& rival = state.players[command.rival];
  Wording wording{{&setting.model(setting.character(state, command.rival).model),
                   setting.name(state, command.rival),
                   setting.tr("ask.rival.worth", {{"rank", ordinal(setting, rank_of(state, command.rival))},
                                                  {"stars", rival.stars},
                                                  {"coins", rival.coins}})}};
  if (!command.item) return wording;
  const Power power = setting.content.item[*command.item].power;
  if (power == Power::backspring || power == Power::lead_boots)
    add_hindered_odds(setting, state, command.rival, power, wording);
  return wording;
}

}  // namespace party
