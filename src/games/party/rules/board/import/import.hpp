#pragma once

#include "content/imported.hpp"

namespace party {

// Turns a PartyPlanner64 board into a mod that passes `check`, under an id that `library` lacks. Throws an
// Error for a file that it cannot use.
content::Imported import_board(const content::Library& library, std::string_view json);

}  // namespace party
