#pragma once

#include "app/app.hpp"

namespace app {

// What the grid offers a pad or a mouse. A keyboard may type anything.
enum class Letters : std::uint8_t { name, id, address };

struct TextRequest {
  std::string page;
  std::string title;  // translated
  Letters letters = Letters::name;
  int longest = 0;
  std::string text;
  std::function<void(const std::string&)> done;
  // Is shown all that is typed or pasted. Returns true if it has a use for that, which closes the screen.
  std::function<bool(const std::string&)> intercept;
};
std::unique_ptr<Screen> text_entry_screen(App& app, TextRequest request);

// As much of its end as one line of the smallest text holds, after an ellipsis if that is not all.
std::string fitting_end(const ui::Ui& ui, const std::string& text, float width);

}  // namespace app
