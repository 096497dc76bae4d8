// The screens for playing with friends on other machines.
#pragma once

#include "app/screens/screens.hpp"

namespace app {

// For the host: opens and closes the world, and hands out its IDs.
std::unique_ptr<Screen> friends_screen(App& app, const Cabinet& game, Session& session);
// Shows `link` for a phone's camera.
std::unique_ptr<Screen> scan_screen(App& app, std::string title, std::string link);
// Fills in `App::visit`.
std::unique_ptr<Screen> join_screen(App& app);
// Calls the host of `App::visit`. It leads to the match, or goes back and leaves a `refusal` there.
std::unique_ptr<Screen> connecting_screen(App& app);
// Says why a guest's play has ended.
std::unique_ptr<Screen> parted_screen(App& app, net::Parting parting);

// Leaves every screen, and calls the host of `App::visit`.
void call_host(App& app);
// The invitation's own, or else the settings'.
const std::string& hub_for_visit(const App& app);
bool is_hub_address(std::string_view text);
// Stores the hub's address in the settings, then calls `stored`.
std::unique_ptr<Screen> hub_entry_screen(App& app, std::function<void()> stored = {});
// Tells the player how it went.
void copy_to_clipboard(App& app, const std::string& text);

}  // namespace app
