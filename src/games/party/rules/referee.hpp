// What a mechanic is handed: the match, and the means to say what comes next. Only the rules include this.
#pragma once

#include "games/party/rules/queries.hpp"

namespace party {

struct Referee {
  const Content& content;
  State& state;
  Events& events;
  std::vector<Moment> next;  // to follow the present moment, before the rest of the agenda

  Seat seat() const { return state.go.seat; }
  Player& mover() const { return state.players[seat()]; }

  void then(Moment moment) { next.push_back(std::move(moment)); }
  // These concern the mover.
  void announce(News news, Seat rival = nobody) { then(Notice{news, seat(), rival}); }
  void ask(Topic topic, Seat rival = nobody) { then(Question{topic, seat(), rival}); }
  void pay(Cause cause, int coins) { then(Transfer{cause, Goods::coins, nobody, seat(), coins}); }
  void charge(Cause cause, int coins) { then(Transfer{cause, Goods::coins, seat(), nobody, coins}); }
  void give(Cause cause, Ref<Item> item, Seat from = nobody) {
    then(Transfer{cause, Goods::item, from, seat(), 1, item});
  }
  void carry(Means means, Place place) {
    Journey journey{means};
    journey.to[seat()] = place;
    then(journey);
  }

  // These act at once, and emit their events.
  void tell(EventKind kind, Seat about, int amount = 0, std::optional<Ref<Item>> item = {}) const {
    events.push_back(
        {.kind = kind, .subject = subject_of(about), .seat = about, .amount = amount, .item = item});
  }
  void add_coins(Seat owner, int amount) const;
  void add_stars(Seat owner, int amount) const;
  void add_item(Seat owner, Ref<Item> item) const;
  // False if the owner has none.
  bool remove_item(Seat owner, Ref<Item> item, EventKind how = EventKind::item_lost) const;
  // Uses up the owner's first item of that power. False if there is none.
  bool spend(Seat owner, Power power) const;
};

using Choices = std::vector<Choice>;

// A command at a price, which is refused if the mover cannot pay.
Choice priced(const State& state, Command command, int price);
// Refuses a choice that is still open, if the condition fails.
void require(Choice& choice, bool condition, std::string_view reason, std::string_view subject = {});
std::string_view name_at(const Content& content, const State& state, Seat seat);

// The age at which the present moment's goods change hands.
inline Tick half_way_age(const State& state) {
  return (state.length + 1) / 2;
}

inline bool half_way(const State& state) {
  return state.age == half_way_age(state);
}

}  // namespace party
