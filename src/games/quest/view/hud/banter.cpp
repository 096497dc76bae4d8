#include "games/quest/view/hud/banter.hpp"

#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/monsters.hpp"

namespace quest::hud {

std::optional<Note> Banter::go_on(const Pane& pane, float seconds) {
  const State& state = pane.state;
  const Ref<Map> map = pane.hero().map;
  const bool are_at_ease =
      !state.parted() && std::ranges::all_of(state.heroes, is_afoot) &&
      !is_fighting(state.site(pane.who())) &&
      core::within(pane.hero().body.at, pane.partner().body.at, pane.content.tuning.left_behind);
  if (std::exchange(map_, map) != map || !are_at_ease) age_ = -pane.look.banter_after;
  const std::vector<std::string>& lines = pane.content.map[map].banter;
  std::size_t& said = lines_said_[map];
  const Chests chests = chests_on(pane.content, state.flags, map);
  if (said >= lines.size() || chests.opened == chests.all || !are_at_ease) return {};

  const bool has_begun = age_ > 0;
  age_ += seconds;
  if (age_ <= 0) return {};
  Note note = note_of_hint(pane, lines[said]);
  if (!has_begun && pane.seat == 0 && note.line.voice)
    pane.stage.audio.play(key_for("blip_", *note.line.voice));
  note.glow = core::saturate(1 - age_);
  if (age_ > reading_time(note.line.text)) {
    ++said;
    age_ = 0;
  }
  return note;
}

}  // namespace quest::hud
