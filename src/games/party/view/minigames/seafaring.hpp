// What the arenas on the water share.
#pragma once

#include "games/party/rules/minigames/boat.hpp"
#include "games/party/view/minigames/arena.hpp"
#include "games/party/view/minigames/chalk.hpp"
#include "games/party/view/minigames/close_up.hpp"

namespace party {

Boat boat_between(const Boat& before, const Boat& now, float share);
// Bobbing on the swell. A positive `heel` leans it to starboard.
gfx::Mat4 afloat(Vec2 at, Vec2 facing, float seconds, float heel = 0);
// For a grey model that takes a seat's colour.
gfx::Style livery(Color color);
// Once a frame. `stern` is how far behind its middle the boat ends.
void churn(const Venue& venue, const Boat& boat, float stern, float seconds);

// `oars` are how far through a stroke the left and the right are, from 0 to 1.
void draw_rowboat(const Venue& venue, gfx::Scene& scene, Seat seat, const Boat& boat, Vec2 oars);
// Small crests all over the picture, beyond `from` in z.
void draw_ripples(gfx::Scene& scene, float from);

// Marks on the water or the sand. A ring that is not whole is a gauge, which fills from the near side.
void mark_ring(gfx::Scene& scene, Vec2 at, float radius, float width, Color color, float share = 1);
void mark_line(gfx::Scene& scene, Vec2 from, Vec2 to, float width, Color color);
void mark_chevron(gfx::Scene& scene, Vec2 tip, Vec2 way, float size, Color color);

// The key or button for an action, over a point of the world. A CPU has none.
// Someone who plays by touch is shown the text of `touch_key`.
void label_key(const Venue& venue, const gfx::Viewpoint& viewpoint, Seat seat, std::string_view action,
               std::string_view touch_key, Vec3 at);
void label_words(const Venue& venue, Vec2 centre, const std::string& words, Color color, float size = 20);

}  // namespace party
