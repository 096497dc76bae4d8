// What another program may read of the running app: through `drive`, or from the page in a browser.
#pragma once

#include "app/app.hpp"

namespace app {

// Sets `screen`, `widgets` and, while the screen is being touched, `zones`.
void describe_ui(const App& app, core::Value& reply);
// Throws an Error if no match is open, or its state has nothing there.
core::Value state_at(const App& app, const std::string& pointer);

}  // namespace app
