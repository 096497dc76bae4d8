#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "core/random.hpp"
#include "listening.hpp"

namespace listening {
namespace {

using testing::HasSubstr;

// A waltz of three steps a bar, whose section begins on line 8.
std::string waltz(const std::string& section, std::string_view form = R"(["a"])") {
  return fmt::format(R"(instrument.organ.layers = [{{}}]
[track.waltz]
beats = 3
steps = 1
form = {}
parts.tune = {{ instrument = "organ", lowest = "c4", room = 0 }}
[track.waltz.section.a]
{})",
                     form, section);
}

// Each note as "step:key:length".
std::string notes_of(const std::string& toml) {
  const auto sounds = sounds_from(toml);
  std::string text;
  for (const audio::Note& note : sounds->track.entries.front().notes) {
    text += fmt::format("{}{}:{}:{}", text.empty() ? "" : " ", note.step, note.key.number, note.steps);
  }
  return text;
}

std::string mistakes_in(const std::string& toml) {
  core::Problems problems;
  read(toml, problems);
  return core::to_string(problems);
}

TEST(Score, NotesRestsAndHoldsKeepTheirPlaces) {
  EXPECT_EQ(notes_of(waltz(R"(tune = ["c4 . f#4+bb4 | -:2 a4!", ". - c5?"])")),
            "0:60:1 2:66:3 2:70:3 5:69:1 8:72:1");
}

TEST(Score, AShortPatternRepeatsAndFollowsTheChords) {
  EXPECT_EQ(notes_of(waltz("chords = 'C | Am | F G7 G7'\ntune = '1 3 7'")),
            "0:60:1 1:64:1 2:72:1 3:69:1 4:72:1 5:81:1 6:65:1 7:71:1 8:77:1");
}

TEST(Score, AWholeChordLiesInTheOctaveAboveThePartsLowestNote) {
  EXPECT_EQ(notes_of(waltz("chords = 'Bb'\ntune = '*:3'")), "0:70:3 0:62:3 0:65:3");
}

TEST(Score, TheFormStringsSectionsTogether) {
  EXPECT_EQ(notes_of(waltz("tune = 'c4:3'\n[track.waltz.section.b]\ntune = 'd4:3'", R"(["a", "b", "a"])")),
            "0:60:3 3:62:3 6:60:3");
}

TEST(Score, ATrackStartsOverWithoutAClick) {
  const auto sounds = sounds_from(waltz("tune = 'a4 . e5'"));
  const Samples samples = perform(*sounds, sounds->track.entries.front(), 4);
  EXPECT_GT(strength(between(samples, 1.9F, 2.3F), 440), 0.15F);
  EXPECT_LT(peak(between(samples, 2.6F, 2.9F)), 0.001F);
  EXPECT_LT(largest_step(samples), 0.04F);
}

TEST(Score, EveryWrongNoteIsReportedAtItsOwnLine) {
  core::Problems problems;
  read(waltz("tune = [\n'c4:3',\n'c4:3 | h4:3',\n'c4 c4',\n]"), problems);
  ASSERT_EQ(problems.size(), 2);
  EXPECT_THAT(core::to_string(problems[0]),
              HasSubstr("sound.toml:10: track.waltz: section.a.tune, bar 3: 'h4:3'"));
  EXPECT_THAT(core::to_string(problems[1]),
              HasSubstr("sound.toml:11: track.waltz: section.a.tune, bar 4: has 2 steps, not 3"));
}

TEST(Score, OtherMistakesNameTheirCause) {
  EXPECT_THAT(mistakes_in(waltz("chords = 'C | Hm'\ntune = '1:3'")),
              HasSubstr(":8: track.waltz: section.a.chords, bar 2: 'Hm'"));
  EXPECT_THAT(mistakes_in(waltz("tnue = 'c4:3'")),
              HasSubstr(":8: track.waltz: section.a.tnue: no such part"));
  EXPECT_THAT(mistakes_in(waltz("tune = '1:3'")), HasSubstr("need 'chords'"));
  EXPECT_THAT(mistakes_in(waltz("chords = 'C|C|C'\ntune = '1:3|1:3'")), HasSubstr("2 bars do not fill"));
  EXPECT_THAT(mistakes_in(waltz("tune = 'c4:3'", "['b']")), HasSubstr(":5: track.waltz.form: section 'b'"));
  EXPECT_THAT(mistakes_in(waltz("tune = '.:3'")), HasSubstr("needs 1 to"));
  EXPECT_THAT(mistakes_in(waltz("tune = []")), HasSubstr("0 bars"));
  EXPECT_THAT(mistakes_in(waltz("tune = 3")), HasSubstr("expected bars in quotes"));
}

TEST(Score, TooManySectionsOrTracksAreRefused) {
  std::string sections = waltz("tune = 'c4:3'\n");
  for (int count = 0; count < 32; ++count) sections += fmt::format("[track.waltz.section.s{}]\n", count);
  EXPECT_THAT(mistakes_in(sections), HasSubstr("track.waltz.section: has more than 32"));
  std::string tracks;
  for (int count = 0; count < 129; ++count) tracks += fmt::format("[track.t{}]\n", count);
  EXPECT_THAT(mistakes_in(tracks), HasSubstr(":129: track: a game has at most 128"));
}

TEST(Score, AnyTextIsRefusedOrPlays) {
  const std::vector<std::string> words{"c4",  "b#8",    "cb0", "1", "15", "*", "-", ".", "c4:3",
                                       "*:3", "1+5!:2", "-:3", "|", "|",  "+", ":", "?", "c4:99999999999",
                                       "0",   "é"};
  EXPECT_TRUE(rc::check([&](core::Seed seed) {
    core::Random random = core::Random::from(seed);
    for (int attempt = 0; attempt < 20; ++attempt) {
      std::string line;
      for (int count = random.below(5); count > 0; --count) line += random.pick(words) + " ";
      core::Problems problems;
      const audio::Sounds sounds = read(waltz("chords = 'Cb | B#7'\ntune = '" + line + "'"), problems);
      for (const core::Problem& problem : problems) RC_ASSERT(problem.line > 0);
      if (problems.empty()) RC_ASSERT(peak(perform(sounds, sounds.track.entries.front(), 0.1F)) < 2.0F);
    }
  }));
}

TEST(Recipe, MistakesNameTheirLineAndCause) {
  EXPECT_THAT(mistakes_in("[sound.a]\nlayers = [\n{ pitch = [440, 0] }]"),
              HasSubstr(":3: sound.a.layers[0].pitch: 0 is out of range"));
  EXPECT_THAT(mistakes_in("sound.a.layers = [{ pitch = [] }]"), HasSubstr("needs 1 to 8 numbers"));
  EXPECT_THAT(mistakes_in("sound.a.layers = [{ wave = 'saw' }]"), HasSubstr("needs a pitch"));
  EXPECT_THAT(mistakes_in("sound.a.level = 0.5"), HasSubstr("needs layers or flourishes"));
  EXPECT_THAT(mistakes_in("sound.a.flourishes = [{ instrument = 'kazoo', notes = ['x4'] }]"),
              testing::AllOf(HasSubstr("kazoo"), HasSubstr("'x4' is not a note")));
}

TEST(Recipe, LayersAtTheirLimitsStayFinite) {
  EXPECT_TRUE(rc::check([](core::Seed seed) {
    core::Random random = core::Random::from(seed);
    const auto either = [&](float a, float b) { return random.chance(0.5F) ? a : b; };
    auto sounds = *sounds_from(waltz("tune = 'cb0+a4+b#8:3'"));
    sounds.instrument.entries.front().layers.front() = {
        .wave = random.pick(core::enum_values<audio::Wave>),
        .pitch = {{either(0.1F, 1), either(0.1F, 16'000)}},
        .length = either(0.002F, 0.1F),
        .decay = either(0, 1e-30F),
        .filter = random.pick(core::enum_values<audio::Filter>),
        .cutoff = {{either(20, 16'000), either(20, 16'000)}},
        .resonance = either(0.3F, 20),
        .vibrato = {100, either(0, 12)},
    };
    RC_ASSERT(peak(perform(sounds, sounds.track.entries.front(), 0.2F)) < 100.0F);
  }));
}

}  // namespace
}  // namespace listening
