#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "audio/effects.hpp"
#include "listening.hpp"

namespace listening {
namespace {

using testing::ElementsAre;

// OpenAL looks for sound servers when it is first used, even for a loopback device.
class NoRealSpeakers : public testing::Environment {
  void SetUp() override { setenv("ALSOFT_DRIVERS", "null", 1); }
};
[[maybe_unused]] const auto* const no_real_speakers = testing::AddGlobalTestEnvironment(new NoRealSpeakers);

constexpr float low_hertz = 220;
constexpr float high_hertz = 880;
constexpr int crowd_sounds = 40;

// Steady tones, which are easy to tell apart in a mix. The crowd is as hard to keep from clipping as can be:
// full-scale square waves, all in step.
std::string test_tones() {
  std::string toml = R"(
    instrument.organ.layers = [{}]
    sound.beep = { layers = [{ pitch = 1000, length = 0.5 }], level = 0.4, vary = 0, voices = 2, priority = "vital" }
    sound.varied = { layers = [{ pitch = 1000, length = 0.3 }], vary = 1 }
    sound.siren = { layers = [{ pitch = 500, length = 1 }, { pitch = 1500, start = 1, length = 1 }], loop = 2, level = 0.4 }
    [track.low]
    form = ["a"]
    parts.organ = { instrument = "organ", room = 0 }
    section.a.organ = "a3:8 | -:8 | -:8 | -:8"
    [track.high]
    form = ["a"]
    parts.organ = { instrument = "organ", room = 0 }
    section.a.organ = "a5:8 | -:8 | -:8 | -:8"
    [track.loud]
    form = ["a"]
    parts.organ = { instrument = "organ", gain = 4 }
    section.a.organ = "a2+e3+a3:8"
  )";
  for (int index = 0; index < crowd_sounds; ++index) {
    toml += fmt::format(R"([sound.crowd{}]
      layers = [{{ wave = "square", pitch = 300, length = 0.6, filter = "low", cutoff = 2000 }}]
      level = 1
      vary = 0
      priority = "crowd"
    )",
                        index);
  }
  return toml;
}

class SoundPlayer : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(player.has_device());
    player.use(sounds_from(test_tones()));
  }

  Samples hear(float seconds, const std::function<void()>& each_frame = {}) {
    return record(player, seconds, each_frame).left;
  }

  void play_crowd() {
    for (int index = 0; index < crowd_sounds; ++index) player.play(fmt::format("crowd{}", index));
  }

  audio::Player player{audio::Output::loopback};
  const std::function<void()> siren = [this] { player.loop("siren"); };
};

TEST_F(SoundPlayer, AnEffectIsHeardInItsFrameAndThenEnds) {
  EXPECT_EQ(peak(hear(0.1F)), 0);
  player.play("beep");
  EXPECT_GT(peak(hear(0.016F)), 0.2F);
  hear(0.7F);
  EXPECT_EQ(player.voices(), 0);
  EXPECT_EQ(peak(hear(0.1F)), 0);
}

TEST_F(SoundPlayer, ACueSetsGainPanAndPitch) {
  player.play("beep");
  const float plain = peak(hear(1));
  player.play("beep", {.gain = 0.5F, .pitch = 1.5F});
  const Samples changed = hear(1);
  EXPECT_NEAR(strength(between(changed, 0.1F, 0.3F), 1500), plain / 2, 0.01);
  player.play("beep", {.pan = 1});
  const Recording panned = record(player, 1);
  EXPECT_GT(peak(panned.right), 4 * peak(panned.left));
}

TEST_F(SoundPlayer, PitchVariesWithinTheRecipesRange) {
  std::set<int> heard;
  for (int count = 0; count < 6; ++count) {
    player.play("varied");
    const Samples samples = hear(0.5F);
    const auto second_tenth = between(samples, 0.1F, 0.2F);
    int rises = 0;
    for (std::size_t at = 1; at < second_tenth.size(); ++at)
      rises += second_tenth[at - 1] < 0 && second_tenth[at] >= 0;
    EXPECT_NEAR(rises, 100, 7);
    heard.insert(rises);
  }
  EXPECT_GE(heard.size(), 3);
}

TEST_F(SoundPlayer, ManyOfOneSoundInAFrameAreOneVoiceAtTheLoudestCue) {
  player.play("beep");
  const float single = peak(hear(1));
  for (int count = 0; count < 100; ++count) player.play("beep", {.gain = count == 50 ? 1 : 0.2F});
  EXPECT_EQ(player.voices(), 1);
  EXPECT_NEAR(peak(hear(1)), single, 0.01);
}

