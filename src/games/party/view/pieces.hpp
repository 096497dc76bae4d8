// Small things that Party's panels have in common.
#pragma once

#include "games/party/view/common/phone.hpp"
#include "ui/prompts.hpp"

namespace party {

// What the player cards take of the top of the screen.
inline float cards_bottom(const ui::Ui& ui) {
  return ui.phone() ? 72 : 96;
}
// On a phone, the room under the cards.
Rect under_cards(const ui::Ui& ui);

// A character on a disc of its seat's colour, with the seat's badge.
void draw_face(const Setting& setting, const State& state, Seat seat, const Rect& rect);
// An icon and a number, cut off the left of `room`.
void draw_amount(const Setting& setting, Rect& room, std::string_view icon, const std::string& amount,
                 float size, std::optional<Color> color = {});
// A row of prompts in a panel at the foot of the screen.
void draw_prompts(const Setting& setting, const std::vector<ui::Prompt>& prompts);
// Large words across the screen, `down` of the way down it, which spring up as `age` seconds pass.
void draw_shout(const Setting& setting, const std::string& text, float age, Color color, float down);

// Whether the last turn is over.
bool in_finale(const State& state);

// "1st" for 0.
std::string ordinal(const Setting& setting, int rank);
std::string_view hour_icon(Hour hour);
// The model that stands for a place.
std::string icon_of(const Setting& setting, Kind kind);
// What a place is called at this hour, and what it does.
ui::Caption caption_of(const Setting& setting, const State& state, Place place);

std::vector<Seat> seats_where(const auto& wanted) {
  std::vector<Seat> seats;
  std::ranges::copy_if(all_seats, std::back_inserter(seats), wanted);
  return seats;
}

// Of the seat's open choices, the first with this verb.
std::optional<Command> open_command(const Content& content, const State& state, Seat seat, Verb verb);

}  // namespace party
