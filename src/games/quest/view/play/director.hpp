// Who is speaking, and where a camera stands to show it.
#pragma once

#include "games/quest/view/play/boom.hpp"
#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// A person this near to a hero turns to them in a cinematic.
constexpr float audience_range = 14;

// A hero, or a thing of one site.
struct Actor {
  std::optional<Who> hero;
  int thing = nothing;

  bool operator==(const Actor&) const = default;
};

// Null outside a cinematic.
const Beat* beat_on_show(const Content& content, const State& state);
// Nobody, unless a hero, a person or a thing of that name is on the site.
Actor actor_named(const Stage& stage, const State& state, std::string_view name);
// Whoever speaks the line that this hero is hearing, in a cinematic or a talk.
Actor speaker_for(const Content& content, const State& state, Who who);

// `viewer` must be on the site where it plays.
Framing frame_beat(const Glimpse& glimpse, Who viewer, const Beat& beat);
// A hero and whom they talk to, from the side that is nearer to `yaw` if there is room.
Framing frame_talk(const Glimpse& glimpse, Who who, float yaw);

}  // namespace quest
