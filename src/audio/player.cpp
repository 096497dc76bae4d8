#include "audio/player.hpp"

#include "audio/effects.hpp"
#include "audio/music.hpp"

namespace audio {
namespace {

// Short of 1, because resampling can overshoot a clip's own peak.
constexpr float mix_ceiling = 0.97F;
constexpr float longest_frame = 1;

// Takes NaN as `low`.
float bounded(float value, float low, float high) {
  return value > low ? std::min(value, high) : low;
}

Cue bounded(Cue cue) {
  return {bounded(cue.gain, 0, 2), bounded(cue.pan, -1, 1), bounded(cue.pitch, 0.25F, 4)};
}

// Squared, so that the middle of a slider sounds about half as loud.
float gain_of(float master, float slider) {
  return core::square(bounded(master, 0, 1) * bounded(slider, 0, 1));
}

}  // namespace

struct Player::Mix {
  std::unique_ptr<Device> device;  // first, so that it outlives what plays on it
  Bank bank;
  Effects effects;
  Music music;
};

Player::Player(Output output) {
  if (auto device = Device::open(output)) {
    mix_ = std::make_unique<Mix>(Mix{.device = std::move(device), .bank = Bank(sounds_)});
  }
}

Player::~Player() {
  if (mix_) mix_->device->select();
}

bool Player::has_device() const {
  return mix_ != nullptr;
}

// The mix, ready for use, or null.
Player::Mix* Player::selected() {
  if (mix_) mix_->device->select();
  return mix_.get();
}

void Player::use(std::shared_ptr<const Sounds> sounds) {
  if (sounds == sounds_) return;
  sounds_ = sounds ? std::move(sounds) : std::make_shared<const Sounds>();
  if (Mix* mix = selected()) {
    mix->bank = Bank(sounds_);
    mix->music.choose(sounds_, std::string(mix->music.chosen()));
  }
}

bool Player::exists(bool found, std::string_view id) {
  if (!found && !id.empty() && !missing_.contains(id)) missing_.emplace(id);
  return found;
}

void Player::play(std::string_view id, Cue cue) {
  const auto sound = sounds_->sound.find(id);
  if (!exists(sound.has_value(), id)) return;
  if (observer_) observer_(id, cue);
  Mix* mix = selected();
  if (mix != nullptr && cue.gain > 0) mix->effects.play(mix->bank.clip(*sound), bounded(cue));
}

void Player::loop(std::string_view id, Cue cue) {
  const auto sound = sounds_->sound.find(id);
  if (!exists(sound.has_value(), id)) return;
  Mix* mix = selected();
  if (mix != nullptr && cue.gain > 0) mix->effects.loop(mix->bank.clip(*sound), bounded(cue));
}

void Player::music(std::string_view track) {
  exists(sounds_->track.find(track).has_value(), track);
  Mix* mix = selected();
  if (mix != nullptr && track != mix->music.chosen()) mix->music.choose(sounds_, track);
}

void Player::set_paused(bool paused) {
  paused_ = paused;
}

void Player::set_volumes(Volumes volumes) {
  volumes_ = volumes;
}

void Player::update(float seconds) {
  Mix* mix = selected();
  if (mix == nullptr) return;
  seconds = bounded(seconds, 0, longest_frame);
  mix->effects.update(seconds, gain_of(volumes_.master, volumes_.effects), paused_,
                      mix_ceiling - Music::ceiling);
  mix->music.update(seconds, gain_of(volumes_.master, volumes_.music), paused_);
  mix->bank.prepare_slice();
}

void Player::observe(Observer observer) {
  observer_ = std::move(observer);
}

const std::set<std::string, std::less<>>& Player::missing() const {
  return missing_;
}

int Player::voices() const {
  return mix_ ? mix_->effects.voices() : 0;
}

void Player::render(std::span<float> stereo) {
  std::ranges::fill(stereo, 0.0F);
  if (mix_) mix_->device->render(stereo);
}

}  // namespace audio
