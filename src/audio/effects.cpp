#include "audio/effects.hpp"

#include <cmath>

namespace audio {
namespace {

constexpr float loop_fade_seconds = 0.4F;
constexpr float quick_fade_seconds = 0.05F;
constexpr float settle_seconds = 0.04F;
// A voice is safe from its equals for this long, or a horde would be nothing but cut-off beginnings.
constexpr float turn_seconds = 0.15F;
// Shares of the headroom. What is left over awaits the attack of the next sound.
constexpr float all_share = 0.92F;
constexpr float vital_share = 0.8F;
constexpr float lesser_share = 0.65F;
constexpr float recovery_per_second = 4;

// The factor that fits `load` into `room`. It falls at once and recovers gradually.
float squeezed(float before, float load, float room, float seconds) {
  return std::min(before + seconds * recovery_per_second, load > room ? room / load : 1);
}

}  // namespace

bool Effects::Voice::over() const {
  if (!started) return taken;
  if (looping) return presence == 0 && counted_gain == 0 && taken;
  return !source.playing() || (taken && counted_gain == 0);
}

float Effects::Voice::wanted_gain() const {
  return std::min(clip->recipe.level * cue.gain, 1.0F) * presence;
}

void Effects::Voice::advance(float seconds, bool paused) {
  age += seconds;
  settling -= seconds;
  if (settling <= 0) counted_gain = gain;
  if (looping) {
    taken = !renewed && !paused;
    renewed = false;
    const float fade = paused ? quick_fade_seconds : loop_fade_seconds;
    presence = core::approach(presence, taken || paused ? 0 : 1, seconds / fade);
  } else if (taken) {
    presence = core::approach(presence, 0, seconds / quick_fade_seconds);
  }
  reach = Source::loudest_side(cue.pan) * (looping || !started ? 1 : clip->peaks.from(source.frame()));
}

void Effects::Voice::set_gain(float to) {
  if (to < gain && settling <= 0) settling = settle_seconds;
  gain = to;
  counted_gain = std::max(counted_gain, to);
  source.set_gain(to);
}

void Effects::Voice::run(bool paused) {
  if (looping || !started) {
    source.set_pan(cue.pan);
    source.set_pitch(cue.pitch);
  }
  if (looping && paused) {
    if (counted_gain == 0) source.pause();
  } else if (!started || (looping && !source.playing())) {
    source.play();
  }
  started = true;
}

Effects::Voice& Effects::add(const std::shared_ptr<const Clip>& clip, Cue cue, bool looping) {
  Voice& voice = voices_.emplace_back();
  voice.clip = clip;
  voice.cue = cue;
  voice.looping = looping;
  voice.presence = looping ? 0 : 1;
  voice.source.attach(clip->buffer, looping);
  return voice;
}

void Effects::play(const std::shared_ptr<const Clip>& clip, Cue cue) {
  cue.pitch *= std::exp2(random_.range(-clip->recipe.vary, clip->recipe.vary) / 12);
  if (make_way(*clip, cue)) add(clip, cue, false);
}

// Frees a voice for `clip` if it needs one, and says whether it may start.
bool Effects::make_way(const Clip& clip, Cue cue) {
  Voice* oldest_twin = nullptr;
  Voice* weakest = nullptr;
  int twins = 0;
  for (Voice& voice : voices_) {
    if (!voice.sounding()) continue;
    if (weakest == nullptr || voice.clip->recipe.priority < weakest->clip->recipe.priority) weakest = &voice;
    if (voice.clip.get() != &clip) continue;
    // Of those asked for in one frame, the nearest is the one to hear.
    if (!voice.started && cue.gain > voice.cue.gain) voice.cue = cue;
    if (voice.age < clip.recipe.gap) return false;
    if (twins++ == 0) oldest_twin = &voice;
  }
  Voice* loser = twins >= clip.recipe.voices ? oldest_twin : voices() >= max_voices ? weakest : nullptr;
  if (loser == nullptr) return true;
  const Priority rank = loser->clip->recipe.priority;
  const bool had_its_turn = loser == oldest_twin || loser->age >= turn_seconds;
  loser->taken = rank < clip.recipe.priority || (rank == clip.recipe.priority && had_its_turn);
  return loser->taken;
}

void Effects::loop(const std::shared_ptr<const Clip>& clip, Cue cue) {
  const auto found =
      std::ranges::find_if(voices_, [&](const Voice& voice) { return voice.looping && voice.clip == clip; });
  Voice& voice = found != voices_.end() ? *found : add(clip, cue, true);
  if (!voice.renewed || cue.gain > voice.cue.gain) voice.cue = cue;
  voice.renewed = true;
  voice.taken = false;
}

void Effects::update(float seconds, float volume, bool paused, float headroom) {
  voices_.remove_if([](const Voice& voice) { return voice.over(); });
  for (Voice& voice : voices_) voice.advance(seconds, paused);
  share_headroom(seconds, volume, headroom);
  set_gains(volume, headroom);
  for (Voice& voice : voices_) voice.run(paused);
}

// A browser has no limiter, and we never see the sum. So gains are set for the worst case, in which every
// voice reaches its highest remaining peak at once.
void Effects::share_headroom(float seconds, float volume, float headroom) {
  float vital = 0;
  float lesser = 0;
  for (const Voice& voice : voices_) {
    (voice.clip->recipe.priority == Priority::vital ? vital : lesser) +=
        volume * voice.wanted_gain() * voice.reach;
  }
  vital_squeeze_ = squeezed(vital_squeeze_, vital, vital_share * headroom, seconds);
  const float left = std::min(lesser_share * headroom, all_share * headroom - vital * vital_squeeze_);
  lesser_squeeze_ = squeezed(lesser_squeeze_, lesser, left, seconds);
}

// Whoever gets louder draws on the room that is free at this moment, the highest rank first.
void Effects::set_gains(float volume, float headroom) {
  float room = headroom;
  for (const Voice& voice : voices_) room -= voice.counted_gain * voice.reach;
  for (const Priority rank : {Priority::vital, Priority::normal, Priority::crowd}) {
    const float squeeze = rank == Priority::vital ? vital_squeeze_ : lesser_squeeze_;
    for (Voice& voice : voices_) {
      if (voice.clip->recipe.priority != rank) continue;
      const float most = voice.counted_gain + std::max(room, 0.0F) / std::max(voice.reach, 1e-3F);
      const float gain = std::min(volume * squeeze * voice.wanted_gain(), most);
      room -= std::max(gain - voice.counted_gain, 0.0F) * voice.reach;
      voice.set_gain(gain);
    }
  }
}

int Effects::voices() const {
  return static_cast<int>(std::ranges::count_if(voices_, &Voice::sounding));
}

}  // namespace audio
