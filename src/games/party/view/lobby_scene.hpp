// The square behind the lobby, where each seat's character stands over its card.
#pragma once

#include "games/party/view/lobby.hpp"
#include "games/party/view/lobby_guests.hpp"

namespace party {

class LobbyScene {
 public:
  LobbyScene(const Setting& setting, const LobbyLook& look, const Guests& guests);

  // `x` is on the screen.
  void stand_over(Seat seat, float x) { figures_[seat].screen_x = x; }
  void advance(float seconds);
  void draw(gfx::Scene& scene) const;

 private:
  struct Figure {
    Ref<Character> character;
    bool person = false;
    float age = 0;  // since either changed
    float screen_x = 0;
    gfx::Animator animator;
  };

  const gfx::Model& model_of(const Figure& figure) const;
  Vec3 place_of(const Figure& figure) const;
  void draw_figure(gfx::Scene& scene, Seat seat) const;

  const Setting& setting_;
  const Guests& guests_;
  ui::DioramaRecipe recipe_;
  ui::Diorama diorama_;
  gfx::Particles particles_;
  BySeat<Figure> figures_;
};

}  // namespace party
