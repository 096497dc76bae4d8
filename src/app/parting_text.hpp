#pragma once

#include "app/collection.hpp"

namespace app {

// What went wrong, and what to do next.
std::string parting_text(const Collection& collection, const net::Parting& parting);

}  // namespace app
