#pragma once

#include "net/network.hpp"
#include "platform/files.hpp"

namespace net::native {

// It opens no socket until it is asked to. A door serves the browser build from `site`, if that is there.
std::unique_ptr<Network> make_network(platform::Path site = {});

}  // namespace net::native
