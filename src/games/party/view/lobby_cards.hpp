// The cards on the lobby's first page. Pressing one moves it on to its next choice.
#pragma once

#include "games/party/view/lobby.hpp"
#include "games/party/view/lobby_guests.hpp"

namespace party {

inline float guest_card_height(const ui::Ui& ui) {
  return ui.phone() ? 116 : 132;
}

// Returns whether the character has the focus.
bool offer_guest(const Setting& setting, Guests& guests, Seat seat, Rect card);

// How a friend can join, or which keys are whose on a shared keyboard.
std::string advice(const Setting& setting, const Guests& guests);

// Which of how many choices a card shows.
struct Pips {
  int index = 0;
  int count = 1;
};

// Each returns whether it was pressed.
bool offer_board(const Setting& setting, const MapLook& look, const Board& board, const std::string& about,
                 Pips pips, Rect card);
bool offer_turns(const Setting& setting, int turns, int minutes, Pips pips, Rect card);
bool offer_start(ui::Ui& ui, Rect card);

}  // namespace party
