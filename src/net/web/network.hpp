#pragma once

#include <emscripten/val.h>

#include "net/network.hpp"

namespace net::web {

// `wires` is web/wires.js's.
std::unique_ptr<Network> make_network(emscripten::val wires);

}  // namespace net::web
