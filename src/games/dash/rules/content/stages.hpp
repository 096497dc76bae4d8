// The story, the events and the endless modes.
#pragma once

#include "games/dash/rules/content/cards.hpp"
#include "games/dash/rules/content/track.hpp"

namespace dash {

struct Speaker {
  static constexpr std::string_view table = "speaker";
  std::string name;
  std::vector<core::ModelId> models;  // none for a narrator
  Side side = Side::heroes;
  float voice = 1;  // pitch
};
DW_FIELDS(Speaker, name, models, side, voice)
void check(const Speaker& speaker, core::Check& that);

// Each is a clip of the speaker's model.
DW_ENUM(Gesture, idle, talk, cheer, dance, dizzy, flinch, laugh, shock, special, stomp, sulk, think, wave)

struct Line {
  Ref<Speaker> who;
  std::string says;
  Gesture does = Gesture::idle;
  std::optional<Ref<Zone>> zone;    // the scene moves there. It starts in the stage's own.
  std::vector<Ref<Speaker>> enter;  // come on without a word; anyone else does with their first line
  std::vector<Ref<Speaker>> leave;  // for the rest of the scene
};
DW_FIELDS(Line, who, says, does, zone, enter, leave)
void check(const Line& line, core::Check& that);

// Where the menu lists a stage. The story's come in the order in which they are written.
DW_ENUM(Shelf, story, original, classics, fan)

struct Stage {
  static constexpr std::string_view table = "stage";
  std::string name;
  std::string about;
  Shelf shelf = Shelf::fan;
  std::optional<Ref<Stage>> after;  // an event opens once this is cleared
  Ref<Zone> zone;
  Course course;
  std::vector<Ref<Enemy>> enemies;  // with none it ends at a goal post
  int might = 100;                  // percent of their HP and ATK
  int head_start = 0;               // metres. With any they flee, and the course lasts until they are caught.
  int purse = 0;                    // rings to start with
  int prize = 0;                    // rings, for the first win
  std::vector<Ref<Unit>> frees;     // likewise
  std::vector<Line> opening;
  std::vector<Line> closing;

  bool has_track() const { return course.length > 0 || !course.patterns.empty(); }
};
DW_FIELDS(Stage, name, about, shelf, after, zone, course, enemies, might, head_start, purse, prize, frees,
          opening, closing)
void check(const Stage& stage, core::Check& that);

struct CampRules {
  std::vector<Ref<Unit>> first_units;
  std::vector<Ref<Unit>> usual_grid;  // of an endless mode that is played on its own
};
DW_FIELDS(CampRules, first_units, usual_grid)
void check(const CampRules& rules, core::Check& that);

struct RushRules {
  std::vector<Ref<Zone>> zones;  // which take turns
  int purse = 30;                // of Only Duel
  int first_might = 100;
  int might_step = 3;  // percent, with each duel
  int lap_might = 40;  // and each time that the last boss is beaten
  int escorts = 2;     // the most who stand beside an enemy
  int duels_to_escort = 6;
  int leg_length = 400;  // metres between the duels of Dash & Duel
  int leg_pace = 3;      // percent more on each leg
  int legs_to_harden = 2;
  int legs_in_zone = 3;
};
DW_FIELDS(RushRules, zones, purse, first_might, might_step, lap_might, escorts, duels_to_escort, leg_length,
          leg_pace, legs_to_harden, legs_in_zone)
void check(const RushRules& rules, core::Check& that);

}  // namespace dash
