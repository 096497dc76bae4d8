// The effects and loops that are sounding: who gets a voice, and how loud each may be.
#pragma once

#include <list>

#include "audio/bank.hpp"

namespace audio {

class Effects {
 public:
  static constexpr int max_voices = 20;

  void play(const std::shared_ptr<const Clip>& clip, Cue cue);
  void loop(const std::shared_ptr<const Clip>& clip, Cue cue);
  // `volume` is a gain. The peaks of all voices together stay under `headroom`.
  void update(float seconds, float volume, bool paused, float headroom);
  int voices() const;

 private:
  struct Voice {
    std::shared_ptr<const Clip> clip;
    Cue cue;
    bool looping = false;
    bool renewed = true;  // a loop, in this frame
    bool started = false;
    float age = 0;
    float presence = 1;  // fades a loop in and out, and out a voice that was taken
    bool taken = false;
    float gain = 0;  // as last sent to the device
    // The device takes a moment to follow a gain down, and until then the former one counts.
    float counted_gain = 0;
    float settling = 0;
    float reach = 0;  // the highest that a speaker can still go for each unit of gain
    Source source;

    bool sounding() const { return !looping && !taken; }
    bool over() const;
    float wanted_gain() const;
    void advance(float seconds, bool paused);
    void set_gain(float to);
    void run(bool paused);
  };

  Voice& add(const std::shared_ptr<const Clip>& clip, Cue cue, bool looping);
  bool make_way(const Clip& clip, Cue cue);
  void share_headroom(float seconds, float volume, float headroom);
  void set_gains(float volume, float headroom);

  std::list<Voice> voices_;  // oldest first
  core::Random random_;
  float vital_squeeze_ = 1;
  float lesser_squeeze_ = 1;
};

}  // namespace audio
