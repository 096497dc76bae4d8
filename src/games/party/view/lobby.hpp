#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

// `look.view.lobby` in content.
struct LobbyLook {};
DW_NO_FIELDS(LobbyLook)

std::unique_ptr<ui::SetupView<Party>> make_lobby(const Setting& setting, const LobbyLook& look);

}  // namespace party
