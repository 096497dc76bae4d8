// What may be commanded, and where each answer goes.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

Choices or_decline(Choices offers) {
  offers.push_back({{Verb::decline}});
  return offers;
}

Choices question_choices(const Content& content, const State& state, const Question& question) {
  const auto yes_or_no = [&](int price) { return or_decline({priced(state, {Verb::accept}, price)}); };
  switch (question.topic) {
    case Topic::turn: return turn_choices(content, state);
    case Topic::path: return path_choices(content, state);
    case Topic::star: return yes_or_no(content.turn.star_price);
    case Topic::shop: return or_decline(shop_choices(content, state));
    case Topic::discard: return or_decline(discard_choices(state));
    case Topic::ghost: return or_decline(ghost_choices(content, state));
    case Topic::cart: return or_decline(cart_choices(content, state));
    case Topic::coach: return yes_or_no(content.days.coach_fare);
    case Topic::wish: return yes_or_no(0);
    case Topic::stake: return stake_choices(content, state, question.rival);
    case Topic::favour: return favour_choices(content);
  }
  return {};
}

}  // namespace

std::vector<Choice> choices(const Content& content, const State& state, Seat seat) {
  Choices all;
  if (seat < 0 || seat >= seat_count) return all;
  if (const auto* question = state.now<Question>()) {
    if (question->seat == seat) all = question_choices(content, state, *question);
  } else if (const auto* roll_off = state.now<RollOff>()) {
    if (roll_off->rolling[seat] && roll_off->faces[seat] == 0) all.push_back({{Verb::roll}});
  } else if (const auto* ceremony = state.now<Ceremony>()) {
    if (!ceremony->ready[seat]) all.push_back({{Verb::ready}});
  } else if (state.now<Playing>() != nullptr) {
    for (const Verb verb : contest_verbs(*state.contest, seat)) all.push_back({{verb}});
  }
  return all;
}

bool is_worth_asking(const Content& content, const State& state, const Question& question) {
  return std::ranges::any_of(question_choices(content, state, question), [](const Choice& choice) {
    return !choice.refusal && choice.command.verb != Verb::decline;
  });
}

void answer(Referee& referee, const Question& question, const Command& command) {
  if (command.verb == Verb::decline) return;
  switch (question.topic) {
    case Topic::turn:
      return command.item ? use_item(referee, *command.item, command.rival) : roll_dice(referee);
    case Topic::path: return take_path(referee, command.place);
    case Topic::star: return buy_star(referee);
    case Topic::shop: return buy_item(referee, *command.item);
    case Topic::discard:
      referee.remove_item(referee.seat(), *command.item);
      return referee.add_item(referee.seat(), *question.item);
    case Topic::ghost: return send_ghost(referee, command);
    case Topic::cart: return place_order(referee, *command.item);
    case Topic::coach: return ride_coach(referee);
    case Topic::wish: return wish_solstice(referee);
    case Topic::stake: return stake_duel(referee, question.rival, command.coins);
    case Topic::favour: return grant_favour(referee, command);
  }
}

}  // namespace party
