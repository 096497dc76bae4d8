// `look.view.staging` in content.
#pragma once

#include "games/party/view/common/setting.hpp"
#include "ui/cues.hpp"

namespace party::staging {

DW_ENUM(Part, owl, baron, ghost, coachman, carter, gull, magpie, shopkeeper, banker, star_keeper)

// Whoever plays a part.
struct Actor {
  std::string name;
  core::ModelId model;
  Color color;  // behind the portrait
  float scale = 1;
  float zoom = 1;      // of the portrait
  bool drops = false;  // comes and goes by air, where others pop up
};
DW_FIELDS(Actor, name, model, color, scale, zoom, drops)

inline void check(const Actor& actor, core::Check& that) {
  that.within(actor.scale, 0.1, 10);
  that.within(actor.zoom, 1, 4);
}

struct Actors {
  Actor owl;
  Actor baron;
  Actor ghost;
  Actor coachman;
  Actor carter;
  Actor gull;
  Actor magpie;
  Actor shopkeeper;
  Actor banker;
  Actor star_keeper;

  const Actor& operator[](Part part) const {
    const std::array all{&owl,  &baron,  &ghost,      &coachman, &carter,
                         &gull, &magpie, &shopkeeper, &banker,   &star_keeper};
    return *all[static_cast<std::size_t>(part)];
  }
};
DW_FIELDS(Actors, owl, baron, ghost, coachman, carter, gull, magpie, shopkeeper, banker, star_keeper)

struct PropModels {
  core::ModelId star;
  core::ModelId coin;
  core::ModelId die;
  core::ModelId parcel;
  core::ModelId crown;
  core::ModelId podium;
  core::ModelId stage;
  core::ModelId curse;
  core::ModelId boots;
  core::ModelId ward;
  core::ModelId lantern;
  core::ModelId watch;
  core::ModelId swap;
  core::ModelId sun;
  core::ModelId moon;
};
DW_FIELDS(PropModels, star, coin, die, parcel, crown, podium, stage, curse, boots, ward, lantern, watch, swap,
          sun, moon)

// How the camera stands to what it shows.
struct Framing {
  float distance = 26;
  float pitch = 45;  // degrees
  float shade = 0;   // over all but the middle of the picture
};
DW_FIELDS(Framing, distance, pitch, shade)

inline void check(const Framing& framing, core::Check& that) {
  that.within(framing.distance, 5, 200);
  that.within(framing.pitch, 10, 85);
  that.within(framing.shade, 0, 1);
}

// The clock's face at one hour.
struct DialLook {
  Color rim;
  Color face;
  Color ink;
  std::array<Color, 3> prizes;
};
DW_FIELDS(DialLook, rim, face, ink, prizes)

struct StagingLook {
  Framing walk;
  Framing near;   // on one player
  Framing close;  // on a set piece
  Framing wide;   // over the town, from at least that far
  Framing stage;
  float pawn_scale = 1;
  float caption_seconds = 1.5F;  // the least for which one stays, unless another takes its place
  Actors actors;
  PropModels props;
  std::array<DialLook, 2> dials;  // by hour
  std::array<Color, 2> hours;     // of their banners
  std::array<Color, 5> wheel;     // by misfortune
  ui::CueTable cue;
};
DW_FIELDS(StagingLook, walk, near, close, wide, stage, pawn_scale, caption_seconds, actors, props, dials,
          hours, wheel, cue)

inline void check(const StagingLook& look, core::Check& that) {
  that.within(look.pawn_scale, 0.5, 3);
  that.within(look.caption_seconds, 0, 10);
}

}  // namespace party::staging
