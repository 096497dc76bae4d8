#include "games/party/view/lobby.hpp"

namespace party {
namespace {

class Lobby final : public ui::SetupView<Party> {
 public:
  explicit Lobby(const Setting& setting) : setting_(setting) {}
  void advance(float /*seconds*/) override {}
  std::optional<Setup> lay_out(Rect room) override {
    return ui::button(setting_.stage.ui, room.centred(200, 48), "Start") ? std::optional(Setup{})
                                                                         : std::nullopt;
  }
  void draw(gfx::Scene& scene) override { scene.begin({}, {}, 0); }

 private:
  Setting setting_;
};

}  // namespace

std::unique_ptr<ui::SetupView<Party>> make_lobby(const Setting& setting, const LobbyLook& /*look*/) {
  return std::make_unique<Lobby>(setting);
}

}  // namespace party
