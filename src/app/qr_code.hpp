#pragma once

#include <string>
#include <vector>

namespace app {

// Rows of modules, of which the true ones are dark. It lacks the light border that a camera needs.
using QrCode = std::vector<std::vector<bool>>;

// Empty if the text is too long, and in a browser, which is built without the library.
QrCode qr_code_of(const std::string& text);

}  // namespace app
