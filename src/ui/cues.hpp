// Turns what happens into sounds, particles, numbers, banners and shakes, as content says.
#pragma once

#include <deque>

#include "ui/floaters.hpp"
#include "ui/stage.hpp"

namespace ui {

// How an event is seen and heard. Its texts are keys, which may hold placeholders.
struct Cue {
  core::SoundId sound;
  bool carries = false;  // heard alike from anywhere
  core::Link<gfx::EffectTable> effect;
  float height = 0.8F;  // of the effect, above where it happened
  bool sized = false;   // the effect grows with the occasion
  float shake = 0;
  float rumble = 0;
  std::string floater;
  Color color;
  float text_size = 18;
  std::string banner;
  std::string detail;  // under the banner
};
DW_FIELDS(Cue, sound, carries, effect, height, sized, shake, rumble, floater, color, text_size, banner,
          detail)
void check(const Cue& cue, core::Check& that);

using CueTable = std::map<std::string, Cue, std::less<>>;

// What is particular to one playing of a cue.
struct Occasion {
  std::optional<Seat> seat;  // whose pad rumbles; everyone's unless given
  Vec2 heading{};
  float size = 1;
  float pitch = 1;
  std::optional<Color> color;  // of the floater and the banner, in place of the cue's
  // Where on the ground it is heard from, fading with distance. Without one, it is panned by its place on the
  // screen.
  std::optional<Vec2> listener;
  bool shakes = true;
  Floaters::Tally tally;
};

class Cues {
 public:
  // `particles` must outlive this. The caller advances and draws them.
  Cues(const Stage& stage, gfx::Particles& particles) : stage_(stage), particles_(particles) {}

  void play(const Cue& cue, core::Vec3 at, const Fillers& fillers = {}, const Occasion& occasion = {});
  // Nothing plays if the table lacks `id`.
  void play(const CueTable& table, std::string_view id, core::Vec3 at, const Fillers& fillers = {},
            const Occasion& occasion = {});
  // Queues a banner whose texts are translated already.
  void announce(std::string text, std::string detail, Color color);
  void advance(float seconds);
  // For a change of scene.
  void clear();

  // To add to the camera's target. `metres` is how far the strongest shake moves it, at the highest setting.
  core::Vec3 shake(float metres) const { return unrest_.target(metres * stage_.comfort.shake); }
  bool has_banner() const { return !banners_.empty(); }
  Floaters& floaters() { return floaters_; }

  // The floaters, which lie under a HUD.
  void draw_overlay(const gfx::Viewpoint& viewpoint);
  // 80 high, from `top` down.
  void draw_banner(float top) const;

 private:
  struct Banner {
    std::string text;
    std::string detail;
    Color color;
    float age = 0;
  };

  audio::Cue heard(const Cue& cue, core::Vec3 at, const Occasion& occasion) const;

  Stage stage_;
  gfx::Particles& particles_;
  gfx::FollowCamera unrest_;
  Floaters floaters_;
  std::deque<Banner> banners_;
  std::optional<gfx::Viewpoint> viewpoint_;  // of the last overlay
};

}  // namespace ui
