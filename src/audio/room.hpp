// The reverberation of a wooden hall.
#pragma once

#include "audio/tone.hpp"

namespace audio {

// Eight delay lines that feed each other through a Hadamard matrix.
class Room {
 public:
  static constexpr float ring_seconds = 1.7F;  // to fall by 60 dB

  Room();

  // Adds the echoes of `in` to both sides.
  void echo(const Block& in, Block& left, Block& right);

 private:
  struct Line {
    std::vector<float> frames;
    std::size_t at = 0;
    float feedback = 0;
    float last = 0;

    void read(Block& out);
    void write(const Block& in);
  };

  std::array<Line, 8> lines_;
};

}  // namespace audio
