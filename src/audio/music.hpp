// The track that is playing and those that are fading, each synthesised a little ahead of the device.
#pragma once

#include <list>

#include "audio/device.hpp"

namespace audio {

class Music {
 public:
  // The share of the speakers' range that music takes at full volume.
  static constexpr float ceiling = 0.3F;

  // Crossfades to the track `id` of `sounds`, or to silence if there is none.
  void choose(const std::shared_ptr<const Sounds>& sounds, std::string_view id);
  // The id last chosen.
  const std::string& chosen() const { return chosen_; }
  // `volume` is a gain.
  void update(float seconds, float volume, bool paused);

 private:
  struct Stream {
    Stream(std::shared_ptr<const Sounds> from, core::Ref<Track> which);

    bool plays(const Sounds& other, core::Ref<Track> other_track) const;
    void top_up(float seconds);
    void queue_next();

    std::shared_ptr<const Sounds> sounds;
    core::Ref<Track> track;
    Ensemble ensemble;
    std::array<Buffer, 16> buffers;  // a ring, which holds three quarters of a second
    std::size_t next = 0;
    int queued = 0;
    float presence = 0;
    Source source;
  };

  std::list<Stream> streams_;
  const Stream* leading_ = nullptr;
  std::string chosen_;
  float duck_ = 1;
};

}  // namespace audio