TEST_F(SoundPlayer, VoicesAreLimitedForEachSoundAndOverall) {
  hear(0.4F, [&] { player.play("beep"); });
  EXPECT_EQ(player.voices(), 2);
  play_crowd();
  EXPECT_EQ(player.voices(), audio::Effects::max_voices);
}

TEST_F(SoundPlayer, ACrowdNeitherStarvesNorCutsOffAVitalSound) {
  const auto crowd = [&] { play_crowd(); };
  hear(0.5F, crowd);
  player.play("beep");
  const Samples samples = hear(0.5F, crowd);
  EXPECT_GT(strength(between(samples, 0, 0.1F), 1000), 0.18F);
  EXPECT_GT(strength(between(samples, 0.4F, 0.5F), 1000), 0.18F);
}

TEST_F(SoundPlayer, TheWorstPileUpIsLoudAndDoesNotClip) {
  player.music("loud");
  const Recording recording = record(player, 2, [&] {
    for (int index = 0; index < crowd_sounds; ++index)
      player.play(fmt::format("crowd{}", index), {.gain = 2, .pan = -1});
  });
  EXPECT_GT(peak(recording.left), 0.6F);
  EXPECT_LT(peak(recording.left), 1);
}

TEST(SoundMix, NoSequenceOfRequestsClips) {
  const auto sounds = sounds_from(test_tones());
  audio::Player player(audio::Output::loopback);
  player.use(sounds);
  EXPECT_TRUE(rc::check([&](core::Seed seed) {
    core::Random random = core::Random::from(seed);
    const auto act = [&] {
      if (random.chance(0.05F)) player.music(random.pick(sounds->track.ids));
      if (random.chance(0.05F)) player.set_paused(random.chance(0.3F));
      for (int count = random.chance(0.3F) ? random.below(30) : 0; count > 0; --count) {
        const audio::Cue cue{.gain = random.range(0, 3), .pan = random.range(-2, 0.5F)};
        random.chance(0.1F) ? player.loop("crowd0", cue) : player.play(random.pick(sounds->sound.ids), cue);
      }
    };
    const float frame_seconds = random.range(0.004F, 0.12F);
    RC_ASSERT(peak(record(player, 0.3F, act, frame_seconds).left) < 1.0F);
    RC_ASSERT(player.voices() <= audio::Effects::max_voices);
  }));
}

TEST_F(SoundPlayer, EachVolumeReachesSilenceAndLeavesTheOtherAlone) {
  const auto heard_at = [&](audio::Volumes volumes) {
    player.set_volumes(volumes);
    hear(0.6F);
    player.play("beep");
    return hear(0.2F);
  };
  player.music("low");
  const Samples no_music = heard_at({.music = 0});
  EXPECT_LT(strength(no_music, low_hertz), 0.001F);
  EXPECT_GT(strength(no_music, 1000), 0.1F);
  const Samples no_effects = heard_at({.effects = 0});
  EXPECT_GT(strength(no_effects, low_hertz), 0.05F);
  EXPECT_LT(strength(no_effects, 1000), 0.001F);
  EXPECT_EQ(peak(heard_at({.master = 0})), 0);
}

TEST_F(SoundPlayer, ALoopSoundsWhileItIsRenewedAndThenFades) {
  const Samples renewed = hear(5, siren);
  EXPECT_GT(strength(between(renewed, 4.5F, 4.9F), 500), 0.1F);
  const Samples dropped = hear(1);
  EXPECT_GT(peak(between(dropped, 0.1F, 0.2F)), 0.03F);
  EXPECT_EQ(peak(between(dropped, 0.6F, 1)), 0);
}

TEST_F(SoundPlayer, ALoopStopsInAPauseAndResumesWhereItWas) {
  for (const auto& during_pause : {siren, std::function<void()>{}}) {
    hear(1.1F, siren);
    player.set_paused(true);
    const Samples paused = hear(1, during_pause);
    EXPECT_EQ(peak(between(paused, 0.15F, 1)), 0);
    player.set_paused(false);
    const Samples resumed = hear(0.6F, siren);
    EXPECT_GT(strength(between(resumed, 0.4F, 0.6F), 1500), 0.1F);
    hear(1);
  }
}

