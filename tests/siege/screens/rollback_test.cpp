#include "match/rollback.hpp"

#include "siege/screens/common.hpp"

namespace siege {
namespace {

constexpr int ticks_played = 900;
constexpr Seat guest_seat = 1;

// The host turns about so often that most guesses are wrong. The guest rolls now and then.
std::array<Input, 2> true_inputs(int tick) {
  std::array<Input, 2> inputs{};
  inputs[0].set_move({tick / 3 % 2 == 0 ? 1 : -1, 0});
  if (tick % 150 == 20) inputs[guest_seat].press(Button::dodge);
  if (tick == 600) inputs[0].command = inputs[guest_seat].command = Ready{};
  return inputs;
}

// The guest's view, and how often it has played each sound.
class Listener {
 public:
  explicit Listener(const State& start) {
    audio::Player& audio = player_.driver().audio();
    audio.observe([this](std::string_view id, const audio::Cue& /*cue*/) { ++heard[std::string(id)]; });
    core::Problems problems;
    presentation_ = present(shipped_rules().content, shipped_assets(), problems);
    view_ = presentation_->game_view(player_.app().stage_for(player_.game()), start, guest_seat);
  }

  void show(const State& before, const State& now, std::span<const Event> events) {
    view_->witness(now, events);
    view_->update({before, now}, core::tick_seconds, ui::Attention::covered);
  }

  std::map<std::string, int> heard;

 private:
  Playtest player_;
  std::shared_ptr<const ui::Presentation<Siege>> presentation_;
  std::unique_ptr<ui::GameView<Siege>> view_;
};

TEST(ViewUnderRollback, HearsNoEffectTwiceAndMissesNone) {
  const Played start(shipped_rules(), {.players = 2}, 1);
  Listener plain(start.state());
  for (Played played = start; played.tick() < ticks_played;) {
    const State before = played.state();
    played.step(true_inputs(played.tick()));
    plain.show(before, played.state(), played.events());
  }
  ASSERT_GT(plain.heard["dodge"], 1);
  ASSERT_EQ(plain.heard["wave_start"], 1);

  for (const int lateness : {2, 9}) {
    Listener guest(start.state());
    match::Rollback<Siege> rollback(start, guest_seat);
    int run_again = 0;
    for (int tick = 0; tick < ticks_played; ++tick) {
      const State before = rollback.predicted().state();
      if (tick >= lateness) rollback.confirm(true_inputs(tick - lateness));
      run_again += rollback.correct();
      rollback.advance(true_inputs(tick)[guest_seat]);
      guest.show(before, rollback.predicted().state(), rollback.take_events());
    }
    EXPECT_GT(run_again, ticks_played / 4);
    for (const char* sound : {"dodge", "wave_start", "countdown"})
      EXPECT_EQ(guest.heard[sound], plain.heard[sound]) << sound << ", " << lateness << " ticks late";
  }
}

}  // namespace
}  // namespace siege
