// Letting friends into a match of the player's own. Each `session` here has a `hospitality`.
#pragma once

#include "app/app.hpp"

namespace app {

// Makes a character ID for each of these seats that lacks one, and saves.
void give_character_ids(App& app, Session& session, const std::vector<core::Seat>& seats);
// Whoever came in with the old one is removed.
void replace_character_id(App& app, Session& session, core::Seat seat);
// Those that have a character ID.
std::vector<core::Seat> friends_seats(const Session& session);

net::Opening opening_of(const OnlineSettings& settings);
// Starts to listen. Throws Parted if it cannot.
void open_to_friends(App& app, Session& session);
// Empty until the world is open and has one.
std::string game_id_of(Session& session);
// What takes a browser to that seat. Empty while there is no game ID, or no browser build.
std::string link_to(const App& app, Session& session, core::Seat seat);

// What a guest must have too.
net::Terms terms_of(const App& app, const match::Stamp& stamp);

}  // namespace app