TEST_F(SoundPlayer, APauseLowersTheMusicAndLetsMenusSound) {
  player.music("low");
  const float full = peak(hear(0.5F));
  player.set_paused(true);
  hear(0.5F);
  EXPECT_NEAR(peak(hear(0.2F)) / full, 0.4, 0.05);
  player.play("beep");
  EXPECT_GT(strength(hear(0.2F), 1000), 0.1F);
}

TEST_F(SoundPlayer, TracksCrossfadeAndAnEmptyIdFadesToSilence) {
  player.music("low");
  const float full = peak(hear(0.5F));
  const Samples fade = hear(2.5F, [&] { player.music("high"); });
  EXPECT_NEAR(strength(between(fade, 0.9F, 1.1F), low_hertz), full / 2, full / 8);
  EXPECT_NEAR(strength(between(fade, 0.9F, 1.1F), high_hertz), full / 2, full / 8);
  EXPECT_LT(strength(between(fade, 2.3F, 2.5F), low_hertz), 0.001F);
  player.music("");
  hear(2.2F);
  EXPECT_EQ(peak(hear(0.1F)), 0);
  EXPECT_THAT(player.missing(), testing::IsEmpty());
}

TEST_F(SoundPlayer, ATrackThatTheNextGameSharesPlaysOnWithoutABreak) {
  player.music("low");
  const float full = peak(hear(0.5F));
  player.use(sounds_from(test_tones()));
  EXPECT_NEAR(strength(hear(2), low_hertz), full, full / 50);
}

TEST_F(SoundPlayer, MusicCrossfadesAndEffectsRingOutAcrossAChangeOfGame) {
  player.music("low");
  player.play("beep");
  hear(0.1F);
  player.use(shipped("siege"));
  player.music("siege_day");
  const Samples samples = hear(3);
  EXPECT_GT(strength(between(samples, 0, 0.2F), 1000), 0.1F);
  EXPECT_GT(strength(between(samples, 0.4F, 0.6F), low_hertz), 0.03F);
  EXPECT_GT(loudness(between(samples, 2.5F, 3)), 0.01F);
}

TEST_F(SoundPlayer, MusicHasNoGapAtFourFramesASecondAndReturnsAfterAStall) {
  player.music("low");
  const Samples slow = record(player, 3, {}, 0.25F).left;
  EXPECT_NEAR(strength(between(slow, 0.1F, 3), low_hertz), peak(slow), peak(slow) / 50);
  Samples stall(std::size_t{4} * audio::sample_rate);
  player.render(stall);
  EXPECT_NEAR(strength(hear(1), low_hertz), peak(slow), peak(slow) / 20);
}

TEST_F(SoundPlayer, NumbersThatAreNotNumbersDoNoHarm) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  player.music("low");
  player.play("beep", {.gain = 1, .pan = nan, .pitch = nan});
  player.loop("siren", {.gain = nan});
  player.update(nan);
  player.update(1e30F);
  EXPECT_THAT(peak(hear(0.3F)), testing::AllOf(testing::Gt(0.1F), testing::Lt(1)));
}

TEST_F(SoundPlayer, TwoPlayersKeepApart) {
  player.music("low");
  {
    audio::Player other(audio::Output::loopback);
    other.use(sounds_from(test_tones()));
    other.play("beep");
    EXPECT_LT(strength(hear(0.2F), 1000), 0.001F);
    EXPECT_GT(strength(record(other, 0.2F).left, 1000), 0.1F);
  }
  hear(1);
  EXPECT_GT(strength(hear(0.2F), low_hertz), 0.05F);
}

TEST(DefaultDevice, OpensAndTakesASound) {
  audio::Player player;
  ASSERT_TRUE(player.has_device());
  player.use(sounds_from(test_tones()));
  player.play("beep");
  player.update(0);
  EXPECT_EQ(player.voices(), 1);
}

TEST(SilentPlayer, StillTellsWhatWasPlayedAndWhatIsMissing) {
  audio::Player player(audio::Output::none);
  EXPECT_FALSE(player.has_device());
  std::vector<std::string> played;
  player.observe([&](std::string_view id, const audio::Cue& /*cue*/) { played.emplace_back(id); });
  player.use(sounds_from(test_tones()));
  for (const char* id : {"beep", "beep", "boop", ""}) player.play(id);
  player.loop("hum");
  player.music("low");
  player.music("middle");
  EXPECT_EQ(peak(record(player, 0.1F).left), 0);
  EXPECT_THAT(played, ElementsAre("beep", "beep"));
  EXPECT_THAT(player.missing(), ElementsAre("boop", "hum", "middle"));
}

}  // namespace
}  // namespace listening
