// The words in which a moment is directed. An act starts with everyone at rest, and the moment changes what
// it needs to.
#pragma once

#include "games/party/view/staging/tableau.hpp"
#include "games/party/view/town/town.hpp"

namespace party::staging {

using gfx::popped;

// What stays the same all through a match.
struct Theatre {
  // Where a visitor waits. Those with no place come only when they are called.
  struct Post {
    Part part = Part::owl;
    Place place = nowhere;
  };

  Theatre(const Setting& match_setting, const StagingLook& staging_look, const Town& match_town,
          const Board& board);

  const gfx::Model& model(const core::ModelId& id) const { return setting.model(id); }
  Cameo cameo(const State& state, Seat seat) const;
  Cameo cameo(Part part) const;
  Cameo cameo(const core::ModelId& thing) const;

  const Setting& setting;
  const StagingLook& look;
  const Town& town;
  std::vector<Post> posts;
  Vec2 low{};  // the corners of the board
  Vec2 high{};
};

// In seconds.
struct Timing {
  float now = 0;     // since the moment began
  float before = 0;  // the same in the last frame; negative if the moment is new
  float clock = 0;   // which never starts again
  BySeat<float> since_hit{};
};

// From 0 up to 1 and down again, as `share` goes from 0 to 1.
constexpr float hump(float share) {
  const float along = core::saturate(share);
  return 4 * along * (1 - along);
}

inline Vec3 arc(Vec3 from, Vec3 to, float height, float share) {
  return core::mix(from, to, share) + upwards(height * hump(share));
}

inline Vec2 heading(Vec3 from, Vec3 to) {
  return core::unit(core::flat(to - from), to_camera);
}

class Act {
 public:
  Act(const Theatre& house, const State& match, const Timing& timing);

  // How far the moment is from one share of its length to another: evenly, and with a soft start and end.
  float span(float from, float to) const { return core::saturate((share - from) / (to - from)); }
  float ease(float from, float to) const { return core::smoothstep(from, to, share); }

  Blocking& pawn(Seat seat) { return out.pawns[seat]; }
  Vec3 feet(Seat seat) const { return out.pawns[seat].at; }
  Vec3 chest(Seat seat) const { return feet(seat) + upwards(look.pawn_scale); }
  Vec3 over(Seat seat, float metres = 0) const { return feet(seat) + upwards(2 * look.pawn_scale + metres); }
  Color color(Seat seat) const { return setting.seats[seat].color; }
  std::string name(Seat seat) const { return seat == nobody ? "" : setting.name(state, seat); }
  // Where `seat` would stand if the players were on these places.
  Vec3 standing(const BySeat<Place>& places, Seat seat) const;
  BySeat<Place> places() const;

  // The one nearest to the mover.
  Blocking& visitor(Part part);
  // The visitor comes to the mover, unless near already, and the two talk with the camera on them.
  Blocking& meet(Part part);

  void show(Vec3 at, const Framing& framing);
  void show(Seat seat, const Framing& framing) { show(feet(seat), framing); }
  void show_all(std::span<const Vec3> points, const Framing& framing);
  void show_players();
  void show_town();
  // With the mover, from its emblem down. Returns where it stands.
  Vec3 show_tower(float distance);

  void prop(const core::ModelId& model, Vec3 at, float scale = 1, float yaw = 0);
  void gleam(Shine shine, Vec3 at, float radius, Color tint) {
    out.gleams.push_back({shine, at, radius, tint});
  }

  // Keys are those of the text, after "stage.".
  std::string words(std::string_view key, const ui::Fillers& fillers = {}) const;
  bool has_words(std::string_view key) const;
  void say(Part part, std::string_view key, const ui::Fillers& fillers = {});
  void narrate(const Cameo& cameo, std::string_view key, const ui::Fillers& fillers = {});
  // A banner that slides in at the share `from`, and out as the moment ends.
  Headline& announce(const std::string& key, Color tint, const ui::Fillers& fillers = {}, float from = 0);

  // Each plays a cue once: at a share of the moment, or at a time in it.
  void cue(float at_share, CueCall call) { cue_after(at_share * length, std::move(call)); }
  void cue_after(float seconds, CueCall call);
  void cue_every(float seconds, CueCall call);
  void hum(std::string id) { out.cues.push_back({.id = std::move(id), .loops = true}); }
  // A cue where a player stands, which rumbles that player's pad.
  CueCall on(Seat seat, std::string id) const;

  const Theatre& theatre;
  const Setting& setting;
  const StagingLook& look;
  const State& state;
  const Seat mover;
  const Timing time;
  const float length;  // in seconds; 0 while the moment waits
  const float share;
  Tableau out;

 private:
  void place_pawns();
  void place_visitors();
};

}  // namespace party::staging
