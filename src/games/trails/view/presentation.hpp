// The way into Trails' view. It declares no more than it must, so that a program with no display can name it
// without the interface's headers.
#pragma once

#include <memory>

#include "games/trails/rules/trails.hpp"

namespace ui {
struct Assets;
template <class G>
class Presentation;
}  // namespace ui

namespace trails {

// `content` and `assets` must outlive the result, which is usable only if no problem was added.
std::shared_ptr<const ui::Presentation<Trails>> present(const Content& content, const ui::Assets& assets,
                                                        core::Problems& problems);

}  // namespace trails
