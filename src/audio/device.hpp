// All that touches OpenAL. Apart from the loopback device, it keeps to what Emscripten's OpenAL has.
#pragma once

#include <memory>
#include <span>

#include "audio/bake.hpp"
#include "audio/player.hpp"

namespace audio {

// Buffers and sources belong to the device that is selected when they are made, used and destroyed.
class Device {
 public:
  // Null if there is no such device.
  static std::unique_ptr<Device> open(Output output);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device();

  void select() const;
  // Leaves `stereo` alone unless this is a loopback device.
  void render(std::span<float> stereo) const;

 private:
  struct Handles;
  Device();

  std::unique_ptr<Handles> handles_;
};

class Buffer {
 public:
  Buffer();
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  void fill_mono(std::span<const Sample> samples) const;
  void fill_stereo(std::span<const Sample> samples) const;

 private:
  friend class Source;
  unsigned name_ = 0;
};

// A source must be destroyed before the buffers that it plays.
class Source {
 public:
  Source();
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  void attach(const Buffer& buffer, bool looping) const;
  void queue(const Buffer& buffer) const;
  // Takes the buffers that have been played off the queue, and says how many they were.
  int unqueue_played() const;

  void set_gain(float gain) const;
  void set_pan(float pan) const;
  void set_pitch(float pitch) const;
  void play() const;
  void pause() const;
  bool playing() const;
  int frame() const;

  // The most that either speaker gets of a mono source at `pan`.
  static float loudest_side(float pan);

 private:
  int integer(int property) const;

  unsigned name_ = 0;
};

}  // namespace audio
