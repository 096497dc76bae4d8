#pragma once

#include <string>
#include <string_view>

namespace content {

// A text file as plain UTF-8 with \n line ends, whichever way an editor saved it: with a byte-order mark,
// as UTF-16, or with CRLF or CR.
std::string normalise_text(std::string_view bytes);

// The first line, from 1, that is not valid UTF-8; 0 if all are.
int first_malformed_line(std::string_view text);

}  // namespace content
