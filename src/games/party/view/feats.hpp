#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

// The trophies that people have earned by this event.
std::vector<std::string> feats_of(const Content& content, const State& state, const Event& event);

}  // namespace party
