#include "audio/device.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#ifndef __EMSCRIPTEN__
#include <AL/alext.h>
#endif

#include <cmath>

namespace audio {
namespace {

constexpr ALCint hrtf_attribute = 0x1992;  // ALC_HRTF_SOFT, which Emscripten knows and does not declare
constexpr float widest_angle = core::radians(50);

}  // namespace

struct Device::Handles {
  ALCdevice* device = nullptr;
  ALCcontext* context = nullptr;
  void (*render)(ALCdevice*, void*, ALCsizei) = nullptr;

  void open_speakers() {
    // Headphone filters would colour the sound, and raise peaks past our headroom.
    constexpr std::array<ALCint, 5> attributes{ALC_FREQUENCY, sample_rate, hrtf_attribute, ALC_FALSE, 0};
    device = alcOpenDevice(nullptr);
    if (device != nullptr) context = alcCreateContext(device, attributes.data());
  }

  void open_loopback() {
#ifndef __EMSCRIPTEN__
    // Floats and no limiter, so that a listener gets any clipping that a browser would.
    constexpr std::array<ALCint, 9> attributes{ALC_FREQUENCY,
                                               sample_rate,
                                               ALC_FORMAT_CHANNELS_SOFT,
                                               ALC_STEREO_SOFT,
                                               ALC_FORMAT_TYPE_SOFT,
                                               ALC_FLOAT_SOFT,
                                               ALC_OUTPUT_LIMITER_SOFT,
                                               ALC_FALSE,
                                               0};
    if (alcIsExtensionPresent(nullptr, "ALC_SOFT_loopback") == ALC_FALSE) return;
    const auto open = reinterpret_cast<LPALCLOOPBACKOPENDEVICESOFT>(
        alcGetProcAddress(nullptr, "alcLoopbackOpenDeviceSOFT"));
    render = reinterpret_cast<LPALCRENDERSAMPLESSOFT>(alcGetProcAddress(nullptr, "alcRenderSamplesSOFT"));
    device = open(nullptr);
    if (device != nullptr) context = alcCreateContext(device, attributes.data());
#endif
  }
};

Device::Device() : handles_(std::make_unique<Handles>()) {}

std::unique_ptr<Device> Device::open(Output output) {
  std::unique_ptr<Device> device(new Device);
  if (output == Output::speakers) device->handles_->open_speakers();
  if (output == Output::loopback) device->handles_->open_loopback();
  if (device->handles_->context == nullptr) return nullptr;
  device->select();
  return device;
}

Device::~Device() {
  if (handles_->context != nullptr) {
    if (alcGetCurrentContext() == handles_->context) alcMakeContextCurrent(nullptr);
    alcDestroyContext(handles_->context);
  }
  if (handles_->device != nullptr) alcCloseDevice(handles_->device);
}

void Device::select() const {
  if (alcGetCurrentContext() != handles_->context) alcMakeContextCurrent(handles_->context);
}

void Device::render(std::span<float> stereo) const {
  if (handles_->render == nullptr) return;
  handles_->render(handles_->device, stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
}

Buffer::Buffer() {
  alGenBuffers(1, &name_);
}

Buffer::~Buffer() {
  alDeleteBuffers(1, &name_);
}

void Buffer::fill_mono(std::span<const Sample> samples) const {
  alBufferData(name_, AL_FORMAT_MONO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()),
               sample_rate);
}

void Buffer::fill_stereo(std::span<const Sample> samples) const {
  alBufferData(name_, AL_FORMAT_STEREO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()),
               sample_rate);
}

Source::Source() {
  alGenSources(1, &name_);
  set_gain(0);
}

Source::~Source() {
  alSourceStop(name_);
  alDeleteSources(1, &name_);
}

void Source::attach(const Buffer& buffer, bool looping) const {
  alSourcei(name_, AL_BUFFER, static_cast<ALint>(buffer.name_));
  alSourcei(name_, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
}

void Source::queue(const Buffer& buffer) const {
  alSourceQueueBuffers(name_, 1, &buffer.name_);
}

int Source::unqueue_played() const {
  const int played = integer(AL_BUFFERS_PROCESSED);
  for (int count = 0; count < played; ++count) {
    ALuint buffer = 0;
    alSourceUnqueueBuffers(name_, 1, &buffer);
  }
  return played;
}

void Source::set_gain(float gain) const {
  alSourcef(name_, AL_GAIN, gain);
}

// On a circle of radius 1 in front of the listener, where distance takes nothing off.
void Source::set_pan(float pan) const {
  alSource3f(name_, AL_POSITION, std::sin(pan * widest_angle), 0, -std::cos(pan * widest_angle));
}

float Source::loudest_side(float pan) {
  return std::min(0.72F + 0.5F * std::abs(pan), 1.0F);
}

void Source::set_pitch(float pitch) const {
  alSourcef(name_, AL_PITCH, pitch);
}

void Source::play() const {
  alSourcePlay(name_);
}

void Source::pause() const {
  alSourcePause(name_);
}

bool Source::playing() const {
  return integer(AL_SOURCE_STATE) == AL_PLAYING;
}

int Source::frame() const {
  return integer(AL_SAMPLE_OFFSET);
}

int Source::integer(int property) const {
  ALint value = 0;
  alGetSourcei(name_, property, &value);
  return value;
}

}  // namespace audio
