#include "audio/score.hpp"

#include <fmt/format.h>

#include "audio/notation.hpp"
#include "core/text.hpp"

namespace audio {

// A track as it is written.
struct Score {
  float tempo = 100;  // beats a minute
  int beats = 4;      // in a bar
  int steps = 2;      // in a beat
  std::vector<std::string> form;
  core::Table<Part> parts;
  // By section, then by part. Values, because they know their lines.
  std::map<std::string, std::map<std::string, core::Value>> section;
};
DW_FIELDS(Score, tempo, beats, steps, form, parts, section)

namespace {

constexpr std::string_view chords_key = "chords";
constexpr std::size_t max_form = 32;
constexpr int max_parts = 16;
constexpr int max_beats = 12;
constexpr int max_steps = 8;
constexpr std::size_t max_tracks = 128;
constexpr std::size_t max_notes = 20'000;

// A section's notes, with steps counted from its own beginning.
struct Passage {
  std::vector<Note> notes;
  int steps = 0;
};

struct Staff {
  int part = 0;
  std::string name;
  const core::Value* written = nullptr;
  std::vector<Bar> bars;
};

Chord chord_at(const std::vector<Harmony>& chords, int step, int steps_per_bar) {
  if (chords.empty()) return {};
  const Harmony& harmony = chords[step / steps_per_bar];
  return harmony[step % steps_per_bar * harmony.size() / steps_per_bar];
}

// Plays the staff's bars over and over to the end of the passage.
void write_out(const Staff& staff, const Score& score, const std::vector<Harmony>& chords, Passage& passage) {
  const int steps_per_bar = score.beats * score.steps;
  std::vector<Note>& notes = passage.notes;
  std::size_t sounding = notes.size();  // a hold lengthens the notes from here on
  for (int bar = 0; bar * steps_per_bar < passage.steps && notes.size() <= max_notes; ++bar) {
    int step = bar * steps_per_bar;
    for (const Mark& mark : staff.bars[bar % staff.bars.size()].marks) {
      if (!mark.holds) sounding = notes.size();
      for (Note& held : std::span(notes).subspan(sounding)) held.steps += mark.steps;
      const Chord chord = chord_at(chords, step, steps_per_bar);
      for (const Key key : keys_of(mark, chord, score.parts.entries[staff.part].lowest)) {
        notes.push_back({step, mark.steps, staff.part, key, mark.gain});
      }
      step += mark.steps;
    }
  }
}

// Why the staff does not fit its section, or nothing.
std::string misfit(const Staff& staff, std::size_t bars, bool has_chords) {
  if (staff.bars.empty() || bars % staff.bars.size() != 0) {
    return fmt::format("its {} bars do not fill the section's {} evenly", staff.bars.size(), bars);
  }
  const auto needs_chord = [](const Bar& bar) { return std::ranges::any_of(bar.marks, &Mark::needs_chord); };
  if (!has_chords && std::ranges::any_of(staff.bars, needs_chord)) return "degrees and * need 'chords'";
  return {};
}

Passage read_section(const Score& score, const std::string& section, core::Decoder& decoder) {
  const int steps_per_bar = score.beats * score.steps;
  std::vector<Harmony> chords;
  std::vector<Staff> staves;
  std::size_t longest = 0;
  for (const auto& [key, lines] : score.section.at(section)) {
    const std::string name = fmt::format("section.{}.{}", section, key);
    if (key == chords_key) {
      chords = read_chords(lines, name, decoder);
    } else if (const auto part = score.parts.find(key)) {
      staves.push_back({part->index, name, &lines, read_bars(lines, name, steps_per_bar, decoder)});
      longest = std::max(longest, staves.back().bars.size());
    } else {
      const std::string hint = core::suggestion(key, {score.parts.ids.begin(), score.parts.ids.end()});
      decoder.fail(lines, fmt::format("{}: no such part; {}", name, hint));
    }
  }
  const std::size_t bars = chords.empty() ? longest : chords.size();
  Passage passage{.steps = static_cast<int>(bars) * steps_per_bar};
  for (const Staff& staff : staves) {
    if (const std::string cause = misfit(staff, bars, !chords.empty()); !cause.empty()) {
      decoder.fail(*staff.written, fmt::format("{}: {}", staff.name, cause));
    } else {
      write_out(staff, score, chords, passage);
    }
  }
  return passage;
}

void append(const Passage& passage, Track& track) {
  for (Note note : passage.notes) {
    note.step += track.steps;
    track.notes.push_back(note);
  }
  track.steps += passage.steps;
}

}  // namespace

void check(const Part& part, core::Check& that) {
  that.within(part.gain, 0, 4);
  that.within(part.pan, -1, 1);
  that.within(part.room, 0, 1);
}

void check(const Score& score, core::Check& that) {
  that.within(score.tempo, 30, 300);
  that.within(score.beats, 1, max_beats);
  that.within(score.steps, 1, max_steps);
  that.holds(score.parts, score.parts.size() <= max_parts, fmt::format("has more than {} parts", max_parts));
  that.at_most(score.section, max_form);
  that.not_empty(score.form);
  that.at_most(score.form, max_form);
  for (const std::string& name : score.form) {
    const auto section = score.section.find(name);
    that.holds(score.form, section != score.section.end() && !section->second.empty(),
               fmt::format("section '{}' is not written", name));
  }
}

void decode_custom(const core::Value& value, Track& track, core::Decoder& decoder) {
  Score score;
  const std::size_t problems_before = decoder.problems.size();
  decoder.read(value, score);
  if (score.beats < 1 || score.beats > max_beats || score.steps < 1 || score.steps > max_steps) return;
  if (score.section.size() > max_form || score.form.size() > max_form) return;

  std::map<std::string, Passage> passages;
  for (const auto& [name, staves] : score.section) passages[name] = read_section(score, name, decoder);
  if (decoder.problems.size() > problems_before) return;

  track = {.part_names = score.parts.ids,
           .parts = score.parts.entries,
           .step_seconds = 60 / (score.tempo * static_cast<float>(score.steps))};
  for (const std::string& name : score.form) append(passages[name], track);
  std::ranges::stable_sort(track.notes, {}, &Note::step);
  if (track.notes.empty() || track.notes.size() > max_notes) {
    decoder.fail(value, fmt::format("a track needs 1 to {} notes", max_notes));
    track = {};
  }
}

// A few lines of score can come to many notes, so the tracks are counted before any is written out.
void decode_custom(const core::Value& value, core::Table<Track>& tracks, core::Decoder& decoder) {
  const auto* members = value.get<core::Value::Object>();
  if (members != nullptr && members->size() > max_tracks) {
    return decoder.fail(members->back().value, fmt::format("a game has at most {} tracks", max_tracks));
  }
  std::map<std::string, Track> by_id;
  decoder.read(value, by_id);
  if (members == nullptr) return;
  for (const core::Member& member : *members) {
    tracks.ids.push_back(member.key);
    tracks.entries.push_back(std::move(by_id[member.key]));
  }
}

}  // namespace audio
