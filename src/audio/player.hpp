// Plays a game's effects, loops and music. It knows no game: callers name what they want by id.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "audio/sounds.hpp"

namespace audio {

enum class Output {
  speakers,  // the system's default device, or silence if there is none
  none,
  loopback,  // mixes only when `Player::render` asks
};

// How one use of a sound differs from its recipe.
struct Cue {
  float gain = 1;   // 0 to 2
  float pan = 0;    // -1 is left, 1 is right
  float pitch = 1;  // a factor, 0.25 to 4
};

// The positions of the sliders, each from 0 to 1.
struct Volumes {
  float master = 1;
  float music = 1;
  float effects = 1;
};

// Requests take effect in the next `update`, so that belongs at the end of a frame. An empty id is no sound.
class Player {
 public:
  using Observer = std::function<void(std::string_view id, const Cue&)>;

  explicit Player(Output output = Output::speakers);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player();

  bool has_device() const;

  // `sounds` must have been read without problems. Effects ring out. The music plays on if `sounds` has the
  // same track, and otherwise fades.
  void use(std::shared_ptr<const Sounds> sounds);

  void play(std::string_view id, Cue cue = {});
  // Call in every frame in which the loop should sound. Of several calls in a frame, the loudest counts.
  void loop(std::string_view id, Cue cue = {});
  // Crossfades, unless `track` is playing already.
  void music(std::string_view track);

  // A pause holds the loops and lowers the music. Effects still play.
  void set_paused(bool paused);
  void set_volumes(Volumes volumes);

  // Once a frame, with the real time since the last.
  void update(float seconds);

  // `observer` hears every `play` of a sound that exists, before the limits on voices, device or not.
  void observe(Observer observer);
  // The sounds and tracks that were asked for and do not exist.
  const std::set<std::string, std::less<>>& missing() const;
  // How many effects are sounding, loops apart.
  int voices() const;

  // Fills `stereo` with what a loopback device plays next: left and right in turn, at `sample_rate`.
  void render(std::span<float> stereo);

 private:
  struct Mix;

  Mix* selected();
  bool exists(bool found, std::string_view id);

  std::unique_ptr<Mix> mix_;  // null without a device
  std::shared_ptr<const Sounds> sounds_ = std::make_shared<Sounds>();
  std::set<std::string, std::less<>> missing_;
  Observer observer_;
  Volumes volumes_;
  bool paused_ = false;
};

}  // namespace audio
