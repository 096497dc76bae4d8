// A person at Trails, in the real app, from any state.
#pragma once

#include "app/screens/screens.hpp"
#include "games/trails/view/view_look.hpp"
#include "playtest/playtest.hpp"
#include "store/slots.hpp"
#include "trails/rules/journey.hpp"

namespace trails {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Grip {
  ui::Device device;
  std::string left, right, down, jump, restart, leave, ghost;
};

inline const std::array<Grip, 2> grips{
    {{ui::Device::keyboard, "A", "Right", "S", "Space", "R", "M", "G"},
     {ui::Device::pad, "pad:dpleft", "pad:leftx+", "pad:dpdown", "pad:a", "pad:y", "pad:back", "pad:x"}}};

constexpr std::string_view meadow = R"(
..............................
..............................
..............................
..............................
..............................
.....S...................E....
##############################
)";

inline const ui::Assets& trails_assets() {
  return support::collection().game("trails")->assets();
}

inline const ViewLook& view_look() {
  static const ViewLook look = [] {
    core::Problems problems;
    auto read = trails_assets().read<ViewLook>(trails_assets().look.view, problems);
    read.places = trails_assets().read<PlaceLooks>(trails_assets().look.scene, problems);
    return read;
  }();
  return look;
}

inline const PlayLook& play_look() {
  return view_look().play;
}

inline State playing(const Stage& stage) {
  return Trails::start(shipped(), {.stage = {.id = "own", .own = stage}}, 1);
}

// How many copies of a model a scene holds.
inline int copies_of(std::string_view model, const gfx::Scene& scene) {
  int copies = 0;
  for (const gfx::Batch& batch : scene.batches()) {
    if (batch.mesh == trails_assets().models[model].mesh) copies += static_cast<int>(batch.instances.size());
  }
  return copies;
}

class Player : public support::Playtest {
 public:
  // Continues from that state, as from the person's own save.
  explicit Player(const State& saved, ui::Device hands = ui::Device::keyboard, Vec2 size = {1280, 720})
      : Playtest({.hands = hands, .screen = size, .game = "trails"}) {
    app::start_run(app(), game(), {game().setup_from({"career=true"}), 1, app().player_name()}, 0);
    relaunch([&] {
      store::SaveHeader header = store::read_slots(folder(), shipped_rules().stamp)[0].header;
      header.bookmark = {};
      platform::write_file(folder().save("trails", 0),
                           store::save_file(header, core::encode(saved, shipped_rules().catalog)));
    });
    choose("Continue");
    wait(2);
  }

  State now() { return core::decode<State>(state(), core::Decoder::Source::saved, shipped_rules().catalog); }
  Attempt attempt() { return now().play()->attempt; }
  Pip pip() { return attempt().life.pip; }
  int sees(std::string_view model) { return copies_of(model, app().compose(gfx::Preset::low)); }

  // It happens before the next frame, and lasts until it is undone.
  void move(const std::string& control, float value) {
    driver().platform().queued.emplace_back(platform::ControlMoved{platform::control_named(control), value});
  }
};

}  // namespace trails
