#include <gmock/gmock.h>

#include <fstream>
#include <numeric>

#include "core/math.hpp"
#include "listening.hpp"
#include "support/folders.hpp"

namespace listening {
namespace {

bool is_percussion(const audio::Sounds& sounds, const audio::Part& part) {
  const std::string& id = sounds.instrument.id(part.instrument);
  return id.ends_with("drum") || id == "shaker" || id == "woodblock" || id == "cymbal";
}

class ShippedGame : public testing::TestWithParam<std::string> {
 protected:
  const std::shared_ptr<const audio::Sounds> sounds = shipped(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Sound, ShippedGame, testing::Values("siege", "party", "dash", "trails", "quest"),
                         [](const auto& game) { return game.param; });

TEST_P(ShippedGame, EveryEffectIsCentredAndMeetsSilenceOrItselfSmoothly) {
  ASSERT_FALSE(sounds->sound.empty());
  for (const auto ref : sounds->sound.refs()) {
    SCOPED_TRACE(sounds->sound.id(ref));
    const Samples samples = bake(*sounds, sounds->sound.id(ref));
    EXPECT_GT(loudness(samples), 0.02F);
    EXPECT_NEAR(std::accumulate(samples.begin(), samples.end(), 0.0F) / core::to_float(samples.size()), 0,
                0.01);
    if (sounds->sound[ref].loop > 0) {
      const float usual =
          std::max(largest_step(std::span(samples).first(200)), largest_step(std::span(samples).last(200)));
      EXPECT_LE(std::abs(samples.front() - samples.back()), usual);
    } else {
      EXPECT_EQ(samples.front(), 0);
      EXPECT_LT(peak(std::span(samples).last(32)), 0.002F);
    }
  }
}

TEST(ShippedSound, ASteadyLoopKeepsItsLoudnessAcrossTheSeam) {
  const Samples fire = bake(*shipped("siege"), "fire");
  EXPECT_NEAR(loudness(between(fire, 0, 0.3F)) / loudness(fire), 1, 0.25);
}

TEST(SoundManual, ItsExamplesHaveNoMistakes) {
  std::ifstream manual(support::source_folder() / "docs/sound.md");
  std::string examples;
  bool inside = false;
  for (std::string line; std::getline(manual, line);) {
    if (line.starts_with("```")) {
      inside = line == "```toml";
    } else if (inside) {
      examples += line + "\n";
    }
  }
  content::Library library = support::built_in_library();
  core::Problems problems = library.add({"manual", {{"siege/sound.toml", examples}}});
  const auto sounds = library.read<audio::Sounds>("siege", content::Section::sound, problems);
  EXPECT_EQ(core::to_string(problems), "");
  EXPECT_TRUE(sounds.track.find("lullaby"));
}

TEST(ShippedSound, MelodicInstrumentsAreInTune) {
  const auto sounds = shipped("siege");
  for (const char* id :
       {"harp", "lute", "bass", "music_box", "bell", "flute", "reed", "horn", "fiddle", "strings"}) {
    for (const auto& [key, hertz] : {std::pair{45, 110.0F}, {69, 440.0F}, {84, 1046.5F}}) {
      const audio::Track note{.parts = {{.instrument = sounds->instrument.find(id).value(), .room = 0}},
                              .notes = {{.key = {key}}},
                              .steps = 1,
                              .step_seconds = 1};
      const Samples samples = perform(*sounds, note, 0.5F);
      std::vector<float> by_cents;
      for (int cents = -50; cents <= 50; cents += 5) {
        by_cents.push_back(strength(samples, hertz * std::exp2(core::to_float(cents) / 1200)));
      }
      const auto strongest = static_cast<int>(std::ranges::max_element(by_cents) - by_cents.begin());
      EXPECT_NEAR(5 * strongest - 50, 0, 5) << id << " at " << hertz;
    }
  }
}

TEST(ShippedMusic, EachTrackLastsAMinuteWithMelodyBassHarmonyAndRhythm) {
  const auto sounds = shipped("siege");
  EXPECT_THAT(sounds->track.ids,
              testing::IsSupersetOf({"title", "siege_day", "siege_night", "siege_boss", "siege_elegy"}));
  for (const auto ref : sounds->track.refs()) {
    SCOPED_TRACE(sounds->track.id(ref));
    const audio::Track& track = sounds->track[ref];
    std::map<std::string, std::set<int>> keys;
    std::set<int> drummed;
    for (const audio::Note& note : track.notes) {
      keys[track.part_names[note.part]].insert(note.key.number);
      if (is_percussion(*sounds, track.parts[note.part])) drummed.insert(note.step);
    }
    EXPECT_GE(track.seconds(), 60);
    EXPECT_EQ(keys.size(), track.parts.size()) << "a part never plays";
    EXPECT_GE(keys["flute"].size(), 8);
    EXPECT_GE(keys["bass"].size(), 4);
    EXPECT_GE(keys["strings"].size(), 6);
    EXPECT_GE(drummed.size(), 20);
  }
}

TEST(ShippedMusic, PartysTracksLastAMinuteInAtLeastFourParts) {
  const auto sounds = shipped("party");
  for (const char* id : {"square_day", "square_night", "last_turns", "game_romp", "game_tense", "ceremony"}) {
    const audio::Track& track = sounds->track[sounds->track.find(id).value()];
    EXPECT_GE(track.seconds(), 60) << id;
    EXPECT_GE(track.parts.size(), 4) << id;
  }
}

void expect_full_pieces(std::string_view game, std::initializer_list<const char*> ids) {
  const auto sounds = shipped(game);
  for (const char* id : ids) {
    SCOPED_TRACE(id);
    const audio::Track& track = sounds->track[sounds->track.find(id).value()];
    std::map<std::string, std::set<int>> keys;
    std::set<int> drummed;
    for (const audio::Note& note : track.notes) {
      keys[track.part_names[note.part]].insert(note.key.number);
      if (is_percussion(*sounds, track.parts[note.part])) drummed.insert(note.step);
    }
    EXPECT_GE(track.seconds(), 60);
    EXPECT_GE(track.parts.size(), 6);
    EXPECT_EQ(keys.size(), track.parts.size()) << "a part never plays";
    EXPECT_GE(keys["bass"].size(), 6);
    EXPECT_GE(drummed.size(), 100);
  }
}

TEST(ShippedMusic, DashsTracksLastAMinuteWithBassRhythmAndAtLeastSixParts) {
  expect_full_pieces("dash", {"camp", "run_downs", "run_harbour", "run_mines", "run_peaks", "run_wheel",
                              "duel", "boss", "finale", "ending"});
}

TEST(ShippedMusic, TrailsTracksLastAMinuteWithBassRhythmAndAtLeastSixParts) {
  expect_full_pieces("trails", {"map_forest", "map_clocktower", "glade", "marsh", "canopy", "blight", "works",
                                "bells", "boss", "finale", "ending"});
}

TEST(ShippedMusic, QuestsTracksLastAMinuteWithBassRhythmAndAtLeastSixParts) {
  expect_full_pieces("quest", {"thimbleby", "saltmarket", "highforge", "road_west", "road_east", "night",
                               "barrow", "forge", "fight", "boss", "ending"});
}

// A passing note may rub against its chord; one that stays for over half a second is a wrong note.
TEST_P(ShippedGame, NoTwoNotesClashForLong) {
  for (const auto ref : sounds->track.refs()) {
    const audio::Track& track = sounds->track[ref];
    std::vector<audio::Note> notes = track.notes;
    std::erase_if(notes,
                  [&](const audio::Note& note) { return is_percussion(*sounds, track.parts[note.part]); });
    for (auto first = notes.begin(); first != notes.end(); ++first) {
      const int end = first->step + first->steps;
      for (auto second = first + 1; second != notes.end() && second->step < end; ++second) {
        const float together =
            core::to_float(std::min(end - second->step, second->steps)) * track.step_seconds;
        EXPECT_FALSE(together > 0.5F && std::abs(first->key.number - second->key.number) % 12 == 1)
            << sounds->track.id(ref) << " at step " << second->step;
      }
    }
  }
}

TEST_P(ShippedGame, TracksAreAboutEquallyLoudAndSeldomNeedTheLimiter) {
  for (const auto ref : sounds->track.refs()) {
    SCOPED_TRACE(sounds->track.id(ref));
    const Samples samples = perform(*sounds, sounds->track[ref], 30);
    EXPECT_NEAR(loudness(samples), 0.15, 0.05);
    EXPECT_LT(peak(samples), 1.1F);
  }
}

TEST_P(ShippedGame, EverythingAtOnceOverMusicDoesNotClip) {
  audio::Player player(audio::Output::loopback);
  player.use(sounds);
  const std::map<std::string, std::string> busiest{{"siege", "siege_boss"},
                                                   {"party", "game_romp"},
                                                   {"dash", "boss"},
                                                   {"trails", "finale"},
                                                   {"quest", "boss"}};
  player.music(busiest.at(GetParam()));
  const Recording recording = record(player, 4, [&] {
    for (const std::string& id : sounds->sound.ids) player.play(id, {.gain = 2});
  });
  EXPECT_GT(loudness(recording.left), 0.04F);
  EXPECT_LT(std::max(peak(recording.left), peak(recording.right)), 1);
}

}  // namespace
}  // namespace listening
