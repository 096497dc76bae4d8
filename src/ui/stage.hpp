// What surrounds a game's view, and what the view may ask of it.
#pragma once

#include <set>

#include "ui/seating.hpp"

namespace ui {

// The settings that views obey. Each share runs from 0 to 1.
struct Comfort {
  float shake = 1;
  float flashes = 1;
  float camera_speed = 1;
  bool invert_camera_x = false;
  bool invert_camera_y = false;
};

// What a view asks of the app, which empties it every frame.
struct Requests {
  static constexpr float fastest = 8;

  struct Record {
    std::string name;
    std::int64_t value = 0;
  };

  bool save = false;  // a natural break
  float speed = 1;    // of the match in the next frame, from 0 to `fastest`; the view's `seconds` keep pace
  bool capture_mouse = false;  // for `Seating::look`; not granted while whoever has the mouse is in a menu
  std::array<float, max_seats> rumbles{};
  std::vector<std::string> trophies;
  std::vector<Record> records;       // raise the profile's, in a match that has no end to do it
  std::vector<std::string> lessons;  // that the player has shown they know

  // The strongest of a frame counts.
  void rumble(Seat seat, float strength) {
    if (seat >= 0 && seat < max_seats) rumbles[seat] = std::max(rumbles[seat], strength);
  }
};

// All of it outlives the view.
struct Stage {
  std::string_view game;
  Ui& ui;
  audio::Player& audio;
  Seating& seating;
  const Comfort& comfort;
  const std::set<std::string>& lessons_learnt;
  Requests& requests;
};

}  // namespace ui
