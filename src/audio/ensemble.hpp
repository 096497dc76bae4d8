// Turns a track or a recipe into samples, a block at a time.
#pragma once

#include "audio/room.hpp"
#include "audio/sounds.hpp"

namespace audio {

// It points into `sounds`, which must outlive it.
class Ensemble {
 public:
  // Plays the track round and round. Notes and echoes ring on into the next time.
  Ensemble(const Sounds& sounds, const Track& track);
  // Plays the sound once.
  Ensemble(const Sounds& sounds, const Sound& sound);

  void render(Block& left, Block& right);
  // When the last note of the first time round has died away, echoes apart.
  float seconds() const;

 private:
  // Takes out what is too low to hear, and with it any offset from zero.
  struct RumbleFilter {
    float drift = 0;
    void apply(Block& block);
  };

  void add_note(const Instrument& instrument, float seconds, Strike note);
  void add_repeats(const Layer& layer, float room);
  void begin_tones();

  std::vector<Strike> strikes_;  // in order of time
  std::size_t next_ = 0;
  int block_ = 0;
  int period_ = 0;  // in blocks; 0 plays once
  std::vector<Tone> tones_;
  core::Random random_;
  std::optional<Room> room_;
  std::array<RumbleFilter, 2> rumble_;
};

}  // namespace audio
