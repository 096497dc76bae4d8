// The way into Quest's view. It declares no more than it must, so that a program with no display can name it
// without the interface's headers.
#pragma once

#include <memory>

#include "games/quest/rules/quest.hpp"

namespace ui {
struct Assets;
template <class G>
class Presentation;
}  // namespace ui

namespace quest {

// `content` and `assets` must outlive the result, which is usable only if no problem was added.
std::shared_ptr<const ui::Presentation<Quest>> present(const Content& content, const ui::Assets& assets,
                                                       core::Problems& problems);

}  // namespace quest
