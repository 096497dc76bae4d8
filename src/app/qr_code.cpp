#include "app/qr_code.hpp"

#ifndef __EMSCRIPTEN__
#include <qrcodegen.hpp>
#endif

namespace app {

QrCode qr_code_of([[maybe_unused]] const std::string& text) {
  QrCode rows;
#ifndef __EMSCRIPTEN__
  constexpr std::size_t longest_text = 1000;
  if (text.size() > longest_text) return rows;
  // A screen gets no scratches, and the least correction makes the largest modules.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  rows.resize(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y].push_back(code.getModule(x, y));
  }
#endif
  return rows;
}

}  // namespace app
