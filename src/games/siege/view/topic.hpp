#pragma once

#include "games/siege/rules/content.hpp"
#include "games/siege/rules/event.hpp"

namespace siege {

// The content that an event concerns. `variant` picks a more particular cue, and `name` fills its texts.
struct Topic {
  std::string_view variant;
  std::string_view name;
};

Topic topic_of(const Content& content, const Event& event);

}  // namespace siege
