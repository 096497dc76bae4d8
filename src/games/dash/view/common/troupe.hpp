#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// The one to three characters of a card, who move as one.
class Troupe {
 public:
  // Call once a frame. A clip that is already playing goes on.
  void play(const Setting& setting, const std::vector<core::ModelId>& models, std::string_view clip,
            float seconds, float speed = 1);
  void scrub(const Setting& setting, const std::vector<core::ModelId>& models, std::string_view clip,
             float seconds, float phase);
  // They stand `spread` metres apart in the space of `where`, each turned on the spot by `yaw` from +z.
  void draw(gfx::Scene& scene, const gfx::Mat4& where, const gfx::Style& style, float spread = 0.8F,
            float yaw = 0) const;
  // Of the tallest, at rest.
  float height() const;

 private:
  struct Player {
    const gfx::Model* model = nullptr;
    gfx::Animator animator;
  };

  void cast(const Setting& setting, const std::vector<core::ModelId>& models);

  std::vector<Player> players_;
};

}  // namespace dash
